"""Web archives: the pages and documents among a crawl's responses."""

import io
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from newsline.ingest.readers import limits
from newsline.ingest.readers.dating import with_best_date
from newsline.ingest.readers.pages import page_draft
from newsline.ingest.readers.values import Found, InputFile, Rejection
from newsline.timeline.errors import NewslineError

_DOCUMENT_TYPES = ("application/pdf", "application/rss+xml", "application/atom+xml")
# A crawl also holds front pages, forms and indexes. A page with no date must be this long to count.
_UNDATED_WORDS = 100


def read_warc(file: InputFile) -> Iterator[Found]:
    from warcio.archiveiterator import ArchiveIterator

    passed_over = []
    for record in ArchiveIterator(file.stream):
        media_type = _media_type(record)
        if "html" not in media_type and not media_type.startswith(_DOCUMENT_TYPES):
            continue
        url = record.rec_headers.get_header("WARC-Target-URI")
        place = f"{file.place} record {url}"
        try:
            content = _content(record)
            if "html" not in media_type:
                yield file.inner(url, io.BytesIO(content), place)
                continue
            draft = with_best_date(page_draft(place, content, file.options, url))
        except NewslineError as error:
            yield Rejection(place, str(error))
            continue
        if draft.text and (draft.date or len(draft.text.split()) >= _UNDATED_WORDS):
            yield replace(draft, id=url)
        else:
            passed_over.append(url)
    file.stream.seek(-2, io.SEEK_END)
    if file.stream.read() not in (b"\r\n", b"\n\n"):  # every record ends with an empty line
        yield Rejection(file.place, "it ends early, so only its first part was read. Download it again.")
    if passed_over:
        yield Rejection(
            file.place,
            f"pages with too little text to be articles were left out ({len(passed_over):,}, such as "
            f"{passed_over[0]}). Save such a page as HTML to have it read.",
        )


def _content(record: Any) -> bytes:
    content: bytes = record.content_stream().read(limits.RECORD_BYTES + 1)
    limits.check_size(len(content), limits.RECORD_BYTES, "the response")
    record.raw_stream.read(limits.MB)  # what follows a body that was sent in chunks
    if record.raw_stream.limit or record.rec_headers.get_header("WARC-Truncated"):
        raise NewslineError("the archive holds only a part of it. Download it again.")
    return content


def _media_type(record: Any) -> str:
    """Empty for requests, revisits, redirects and errors."""
    if record.rec_type == "resource":
        return str(record.content_type).lower()
    if (
        record.rec_type == "response"
        and record.http_headers
        and record.http_headers.get_statuscode() == "200"
    ):
        return str(record.http_headers.get_header("Content-Type", "text/html")).lower()
    return ""
