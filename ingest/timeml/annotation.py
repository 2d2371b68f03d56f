"""Analyse an article and write the result as TimeML."""

from collections.abc import Iterator

from newsline.ingest.analysis import interpret
from newsline.ingest.encoder.reading import Reading, read
from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.triggers import head_word
from newsline.ingest.features.grammar import aspect, tense
from newsline.ingest.timeml.document import Tag, TimeMLDocument, time_expression, timex_attributes
from newsline.ingest.timeml.writing import TimeMLWriter
from newsline.ingest.tlinks import timeml_links
from newsline.ingest.trained import SHIPPED, Models
from newsline.timeline.analysis import Analysis, EventMention, Status
from newsline.timeline.articles import Article
from newsline.timeline.spans import Span
from newsline.timeline.words import Word

Given = dict[Span, Tag] | None


def analyse_keeping(
    article: Article,
    kept: TimeMLDocument | None,
    keep: frozenset[str],
    models: Models,
    reading: Reading | None = None,
) -> Analysis:
    """`keep` names the tags of `kept`, "events" or "times", that stand as they are."""
    events, times = _given(kept, keep)
    return interpret(
        reading or read(article.text, graphs=models.graphs),
        article,
        triggers=None if events is None else list(events),
        times=None if times is None else [time_expression(tag) for tag in times.values()],
        models=models,
    )


def _given(kept: TimeMLDocument | None, keep: frozenset[str]) -> tuple[Given, Given]:
    if kept is None:
        return None, None
    events = _by_span(kept.events) if "events" in keep else None
    times = _by_span(kept.times) if "times" in keep else None
    return events, times


def annotate_timeml(
    article: Article,
    kept: TimeMLDocument | None,
    keep: frozenset[str],
    models: Models = SHIPPED,
    reading: Reading | None = None,
) -> bytes:
    """Tags that are kept keep their ids and attributes."""
    given_events, given_times = _given(kept, keep)
    reading = reading or read(article.text, graphs=models.graphs)
    analysis = analyse_keeping(article, kept, keep, models, reading)
    events = [
        (
            m.span,
            "EVENT",
            given_events[m.span].attributes | {"eid": given_events[m.span].id}
            if given_events
            else {"eid": f"e{n}", "class": m.event_class},
        )
        for n, m in enumerate(analysis.mentions, 1)
    ]
    times = [
        (
            time.span,
            "TIMEX3",
            given_times[time.span].attributes | {"tid": given_times[time.span].id}
            if given_times
            else {"tid": f"t{n}", **timex_attributes(time)},
        )
        for n, time in enumerate(analysis.times, 1)
    ]
    ids = {f"e{n}": tag["eid"] for n, (_, _, tag) in enumerate(events, 1)}
    ids |= {f"t{n}": tag["tid"] for n, (_, _, tag) in enumerate(times, 1)}
    if article.published:
        created = kept.creation_time if kept and given_times is not None else None
        ids["t0"] = created.id if created else "t0"
    writer = TimeMLWriter(article, ids.get("t0"), [*events, *times])
    ids = {ours: name for ours, name in ids.items() if name in writer.events or name in writer.times}
    for number, mention in enumerate(analysis.mentions, 1):
        if eid := ids.get(f"e{number}"):
            writer.add_instance(eid, dict(_grammar(head_word(reading, mention.span), mention)))
    for link in timeml_links(reading, analysis, article.published, models.links):
        if link.source in ids and link.target in ids:
            writer.add_link(ids[link.source], link.relation, ids[link.target])
    return writer.to_bytes()


def _by_span(tags: list[Tag]) -> dict[Span, Tag]:
    return {tag.span: tag for tag in sorted(tags, key=lambda tag: tag.span)}


def _grammar(word: Word, mention: EventMention) -> Iterator[tuple[str, str]]:
    yield "pos", "VERB" if mention.is_verb else "ADJECTIVE" if word.upos == "ADJ" else "NOUN"
    yield "tense", tense(word)
    yield "aspect", aspect(word)
    yield "polarity", "NEG" if mention.status is Status.NEGATED else "POS"
    if (modal := clauses.modal(word)) and tense(word) == "NONE":
        yield "modality", modal
