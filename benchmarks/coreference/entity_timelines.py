"""SemEval-2015 task 4: the timeline of one entity, from a story that the product merges and orders."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.coreference.timeline_scores import Row, compare_timelines
from benchmarks.figures import Figure
from newsline.coref.entities import link_entities
from newsline.coref.entities.vocabulary import PLACE
from newsline.timeline.analysis import EventMention, Report, Role, Status
from newsline.timeline.coreference import Entity
from newsline.timeline.events import Event
from newsline.timeline.learning.awareness import awareness
from newsline.timeline.names import matches, name_key
from newsline.timeline.participants import EntityIndex
from newsline.timeline.spans import Span
from training.analysed import analysed, solved
from training.corpora.entity_timelines import TimelineDocument, gold_timelines, timeline_documents

TARGETS = {"A": (18, 30), "B": (29, 40)}


class Entry(NamedTuple):
    """A mention in one entity's timeline."""

    event: Event
    report: Report
    name: str


def run(corpora: Path, split: str) -> Iterator[Figure]:
    part = "corpus_1" if split == "test" else "trial_apple"
    documents = timeline_documents(corpora, part)
    gold = {
        target: [Row(int(position), anchor, tuple(mentions)) for position, anchor, *mentions in rows]
        for target, rows in gold_timelines(corpora, part).items()
    }
    for track, (must, aim) in TARGETS.items():
        entries = _entries(documents, list(gold), given_mentions=track == "B")
        strict, ours, baseline = (
            awareness(
                compare_timelines(_rows(entries[target], anchor), rows) for target, rows in gold.items()
            )
            for anchor in (_event_date, _event_or_publication_date, _publication_date)
        )
        name = f"SemEval-2015 {part}, Track {track}, F1"
        yield Figure(f"{name}, open dates as published", ours, must, aim, baseline, "publication dates")
        yield Figure(f"{name}, open dates left out", strict)


def _entries(
    documents: Sequence[TimelineDocument], targets: Sequence[str], *, given_mentions: bool
) -> dict[str, list[Entry]]:
    reports = [
        analysed(each.article, triggers=each.triggers if given_mentions else None) for each in documents
    ]
    entities = link_entities(reports)
    event_of = {key: event for event in solved(reports).events for key in event.mentions}
    index, target_of = EntityIndex(entities), {entity.name: _target(entity, targets) for entity in entities}
    entries = defaultdict(list)
    for document, report in zip(documents, reports, strict=True):
        for mention in report.analysis.mentions:
            named = {target_of[entity.name] for entity in _participants(report, mention, index)} - {None}
            if given_mentions and not named:
                # Each given mention is in some timeline: that of the nearest target named so far.
                sentence = report.analysis.sentences[mention.sentence]
                nearby = index.mentions(report.id, Span(0, sentence.end))
                nearby.sort(
                    key=lambda found: (
                        not sentence.overlaps(found[0]),
                        abs(found[0].start - mention.span.start),
                    )
                )
                named = {next(filter(None, (target_of[entity.name] for _, entity in nearby)), None)}
            if given_mentions or mention.status in (Status.HAPPENED, Status.PLANNED):
                entry = Entry(event_of[report.mention_id(mention)], report, document.name(mention.span))
                for target in filter(None, named):
                    entries[target].append(entry)
    return entries


def _target(entity: Entity, targets: Sequence[str]) -> str | None:
    """A maker's name also finds its products, but the task keeps "Apple" and "Apple TV" apart."""
    names = [entity.name, *entity.aliases]
    exact = [target for target in targets if name_key(target) in map(name_key, names)]
    fuller = [target for target in targets if " " in target and matches(names, target)]
    is_distinctive = entity.kind != PLACE and not name_key(entity.name).isalpha()
    shorter = [target for target in targets if is_distinctive and matches([target], entity.name)]
    return max(exact or fuller or shorter, key=len, default=None)


def _participants(report: Report, mention: EventMention, index: EntityIndex) -> Iterator[Entity]:
    """The task counts only who acts and who is acted on."""
    for argument in mention.arguments:
        if argument.role in (Role.AGENT, Role.PATIENT) or (
            argument.role == Role.OTHER and not mention.is_verb
        ):
            yield from index.within(report.id, argument.head)


def _event_date(entry: Entry) -> str | None:
    """The day, month or year that holds the event's range."""
    earliest, latest = entry.event.days.earliest, entry.event.days.latest
    if earliest is None or latest is None:
        return None
    return next(
        (str(earliest)[:size] for size in (10, 7, 4) if str(earliest)[:size] == str(latest)[:size]), None
    )


def _publication_date(entry: Entry) -> str | None:
    return str(entry.report.article.published)


def _event_or_publication_date(entry: Entry) -> str | None:
    """The task's format has no open ranges. This way of writing them did best on the trial corpus."""
    return _event_date(entry) or _publication_date(entry)


def _rows(entries: Sequence[Entry], anchor: Callable[[Entry], str | None]) -> list[Row]:
    """A row for each anchor. A mention without one is left out, as the task allows."""
    by_anchor = defaultdict(list)
    for entry in entries:
        if value := anchor(entry):
            by_anchor[value].append(entry.name)
    return [
        Row(position, value, tuple(by_anchor[value])) for position, value in enumerate(sorted(by_anchor), 1)
    ]
