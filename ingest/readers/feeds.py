"""RSS and Atom: one article an entry, with the text that the feed itself carries."""

import io
import re
from collections.abc import Iterator, Mapping
from typing import Any

from newsline.ingest.readers.dates import first_date
from newsline.ingest.readers.dating import with_local_day
from newsline.ingest.readers.markup import html_text, looks_like_html
from newsline.ingest.readers.values import Draft, Found, InputFile, Rejection

# Some sites write an emoji as references to its two halves, on which the library gives up the whole feed.
_HALF_CHARACTER = re.compile(
    rb"(?i)&#(?:xd[89a-f]\w\w|5529[6-9]|55[3-9]\d\d|56\d{3}|57[0-2]\d\d|573[0-3]\d|5734[0-3]);"
)
_CLOSING_TAG = re.compile(rb"(?i)</(?:\w+:)?(?:rss|feed|rdf)\s*>")


def read_feed(file: InputFile) -> Iterator[Found]:
    import feedparser

    content = _HALF_CHARACTER.sub(b"&#xFFFD;", file.content())
    # A stream, because the library takes a string for an address or a path to open.
    feed = feedparser.parse(io.BytesIO(content), sanitize_html=False, resolve_relative_uris=False)
    entries = feed.entries
    # Many feeds have small faults that the library reads past. Only a missing end loses articles.
    cut_short = feed.bozo and not _CLOSING_TAG.search(content[-4096:].replace(b"\0", b""))
    if cut_short:
        entries = entries[: len(re.findall(rb"</(?:item|entry)>", content))]
    for number, entry in enumerate(map(dict, entries), 1):
        bodies = [_plain(part) for part in [*entry.get("content", ()), entry.get("summary_detail")]]
        draft = Draft(
            f"{file.place} entry {number}",
            max(bodies, key=len),
            id=entry.get("id"),
            title=_plain(entry.get("title_detail")),
            source=entry.get("source", {}).get("title") or _plain(feed.feed.get("title_detail")),
            url=entry.get("feedburner_origlink") or entry.get("link"),
            date=first_date(entry.get(key) for key in ("published", "created", "updated")),
            updated=entry.get("updated"),
        )
        yield with_local_day(draft, file.options)
    if cut_short:
        yield Rejection(
            file.place, "the feed ends early, so only its first part was read. Download it again."
        )


def _plain(part: Mapping[str, Any] | None) -> str:
    value: str = part.get("value", "") if part else ""
    return html_text(value) if part and ("html" in part.get("type", "") or looks_like_html(value)) else value
