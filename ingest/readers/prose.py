"""One article in running text: its header lines, and paragraphs that were wrapped to a width."""

import re
from itertools import pairwise

from newsline.ingest.readers.datelines import date_in_line, ends_sentence
from newsline.ingest.readers.dates import first_date
from newsline.ingest.readers.records import find_columns, usual_name
from newsline.ingest.readers.values import Draft, ReadOptions

_LABELLED = re.compile(r"([A-Za-z][A-Za-z _-]{1,24}):\s+(\S.*)")
_OTHER_LABELS = ("author", "authors", "by", "byline", "section", "tags", "category", "language")
_BYLINE = re.compile(r"(?:By|BY) [A-Z].{0,100}")
_ADDRESS = re.compile(r"<?(https?://[^\s>]+)>?")
_RULE = re.compile(r"[-=_*]{3,}")
_HEADER_LINES = 12


def prose_draft(place: str, text: str, title: str | None = None) -> Draft:
    """Takes the headline, byline, date and address off the top of a text. The title may be known already."""
    lines = text.strip().splitlines()
    fields = {"title": title} if title else {}
    start = 0
    filled = [number for number, line in enumerate(lines[:100]) if line.strip()]
    for number, following in pairwise(filled[:_HEADER_LINES]):
        line = lines[number].strip()
        found = {} if line == title else _header_fields(line)
        if found is None and _is_heading(line, lines[following].strip(), apart=following > number + 1):
            if "title" not in fields:
                found = {"title": line}
            elif len(line.split()) <= 5 and "published" not in fields and date_in_line(lines[following]):
                found = {"source": line}
        if found is None:
            break
        fields = found | fields
        start = following
    return Draft(
        place,
        unwrap("\n".join(lines[start:])),
        id=fields.get("id"),
        title=fields.get("title"),
        source=fields.get("source"),
        url=fields.get("url"),
        date=fields.get("published"),
        date_from="dateline",
        updated=fields.get("updated"),
    )


def _header_fields(line: str) -> dict[str, str] | None:
    """What a line of a header gives, which may be nothing. None for any other line."""
    if written := date_in_line(line):
        return {"published": written}
    if found := _ADDRESS.fullmatch(line):
        return {"url": found[1]}
    if found := _LABELLED.fullmatch(line):
        field = next(iter(find_columns([found[1]], ReadOptions())), "text")
        if field in ("published", "updated"):
            # "Updated: The captain was arrested on Saturday." is news.
            is_news = ends_sentence(line) and len(line.split()) > 7
            return {field: found[2]} if first_date([found[2]]) else None if is_news else {}
        # "Source: Mayor to resign after the vote" is a headline.
        if field != "text" and (field != "source" or len(found[2].split()) <= 5):
            return {field: found[2]}
        if usual_name(found[1]) in _OTHER_LABELS:
            return {}
    is_byline = _BYLINE.fullmatch(line) and len(line.split()) <= 10 and not ends_sentence(line)
    return {} if is_byline or _RULE.fullmatch(line) else None


def _is_heading(line: str, following: str, *, apart: bool) -> bool:
    abbreviated = re.search(r"\b(?:[A-Z]\.){2,}$", line[-20:])
    if len(line) > 200 or line.endswith((",", ":", ";")) or (ends_sentence(line) and not abbreviated):
        return False
    # The first line of a wrapped paragraph is as long as the next one, and a headline is not.
    shorter = len(line) < 0.75 * len(following) and not following[0].islower()
    return apart or shorter or _header_fields(following) is not None


def unwrap(text: str) -> str:
    """Joins the lines of each paragraph, if they were broken at a fixed width."""
    lines = [line.strip() for line in text.splitlines()]
    broken = sorted(
        len(line)
        for line, following in pairwise(lines)
        if len(line) > 25 and following[:1].islower() and not ends_sentence(line)
    )
    if not broken or len(broken) < 0.1 * sum(map(bool, lines)):
        return text
    width = broken[len(broken) // 2]
    pieces = [lines[0]]
    for line, following in pairwise(lines):
        if line and following:
            full = len(line) + len(following.split()[0]) >= 0.85 * width
            pieces.append(" " if full or following[0].islower() else "\n\n")
        elif following:
            pieces.append("\n\n")
        pieces.append(following)
    return "".join(pieces)
