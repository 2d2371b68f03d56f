"""Writing TimeML, laid out as TempEval-3 does. It loads no model."""

import re
from collections.abc import Iterable, Mapping
from itertools import count

from lxml import etree

from newsline.timeline.articles import Article
from newsline.timeline.spans import Span

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
Inline = tuple[Span, str, dict[str, str]]  # an EVENT or a TIMEX3, with its attributes


class TimeMLWriter:
    """Tags cannot overlap, so of two that do, the first stands. `events` and `times` hold the ids written."""

    def __init__(
        self, article: Article, creation_id: str | None, tags: Iterable[Inline], created: str | None = None
    ) -> None:
        """`created` is the creation time's value, where that is not the article's publication date."""
        self._root = _header(article, creation_id, created or _published(article))
        body = etree.SubElement(self._root, "TEXT")
        _write_text(body, _legal(article.text), tags)
        self.events: set[str] = {tag.get("eid") for tag in body.iter("EVENT")}
        self.times: set[str] = {tag.get("tid") for tag in self._root.iter("TIMEX3")}
        self._link_numbers = count(1)

    def add_instance(self, eid: str, attributes: Mapping[str, str]) -> None:
        etree.SubElement(self._root, "MAKEINSTANCE", {"eiid": _instance(eid), "eventID": eid, **attributes})

    def add_link(
        self, source: str, relation: str, target: str, confidence: float = 1.0, /, **further: str
    ) -> None:
        """The ends are eids or tids."""
        attributes = {"lid": f"l{next(self._link_numbers)}", "relType": relation}
        for end, of_event, of_time in (
            (source, "eventInstanceID", "timeID"),
            (target, "relatedToEventInstance", "relatedToTime"),
        ):
            attributes |= {of_event: _instance(end)} if end in self.events else {of_time: end}
        etree.SubElement(self._root, "TLINK", attributes | further)
        if confidence < 1:
            about = {"tagType": "TLINK", "tagID": attributes["lid"], "confidenceValue": f"{confidence:.3g}"}
            etree.SubElement(self._root, "CONFIDENCE", about)

    def to_bytes(self) -> bytes:
        for element in self._root:
            element.tail = "\n"
        return bytes(etree.tostring(self._root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _legal(text: str) -> str:
    """XML cannot hold most control characters; a space keeps the offsets."""
    return NOT_IN_XML.sub(" ", text)


def _published(article: Article) -> str:
    return str(article.published_at or article.published or "XXXX-XX-XX")[: len("2000-01-01T00:00:00")]


def _header(article: Article, creation_id: str | None, value: str) -> etree._Element:
    root = etree.Element("TimeML")
    root.text = "\n"
    etree.SubElement(root, "DOCID").text = _legal(article.external_id)
    if creation_id:
        kind = "TIME" if "T" in value else "DATE"
        attributes = {"tid": creation_id, "type": kind, "value": value, "functionInDocument": "CREATION_TIME"}
        etree.SubElement(etree.SubElement(root, "DCT"), "TIMEX3", attributes).text = value
    if article.title:
        etree.SubElement(root, "TITLE").text = _legal(article.title)
    return root


def _write_text(body: etree._Element, text: str, tags: Iterable[Inline]) -> None:
    apart: list[Inline] = []
    for tag in sorted(tags, key=lambda tag: tag[:2]):
        if not apart or tag[0].start >= apart[-1][0].end:
            apart.append(tag)
    starts = [*(span.start for span, _, _ in apart), len(text)]
    body.text = text[: starts[0]]
    for (span, name, attributes), following in zip(apart, starts[1:], strict=True):
        element = etree.SubElement(body, name, attributes)
        element.text, element.tail = span.of(text), text[span.end : following]


def _instance(eid: str) -> str:
    return f"ei{eid.removeprefix('e')}"
