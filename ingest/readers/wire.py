"""News in XML: NewsML-G2, NewsML 1, NITF, Factiva's XML, and plain lists of records."""

import re
from collections.abc import Callable, Iterator

from newsline.ingest.readers.dates import first_date
from newsline.ingest.readers.markup import (
    Element,
    first_value,
    html_text,
    looks_like_html,
    paragraphs,
    parse_xml,
)
from newsline.ingest.readers.prose import unwrap
from newsline.ingest.readers.records import find_columns, record_draft
from newsline.ingest.readers.values import Draft, Found, InputFile
from newsline.timeline.errors import NewslineError


def read_xml(file: InputFile) -> Iterator[Found]:
    root = parse_xml(file.content())
    for tag, read_item in _ITEMS.items():
        if items := list(root.iter(tag)):
            drafts = [read_item(f"{file.place} item {number}", item) for number, item in enumerate(items, 1)]
            # A package also holds items for its pictures and videos.
            yield from filter(None, drafts)
            return
    records = list(_records(root, file))
    if not records:
        raise NewslineError(
            f"it is XML with the root <{root.tag}>, and has no articles of a known kind. "
            "Name the element that holds the text with --map text=NAME."
        )
    for number, record in enumerate(records, 1):
        yield record_draft(f"{file.place} item {number}", record, find_columns(list(record), file.options))


def _records(node: Element, file: InputFile) -> Iterator[dict[str, str]]:
    """The innermost elements that have a child with a usual name for the text."""
    children = node.xpath("*")
    inner = [record for child in children for record in _records(child, file)]
    if inner:
        yield from inner
    elif "text" in find_columns(list({child.tag: None for child in children}), file.options):
        yield {**node.attrib, **{child.tag: _paragraphs(child) for child in children}}


def _text(item: Element, *paths: str) -> str:
    """The paragraphs under the first path that has any."""
    for path in paths:
        parts = (_paragraphs(node) for node in item.xpath(path))
        if text := "\n\n".join(filter(str.strip, parts)):
            return text
    return ""


def _paragraphs(node: Element) -> str:
    if len(node):
        # Wires break their lines at a fixed width, in the middle of sentences.
        return re.sub(r"(?<=[^\n.])\n(?!\n)", " ", paragraphs(node))
    text = node.text or ""
    return html_text(text) if looks_like_html(text) else unwrap(text)


def _date(item: Element, *paths: str) -> str | None:
    return first_date(first_value(item, path) for path in paths)


def _newsml_g2(place: str, item: Element) -> Draft | None:
    if not (first_value(item, "itemMeta/itemClass/@qcode") or "text").endswith(("text", "composite")):
        return None
    return Draft(
        place,
        _text(item, "contentSet//body/body.content", "contentSet/inlineXML[1]", "contentSet/inlineData[1]"),
        id=item.get("guid"),
        title=first_value(item, "contentMeta/headline", ".//hl1", "itemMeta/title"),
        source=first_value(
            item,
            "contentMeta/creditline",
            "itemMeta/provider/name",
            "rightsInfo/copyrightHolder/name",
            "itemMeta/provider/@literal",
        ),
        # An item is rewritten from version to version, and its "Tuesday" counts from the latest.
        date=_date(item, "itemMeta/versionCreated", "itemMeta/firstCreated", "contentMeta/contentCreated"),
    )


def _newsml_1(place: str, item: Element) -> Draft | None:
    content = (
        ".//ContentItem[not(MediaType) or MediaType/@FormalName='Text'][not(../Role/@FormalName='Caption')]"
    )
    if not item.xpath(content):
        return None
    parts = [
        first_value(item, f".//NewsIdentifier/{part}") for part in ("ProviderId", "DateId", "NewsItemId")
    ]
    return Draft(
        place,
        _text(item, f"{content}//body/body.content", f"{content}/DataContent"),
        id=":".join(filter(None, parts)) if parts[-1] else None,
        title=first_value(item, ".//HeadLine", ".//hl1"),
        source=first_value(item, ".//Provider/Party/@FormalName", ".//ProviderId"),
        date=_date(item, ".//ThisRevisionCreated", ".//FirstCreated", ".//DateId"),
    )


def _nitf(place: str, item: Element) -> Draft:
    return Draft(
        place,
        _text(item, "body/body.content/block[@class='full_text']", "body/body.content"),
        id=first_value(item, ".//doc-id/@id-string"),
        title=first_value(item, ".//hl1", "head/title"),
        source=first_value(item, ".//pubdata/@name", ".//doc.copyright/@holder", ".//distributor"),
        url=first_value(item, ".//pubdata/@ex-ref"),
        date=_date(
            item,
            ".//pubdata/@date.publication",
            ".//date.release/@norm",
            ".//date.issue/@norm",
            ".//story.date/@norm",
        ),
    )


def _factiva(place: str, item: Element) -> Draft:
    return Draft(
        place,
        _text(item, ".//leadParagraph | .//tailParagraphs"),
        id=first_value(item, ".//accessionNo"),
        title=first_value(item, ".//headline"),
        source=first_value(item, ".//sourceName"),
        date=_date(item, ".//publicationDate"),
        date_from="header",
    )


# NewsML comes before NITF, which it may hold.
_ITEMS: dict[str, Callable[[str, Element], Draft | None]] = {
    "newsItem": _newsml_g2,
    "NewsItem": _newsml_1,
    "nitf": _nitf,
    "ppsarticle": _factiva,
}
