"""Saved web pages: trafilatura finds the article, and the page's own markup gives the date."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from newsline.ingest.readers import limits
from newsline.ingest.readers.dating import with_local_day
from newsline.ingest.readers.exports import read_export
from newsline.ingest.readers.markup import Element, html_text
from newsline.ingest.readers.page_dates import page_date, page_updated
from newsline.ingest.readers.prose import prose_draft
from newsline.ingest.readers.values import Draft, Found, InputFile, ReadOptions

_EXPORT_MARK = re.compile(rb"ProQuest document|articleParagraph|of \d+ DOCUMENT|End of Document")
_SAVED_FROM = re.compile(rb"saved from url=\(\d+\)(https?://[!-~]+)")
_FURNITURE = ["//nav", "//figcaption", "//footer", "//aside[not(.//h1)]", "//textarea"]


def read_page(file: InputFile) -> Iterator[Found]:
    content = file.content()
    if _EXPORT_MARK.search(content) and (drafts := read_export(file.place, html_text(_markup(content)))):
        yield from drafts
    else:
        yield page_draft(file.place, content, file.options)


def page_draft(place: str, content: bytes, options: ReadOptions, url: str | None = None) -> Draft:
    limits.check_size(len(content), limits.RECORD_BYTES, "the page")
    trafilatura, markup = _library(), _markup(content)
    page = trafilatura.load_html(markup)
    if page is None:  # a fragment, with no page around it
        return replace(prose_draft(place, html_text(markup)), url=url)
    saved_from = _SAVED_FROM.search(content[:2048])
    about = trafilatura.extract_metadata(page, extensive=False)
    title = _headline(page, about.title)
    url = about.url or url or (saved_from[1].decode() if saved_from else None)
    written, origin = page_date(page, title, url)
    updated = page_updated(page)
    text = trafilatura.extract(page, include_comments=False, prune_xpath=_FURNITURE) or ""
    # A line that is indented continues the one before: the page's source was wrapped there.
    lines = [" ".join(line.split()) for line in re.split(r"\n(?![ \t])", text)]
    draft = Draft(
        place,
        "\n\n".join(line for line in lines if line and line != title),
        title=title,
        source=about.sitename,
        url=url,
        date=written,
        date_from=origin,
        updated=updated,
    )
    return with_local_day(draft, options)


def _library() -> Any:
    with warnings.catch_warnings(action="ignore"):  # about ways to download, which are never used
        import trafilatura

    return trafilatura


def _markup(content: bytes) -> str:
    """A page that says it is UTF-8 is read so, as by a browser: one stray byte must not garble the rest."""
    from bs4.dammit import EncodingDetector

    if EncodingDetector.find_declared_encoding(content, is_html=True) == "utf-8":
        return content.decode("utf-8-sig", "replace")
    return str(_library().utils.decode_file(content))


def _headline(page: Element, title: str | None) -> str | None:
    """The heading itself, where the title is that heading followed by the site's name."""
    for node in page.iter("h1"):
        heading = " ".join(node.xpath("string()").split())
        if heading and re.match(rf"{re.escape(heading)} [|–—·-] ", title or ""):
            return heading
    return title
