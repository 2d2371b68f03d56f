"""The publication date of a web page. Dates of updates, of other stories and of the visit do not count."""

import json
import re
from collections.abc import Iterator
from datetime import date

from newsline.ingest.readers.datelines import date_in_address, date_in_line
from newsline.ingest.readers.dates import first_date, read_stamp
from newsline.ingest.readers.markup import Element
from newsline.ingest.readers.records import usual_name

# Best first, in the form that `usual_name` gives.
_PUBLISHED_TAGS = (  # noqa: SIM905
    "articlepublishedtime ogarticlepublishedtime ogpublishedtime datepublished articlepublished "
    "originalpublicationdate parselypubdate pubdate publishdate publishedtime publisheddate publishedat "
    "publicationdate citationpublicationdate dcdateissued dctermsissued pdate"
).split()
_VAGUER_TAGS = "dcdate dctermsdate dctermscreated dcdatecreated datecreated date sailthrudate".split()  # noqa: SIM905
_UPDATED_TAGS = ("articlemodifiedtime", "ogupdatedtime", "datemodified", "dctermsmodified")
_NOT_THIS_STORY = re.compile(r"(?i)related|sidebar|recommend|trending|masthead|today|current|comment(?!ary)")
_UPDATE = re.compile(r"(?i)updat|modif")
# How many elements a visible date may stand before and after the headline.
_BEFORE, _AFTER = 15, 80


def page_date(page: Element, title: str | None, url: str | None) -> tuple[str | None, str]:
    """The date as written, and what gave it."""
    declared = list(_declared(page))
    in_address = date_in_address(url)
    # Templates leave stale tags behind. Where the tags disagree, the address shows which to believe.
    confirmed = (written for written in declared if written and in_address and _is_near(written, in_address))
    if written := first_date([*confirmed, *declared]):
        return written, "metadata"
    in_title = date_in_line(page.findtext(".//title") or "")
    return first_date(_beside_headline(page, title)) or in_title, "dateline"


def page_updated(page: Element) -> str | None:
    return first_date([*_linked_data(page, "dateModified"), *map(_meta_tags(page).get, _UPDATED_TAGS)])


def _is_near(written: str, day: date) -> bool:
    stamp = read_stamp(written)
    return stamp is not None and any(abs((reading - day).days) <= 1 for reading in stamp.readings.values())


def _meta_tags(page: Element) -> dict[str, str]:
    tags: dict[str, str] = {}
    for tag in page.iter("meta"):
        for key in ("property", "name", "itemprop"):
            tags.setdefault(usual_name(tag.get(key, "")), tag.get("content", ""))
    return tags


def _declared(page: Element) -> Iterator[str | None]:
    tags = _meta_tags(page)
    yield from _linked_data(page, "datePublished")
    yield from (tags.get(name) for name in _PUBLISHED_TAGS)
    for node in page.xpath("//*[@itemprop='datePublished'] | //time[@pubdate]")[:_AFTER]:
        if not _belongs_elsewhere(node):
            yield node.get("datetime") or node.get("content") or node.xpath("string()")
    yield from (tags.get(name) for name in _VAGUER_TAGS)


def _linked_data(page: Element, key: str) -> list[str]:
    """From schema.org objects at the top level, articles first. Nested ones describe other things."""
    things: list[object] = []
    for script in page.xpath("//script[@type='application/ld+json']/text()"):
        try:
            data = json.loads(script, strict=False)
        except (ValueError, RecursionError):
            continue
        for thing in data if isinstance(data, list) else [data]:
            if isinstance(thing, dict):
                graph = thing.get("@graph")
                things += graph if isinstance(graph, list) else [thing, thing.get("mainEntity")]
    dated = [thing for thing in things if isinstance(thing, dict) and thing.get(key)]
    return [
        str(thing[key])
        for kinds in ("Article|Posting|Report", "WebPage")
        for thing in dated
        if re.search(kinds, str(thing.get("@type")))
    ]


def _beside_headline(page: Element, title: str | None) -> Iterator[str | None]:
    nodes = page.xpath("//body//*[not(self::script or self::style)]")
    headings = [index for index, node in enumerate(nodes) if node.tag in ("h1", "h2")]
    named = [index for index in headings if " ".join(nodes[index].xpath("string()").split()) == title]
    at = next(iter(named or headings), 0)
    for node in [*nodes[at : at + _AFTER], *reversed(nodes[max(0, at - _BEFORE) : at])]:
        if len(node) > 4 or _belongs_elsewhere(node):
            continue
        before = "".join(node.xpath("preceding-sibling::node()[position() < 3]/descendant-or-self::text()"))
        label = before[-25:] + node.get("itemprop", "") + node.get("class", "")
        if _UPDATE.search(label) and "publish" not in label.lower():
            continue
        words = " ".join(node.xpath("string()").split())
        if node.tag == "time" and not _UPDATE.search(words):
            yield node.get("datetime")
        if not _inside_sentence(node):
            yield first_date(node.xpath("time[1]/@datetime")) if date_in_line(words) else None
            yield date_in_line(words)


def _inside_sentence(node: Element) -> bool:
    return bool(node.xpath("ancestor::p[string-length(normalize-space()) > 120]"))


def _belongs_elsewhere(node: Element) -> bool:
    """In a menu, a box of other stories or the site's own banner. A wrapper of the whole article is none."""
    for outer in [node, *node.iterancestors()]:
        if outer.tag in ("body", "main") or outer.find(".//h1") is not None:
            return False
        names = f"{outer.get('class', '')} {outer.get('id', '')}"
        banner = outer.tag == "header" and outer.getparent().tag == "body"
        if banner or outer.tag in ("nav", "aside", "footer", "figure") or _NOT_THIS_STORY.search(names):
            return True
    return False
