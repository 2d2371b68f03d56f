"""ProQuest: a headline, labelled fields, "Full text:", and more labelled fields."""

import re
from collections.abc import Iterator, Sequence

from newsline.ingest.readers.datelines import DAY
from newsline.ingest.readers.dates import first_date
from newsline.ingest.readers.exports.layout import position, split_after
from newsline.ingest.readers.values import Draft

_MARK = re.compile(r"(?i)ProQuest document (?:ID:|link$)")
_BOUNDARY = re.compile(r"_{50,}|Document \d+ of \d+|Database: .*")
_FULL_TEXT = re.compile(r"Full [Tt]ext:|FULL TEXT$")
_ABSTRACT = re.compile(r"Abstract(?: \(\w+\))?:|ABSTRACT\b")
_FIELD = re.compile(
    r"(Subject|Business indexing term|Location|People"
    r"|Company / organization|Classification|Identifier / keyword"
    r"|Title|Author|Links|Pages|First page|Number of pages"
    r"|Volume|Issue|Section|Publisher|ISSN|Source type|URL"
    r"|Publication \w+|Place of publication|Country of publication|Language of publication|Document \w+"
    r"|ProQuest document ID|Copyright|Last updated|Database|Credit|CREDIT|CAPTION|Illustration):(.*)|DETAILS$"
)
_ALWAYS_AFTER_TEXT = re.compile(r"DETAILS$|Publication (?:title|year|date):|ProQuest document ID:")
_NOT_AVAILABLE = re.compile(r"(?i)\s*(?:not|none) available\.?\s*")


def proquest_articles(lines: Sequence[str]) -> Iterator[Draft]:
    if position(lines, _MARK) == len(lines):
        return
    for part in split_after(lines, _BOUNDARY):
        if min(position(part, pattern) for pattern in (_FULL_TEXT, _ABSTRACT, _ALWAYS_AFTER_TEXT)) < len(
            part
        ):
            yield _article([line for line in part if not _BOUNDARY.fullmatch(line)])


def _article(lines: Sequence[str]) -> Draft:
    start = position(lines, _FULL_TEXT)
    # The text may have its own "Location:" line, so its end is found from a field that always follows it.
    end = position(lines, _ALWAYS_AFTER_TEXT, start if start < len(lines) else 0)
    while end - 1 > start % len(lines) and (not lines[end - 1] or _FIELD.match(lines[end - 1])):
        end -= 1
    found = filter(None, map(_FIELD.match, [*lines[:start], *lines[end:]]))
    fields = {field[1]: field[2].strip() for field in found if field[1]}
    cited = re.search(DAY, fields.get("Publication info", ""), re.IGNORECASE)
    outlet = fields.get("Publication title") or fields.get("Publication info", "")
    return Draft(
        "",
        _section(lines[start:end], _FULL_TEXT) or _abstract(lines[:start]),
        id=fields.get("ProQuest document ID"),
        title=fields.get("Title") or next(filter(None, lines)),
        source=outlet.partition(";")[0],
        url=fields.get("Document URL"),
        date=first_date([fields.get("Publication date"), cited[0] if cited else None]),
    )


def _abstract(lines: Sequence[str]) -> str:
    start = position(lines, _ABSTRACT)
    return _section(lines[start : position(lines, _FIELD, start)], _ABSTRACT)


def _section(lines: Sequence[str], label: re.Pattern[str]) -> str:
    text = "\n".join([label.sub("", lines[0], count=1), *lines[1:]]).strip() if lines else ""
    return "" if _NOT_AVAILABLE.fullmatch(text) else text
