"""Exports of news databases. Each has one layout, whether it was saved as text, HTML, Word, RTF or PDF."""

from dataclasses import replace

from newsline.ingest.readers.exports.factiva import factiva_articles
from newsline.ingest.readers.exports.nexis import classic_articles, uni_articles
from newsline.ingest.readers.exports.proquest import proquest_articles
from newsline.ingest.readers.prose import unwrap
from newsline.ingest.readers.values import Draft

_LAYOUTS = (proquest_articles, classic_articles, uni_articles, factiva_articles)


def read_export(place: str, text: str) -> list[Draft]:
    """Empty if the text is not an export."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    for layout in _LAYOUTS:
        if drafts := list(layout(lines)):
            return [
                replace(draft, place=f"{place} article {number}", text=unwrap(draft.text), date_from="header")
                for number, draft in enumerate(drafts, 1)
            ]
    return []
