"""Analyse an article and write the result as TimeML, laid out as TempEval-3 does."""

import re
from collections.abc import Iterator
from datetime import date

from lxml import etree

from newsline.ingest.analysis import interpret
from newsline.ingest.encoder.reading import Reading, read
from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.triggers import head_word
from newsline.ingest.timeml.document import Tag, TimeMLDocument
from newsline.ingest.tlinks import timeml_links
from newsline.timeline.analysis import Analysis, EventMention, Status, TimeExpression
from newsline.timeline.articles import Article
from newsline.timeline.days import Precision
from newsline.timeline.spans import Span
from newsline.timeline.timex import days_of
from newsline.timeline.words import Word

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
Given = dict[Span, Tag] | None
Inline = tuple[Span, str, dict[str, str]]


def analyse_keeping(
    article: Article, kept: TimeMLDocument | None, keep: frozenset[str], reading: Reading | None = None
) -> Analysis:
    """`keep` names the tags of `kept`, "events" or "times", that stand as they are."""
    events, times = _given(kept, keep)
    return interpret(
        reading or read(article.text),
        article,
        triggers=None if events is None else list(events),
        times=None if times is None else [_time_expression(tag) for tag in times.values()],
    )


def _given(kept: TimeMLDocument | None, keep: frozenset[str]) -> tuple[Given, Given]:
    if kept is None:
        return None, None
    return _by_span(kept.events) if "events" in keep else None, _by_span(
        kept.times
    ) if "times" in keep else None


def annotate_timeml(article: Article, kept: TimeMLDocument | None, keep: frozenset[str]) -> bytes:
    """Tags that are kept keep their ids and attributes."""
    given_events, given_times = _given(kept, keep)
    reading = read(article.text)
    analysis = analyse_keeping(article, kept, keep, reading)
    events = [
        (
            m.span,
            "EVENT",
            given_events[m.span].attributes if given_events else {"eid": f"e{n}", "class": m.event_class},
        )
        for n, m in enumerate(analysis.mentions, 1)
    ]
    times = [
        (time.span, "TIMEX3", given_times[time.span].attributes if given_times else _timex(time, f"t{n}"))
        for n, time in enumerate(analysis.times, 1)
    ]
    ids = {f"e{n}": tag["eid"] for n, (_, _, tag) in enumerate(events, 1)}
    ids |= {f"t{n}": tag["tid"] for n, (_, _, tag) in enumerate(times, 1)}
    if article.published:
        created = kept.creation_time if kept and given_times is not None else None
        ids["t0"] = created.id if created else "t0"
    root = _header(article, ids.get("t0"))
    written = _write_text(etree.SubElement(root, "TEXT"), article.text, [*events, *times])
    _write_links(
        root,
        reading,
        analysis,
        {ours: name for ours, name in ids.items() if name in written or ours == "t0"},
        article.published,
    )
    for element in root:
        element.tail = "\n"
    return bytes(etree.tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _by_span(tags: list[Tag]) -> dict[Span, Tag]:
    return {tag.span: tag for tag in sorted(tags, key=lambda tag: tag.span)}


def _time_expression(tag: Tag) -> TimeExpression:
    value, mod = tag.attributes.get("value", ""), tag.attributes.get("mod")
    days, precision = days_of(value, mod) or (None, Precision.OPEN)
    return TimeExpression(tag.span, tag.attributes.get("type", "DATE"), value, mod, days, precision)


def _timex(time: TimeExpression, tid: str) -> dict[str, str]:
    return {"tid": tid, "type": time.type, "value": time.value} | ({"mod": time.mod} if time.mod else {})


def _legal(text: str) -> str:
    """XML cannot hold most control characters; a space keeps the offsets."""
    return NOT_IN_XML.sub(" ", text)


def _header(article: Article, creation_id: str | None) -> etree._Element:
    root = etree.Element("TimeML")
    root.text = "\n"
    etree.SubElement(root, "DOCID").text = _legal(article.external_id)
    if creation_id:
        value = (article.published_at or str(article.published))[: len("2000-01-01T00:00:00")]
        kind = "TIME" if "T" in value else "DATE"
        attributes = {"tid": creation_id, "type": kind, "value": value, "functionInDocument": "CREATION_TIME"}
        etree.SubElement(etree.SubElement(root, "DCT"), "TIMEX3", attributes).text = value
    if article.title:
        etree.SubElement(root, "TITLE").text = _legal(article.title)
    return root


def _write_text(body: etree._Element, text: str, tags: list[Inline]) -> set[str]:
    """Return the ids written. Tags cannot overlap, so of two that do, the first stands."""
    text = _legal(text)
    apart: list[Inline] = []
    for tag in sorted(tags, key=lambda tag: tag[:2]):
        if not apart or tag[0].start >= apart[-1][0].end:
            apart.append(tag)
    starts = [*(span.start for span, _, _ in apart), len(text)]
    body.text = text[: starts[0]]
    for (span, name, attributes), following in zip(apart, starts[1:], strict=True):
        element = etree.SubElement(body, name, attributes)
        element.text, element.tail = span.of(text), text[span.end : following]
    return {attributes.get("eid") or attributes["tid"] for _, _, attributes in apart}


def _write_links(
    root: etree._Element, reading: Reading, analysis: Analysis, ids: dict[str, str], published: date | None
) -> None:
    for number, mention in enumerate(analysis.mentions, 1):
        if eid := ids.get(f"e{number}"):
            grammar = dict(_grammar(head_word(reading, mention.span), mention))
            etree.SubElement(root, "MAKEINSTANCE", {"eiid": _instance(eid), "eventID": eid} | grammar)
    links = [
        link
        for link in timeml_links(reading, analysis, published)
        if link.source in ids and link.target in ids
    ]
    for number, link in enumerate(links, 1):
        attributes = {"lid": f"l{number}", "relType": link.relation}
        for end, of_event, of_time in (
            (link.source, "eventInstanceID", "timeID"),
            (link.target, "relatedToEventInstance", "relatedToTime"),
        ):
            attributes |= {of_event: _instance(ids[end])} if end.startswith("e") else {of_time: ids[end]}
        etree.SubElement(root, "TLINK", attributes)


def _instance(eid: str) -> str:
    return f"ei{eid.removeprefix('e')}"


def _grammar(word: Word, mention: EventMention) -> Iterator[tuple[str, str]]:
    finite, modal = clauses.finite_verb(word), clauses.modal(word)
    if modal:
        tense = "FUTURE" if modal in ("will", "shall") else "NONE"
    elif finite:
        tense = "PAST" if finite.xpos == "VBD" else "PRESENT"
    else:
        tense = {"VB": "INFINITIVE", "VBG": "PRESPART", "VBN": "PASTPART"}.get(word.xpos, "NONE")
    aspects = ["PERFECTIVE"] * clauses.is_perfect(word) + ["PROGRESSIVE"] * (
        word.xpos == "VBG" and bool(finite)
    )
    yield "pos", "VERB" if mention.is_verb else "ADJECTIVE" if word.upos == "ADJ" else "NOUN"
    yield "tense", tense
    yield "aspect", "_".join(aspects) or "NONE"
    yield "polarity", "NEG" if mention.status is Status.NEGATED else "POS"
    if modal and tense == "NONE":
        yield "modality", modal
