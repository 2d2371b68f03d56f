"""Text that a person pasted, with what they said of it."""

from dataclasses import replace
from datetime import date

from newsline.ingest.readers.drafts import finish
from newsline.ingest.readers.exports import read_export
from newsline.ingest.readers.prose import prose_draft
from newsline.ingest.readers.values import ReadOptions, Rejection
from newsline.timeline.articles import Article

NAME = "pasted text"


def read_pasted(
    text: str, *, title: str, source: str, url: str, published: date | None
) -> list[Article | Rejection]:
    """As a text file is read. What was said outranks the text's own header, unless the text is an export."""
    draft = prose_draft(NAME, text, title or None)
    draft = replace(draft, source=source or draft.source, url=url or draft.url)
    if published:
        draft = replace(draft, date=published.isoformat(), date_from="metadata")
    return list(finish(read_export(NAME, text) or [draft], NAME, ReadOptions()))
