"""Nexis: the classic layout ("1 of 10 DOCUMENTS") and that of Nexis Uni ("End of Document")."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from newsline.ingest.readers.exports.layout import header_date, is_date_line, position, split_after
from newsline.ingest.readers.values import Draft

_COUNTER = re.compile(r"(?:FOCUS - )?\d+ (?:of|sur|von|de) \d+ DO[CK]UMENT(?:S|E|OS)?|Dokument \d+ von \d+")
_HEADER_FIELD = re.compile(
    r"(?:BYLINE|SECTION|LENGTH|DATELINE|HIGHLIGHT|SOURCE|HEADLINE|GUESTS|ANCHORS|NAME):"
)
_TRAILER_FIELD = re.compile(
    r"(?:LOAD-DATE|LANGUAGE|GRAPHIC|PUBLICATION-TYPE|DOCUMENT-TYPE|JOURNAL-CODE|URL|SUBJECT|TYPE|NOTES"
    r"|GEOGRAPHIC|ORGANIZATION|PERSON|COMPANY|INDUSTRY|PUB-TYPE|ACC-NO):"
)
_EDITION = re.compile(r".{0,40}\b(?:Edition(?: \d+)?;?|EDITION|Final)|Edition \d+;.*|Correction Appended")
_END = re.compile(r"End of Document")
_UNI_HEADER = re.compile(r"Copyright |(?:Section|Length|Byline|Dateline|Highlight):")
_UNI_BODY = re.compile(r"Body$")
_UNI_TRAILER = re.compile(r"(?:Classification|Graphic|Notes|End of Document)$|Load-Date:")
_TITLE_LINES = 4


def classic_articles(lines: Sequence[str]) -> Iterator[Draft]:
    # What precedes the first counter is the cover sheet.
    for part in list(split_after(lines, _COUNTER))[1:]:
        yield _classic([line for line in part if not _COUNTER.fullmatch(line)])


def _classic(lines: Sequence[str]) -> Draft:
    blocks = [list(block) for filled, block in groupby(lines, bool) if filled]
    if len(blocks) < 3:  # a PDF has no empty lines
        blocks = [[line] for line in lines if line]
    firsts = [block[0] for block in blocks]
    dated = next((index for index, line in enumerate(firsts[:6]) if is_date_line(line)), 0)
    fields = position(firsts[: dated + 8], _HEADER_FIELD)
    if fields == len(firsts[: dated + 8]):
        fields = dated + 2
    start = fields
    while start < len(firsts) and _HEADER_FIELD.match(firsts[start]):
        start += 1
    titles = [block for block in blocks[dated + 1 : fields] if not _EDITION.fullmatch(block[0])]
    titles += [block for block in blocks[fields:start] if block[0].startswith("HEADLINE:")]
    end = position(firsts, _TRAILER_FIELD, start)
    address = next((line.removeprefix("URL:") for line in firsts[end:] if line.startswith("URL:")), None)
    return Draft(
        "",
        "\n\n".join(map("\n".join, blocks[start:end])).removeprefix("BODY:"),
        title=" ".join(titles[0]).removeprefix("HEADLINE:") if titles else None,
        source=blocks[dated - 1][-1] if dated else None,
        url=address,
        date=header_date(firsts[dated]) if firsts else None,
    )


def uni_articles(lines: Sequence[str]) -> Iterator[Draft]:
    if "End of Document" not in lines or "Body" not in lines:
        return
    for part in split_after(lines, _END):
        body = position(part, _UNI_BODY)
        if body < len(part) or "End of Document" in part[-1:]:
            yield _uni([line for line in part[:body] if line], part[body + 1 :])


def _uni(header: Sequence[str], rest: Sequence[str]) -> Draft:
    # Read upwards from the fields, because the first article follows a cover list.
    above = header[: position(header, _UNI_HEADER, max(0, len(header) - 25))]
    dated = max((index for index, line in enumerate(above) if is_date_line(line)), default=len(above))
    titles = above[: max(0, dated - 1)]
    title = " ".join(dict.fromkeys(titles if len(titles) <= _TITLE_LINES else titles[-1:]))
    return Draft(
        "",
        "\n".join(line for line in rest[: position(rest, _UNI_TRAILER)] if line != title or not line),
        title=title,
        source=above[dated - 1] if dated else None,
        date=header_date(above[dated]) if dated < len(above) else None,
    )
