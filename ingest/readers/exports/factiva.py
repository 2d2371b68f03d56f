"""Factiva, with field codes (HD, PD, LP ...) or without. Each article ends with its accession number."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from newsline.ingest.readers.dates import first_date
from newsline.ingest.readers.exports.layout import header_date, position, split_after
from newsline.ingest.readers.values import Draft

# Eight characters for the source, the day of publication, and a serial number.
_ACCESSION = re.compile(r"(?:AN )?Do[ck]umento? (\w{8}(\d{8})\w{9})")
_CODE = re.compile(
    r"(SE|HD|BY|CR|WC|PD|ET|SN|SC|NGC|GC|ED|PG|VOL|LA|CY|LP"
    r"|TD|CLM|CT|RF|ART|CO|IN|NS|RE|IPC|IPD|PUB|AN)(?: (.*))?"
)
_INDEX_CODES = ("CO", "IN", "NS", "RE")
_WORD_COUNT = re.compile(r"\d[\d,. ]* (?:words|mots|Wörter|palabras|parole|palavras)$")
_COPYRIGHT = re.compile(r"(?i)copyright|©|\(c\)|.*all rights reserved")
_LANGUAGE = re.compile(r"(?:English|Anglais|Englisch|Inglés)$")
_TIME = re.compile(r"\d\d?:\d\d.{0,10}")
_NAMES = re.compile(r"(?:By|BY) .*|(?:[A-Z][\w.'’-]+,? (?:and )?){1,2}[A-Z][\w'’-]+")
_HEADER_LINES = 10
_FULL_LINE = range(70, 130)  # characters in a line of a PDF that wraps


def factiva_articles(lines: Sequence[str]) -> Iterator[Draft]:
    *parts, rest = split_after(lines, _ACCESSION)
    for *part, last_line in parts:
        draft, (id, day) = _article(part), _ACCESSION.findall(last_line)[0]
        yield replace(draft, id=id, date=first_date([draft.date, day]))
    # What follows is the summary of the search, unless the last article has lost its number.
    if parts and any(_WORD_COUNT.match(line.removeprefix("WC ")) for line in rest):
        yield _article(rest)


def _article(lines: Sequence[str]) -> Draft:
    return _coded(lines) if any(line.partition(" ")[0] == "PD" for line in lines) else _uncoded(lines)


def _coded(lines: Sequence[str]) -> Draft:
    fields: dict[str, list[str]] = defaultdict(list)
    code = ""
    for line in lines:
        found = _CODE.fullmatch(line)
        if found and found[1] not in fields and (code not in ("LP", "TD") or _ends_body(found)):
            code, line = found[1], found[2] or ""
        fields[code].append(line)
    title, source, written = (" ".join(fields[code]).strip() for code in ("HD", "SN", "PD"))
    return Draft("", "\n".join([*fields["LP"], *fields["TD"]]), title=title, source=source, date=written)


def _ends_body(found: re.Match[str]) -> bool:
    """A paragraph may open with "IN" or "LA". Index fields read "usa : United States"."""
    if found[1] in _INDEX_CODES:
        return found[2] is None or " : " in found[2]
    return found[1] in ("TD", "CT", "RF", "ART", "IPC", "IPD", "PUB", "AN")


def _uncoded(lines: Sequence[str]) -> Draft:
    """Section, headline, byline, word count, date, time, source, codes, language, copyright, text."""
    filled = [index for index, line in enumerate(lines) if line]
    header = [lines[index] for index in filled]
    count = position(header, _WORD_COUNT)
    if count + 3 >= len(header):
        return Draft("", "\n".join(lines))
    below = header[: count + _HEADER_LINES]
    end = position(below, _COPYRIGHT, count)
    if end == len(below):
        end = position(below, _LANGUAGE, count)
    if end == len(below):
        end = count + 2
    return Draft(
        "",
        "\n".join(lines[filled[end] + 1 :]),
        title=_headline(header[max(0, count - 4) : count]),
        source=header[count + 2 + bool(_TIME.fullmatch(header[count + 2]))],
        date=header_date(header[count + 1]),
    )


def _headline(above_count: Sequence[str]) -> str | None:
    """The longest of section, headline and byline. Lines with dots belong to a table of contents."""
    lines = [line for line in above_count if "....." not in line]
    if len(lines) > 1 and _NAMES.fullmatch(lines[-1]):
        lines.pop()
    if not lines:
        return None
    longest = lines.index(max(lines, key=len))
    return " ".join(lines[longest : longest + 1 + (len(lines[longest]) in _FULL_LINE)])
