"""A TimeML document's text, inline tags and links."""

from dataclasses import dataclass, field
from math import nan

from lxml import etree

from newsline.timeline.analysis import TimeExpression
from newsline.timeline.days import Precision
from newsline.timeline.errors import NewslineError
from newsline.timeline.links import Link
from newsline.timeline.spans import Span
from newsline.timeline.timex import days_of


@dataclass(frozen=True, slots=True)
class Tag:
    """An EVENT or a TIMEX3, under its `eid` or `tid`."""

    id: str
    span: Span
    attributes: dict[str, str]


@dataclass(frozen=True, slots=True)
class TimeMLDocument:
    id: str | None
    title: str | None
    creation_time: Tag | None  # its span is empty, and it is not among `times`
    text: str
    events: list[Tag] = field(default_factory=list)
    times: list[Tag] = field(default_factory=list)
    instances: dict[str, dict[str, str]] = field(default_factory=dict)  # MAKEINSTANCE attributes by eiid
    links: list[Link] = field(default_factory=list)
    causes: list[Link] = field(default_factory=list)
    loose_links: int = 0  # TLINKs that are not among `links`, as they lack an end


def timex_attributes(time: TimeExpression) -> dict[str, str]:
    return {"type": time.type, "value": time.value} | ({"mod": time.mod} if time.mod else {})


def time_expression(tag: Tag) -> TimeExpression:
    value, mod = tag.attributes.get("value", ""), tag.attributes.get("mod")
    days, precision = days_of(value, mod) or (None, Precision.OPEN)
    return TimeExpression(tag.span, tag.attributes.get("type", "DATE"), value, mod, days, precision)


def parse_timeml(content: bytes) -> TimeMLDocument:
    from newsline.ingest.readers.markup import parse_xml  # the readers import this module

    root = parse_xml(content)
    if root.tag.lower() != "timeml":
        raise NewslineError(f"its root element is <{root.tag}>, where TimeML has <TimeML>.")
    body, *more = root.findall(".//TEXT") or [root]
    if more:
        raise NewslineError(f"it has {len(more) + 1:,} <TEXT> elements. Save each article as its own file.")
    text, tags = _flatten(body)
    instances = {node.get("eiid"): dict(node.attrib) for node in root.iter("MAKEINSTANCE")}
    # Some tools give the instance's id on the EVENT itself.
    instances |= {
        node.get("eiid"): {"eventID": node.get("eid", "")}
        for node in root.xpath("//EVENT[@eiid]")
        if node.get("eiid") not in instances
    }
    # And some link the events themselves.
    eids = {tag.id: tag.id for tag in tags["EVENT"]}
    eids |= {eiid: instance.get("eventID", "") for eiid, instance in instances.items()}
    links = _links(root, "TLINK", eids)
    created = _creation_time(root)
    return TimeMLDocument(
        id=(root.findtext("DOCID") or "").strip() or None,
        title=" ".join("".join(root.xpath("TITLE//text()")).split()) or None,
        creation_time=created,
        text=text,
        events=tags["EVENT"],
        times=[tag for tag in tags["TIMEX3"] if not created or tag.id != created.id],
        instances=instances,
        links=links,
        causes=_links(root, "CLINK", eids),
        loose_links=len(root.findall(".//TLINK")) - len(links),
    )


def _creation_time(root: etree._Element) -> Tag | None:
    found = root.xpath("//DCT//TIMEX3 | //TIMEX3[@functionInDocument='CREATION_TIME']")
    found = found or root.xpath("//TIMEX3[@functionInDocument='PUBLICATION_TIME']")
    return Tag(found[0].get("tid", "t0"), Span(0, 0), dict(found[0].attrib)) if found else None


def _flatten(body: etree._Element) -> tuple[str, dict[str, list[Tag]]]:
    pieces: list[str] = []
    tags: dict[str, list[Tag]] = {"EVENT": [], "TIMEX3": []}
    opened: list[int] = []
    length = 0
    for action, node in etree.iterwalk(body, events=("start", "end")):
        if action == "start":
            opened.append(length)
            piece = node.text
        else:
            span = Span(opened.pop(), length)
            if node.tag in tags and span.end > span.start:
                tags[node.tag].append(Tag(node.get("eid") or node.get("tid", ""), span, dict(node.attrib)))
            piece = None if node is body else node.tail
        if piece:
            pieces.append(piece)
            length += len(piece)
    return "".join(pieces), tags


def _links(root: etree._Element, name: str, eids: dict[str, str]) -> list[Link]:
    def end(node: etree._Element, instance: str, event: str, time: str) -> str | None:
        found: str | None = node.get(time) or eids.get(node.get(instance) or node.get(event))
        return found

    stated = {
        node.get("tagID"): node.get("confidenceValue")
        for node in root.iter("CONFIDENCE")
        if node.get("tagType") == name and node.get("attributeName", "relType") == "relType"
    }
    links = []
    for node in root.iter(name):
        source = end(node, "eventInstanceID", "eventID", "timeID")
        target = end(node, "relatedToEventInstance", "relatedToEvent", "relatedToTime")
        if source and target:
            relation = node.get("relType", "CAUSES" if name == "CLINK" else "")
            confidence = stated.get(node.get("lid"), node.get("confidence", "1"))
            links.append(Link(source, target, relation, _number(confidence)))
    return links


def _number(written: str | None) -> float:
    """NaN for what is none: only those who use the links need to refuse the file."""
    try:
        return float(written or "")
    except ValueError:
        return nan
