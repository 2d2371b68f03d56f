"""From a story's merged mentions and its corrections to its ordered, ranked events."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from newsline.timeline.analysis import MentionId, Report, Status
from newsline.timeline.coreference import Entity
from newsline.timeline.corrections.actions import EVENT_MARKS, ON_EVENTS, Action, Correction
from newsline.timeline.corrections.clusters import Conflicts, correct_clusters
from newsline.timeline.corrections.entities import correct_entities
from newsline.timeline.corrections.following import Follower, Revision, article_of, up_to_date
from newsline.timeline.corrections.partition import Partition
from newsline.timeline.drafts import Assembly, Draft
from newsline.timeline.events import (
    CorrectionId,
    DateBasis,
    DateConstraint,
    Event,
    EventId,
    OrderConstraint,
    Ordering,
)
from newsline.timeline.merging import build_events
from newsline.timeline.order import ConflictingCorrections, order_events
from newsline.timeline.storyline import rank_events

CONSTRAINING = (ON_EVENTS - EVENT_MARKS) | {Action.ADD}


def assemble(
    draft: Draft, reports: Sequence[Report], corrections: Sequence[Correction], revisions: Sequence[Revision]
) -> Assembly:
    """Corrections come oldest first. Of those that cannot hold together, the newest is set aside."""
    entities = correct_entities(draft.entities, reports, corrections, revisions)
    added = {c.id: c for c in corrections if c.action is Action.ADD}
    partition = Partition([*(event.mentions for event in draft.events), *([member] for member in added)])
    constraining = up_to_date(
        [
            replace(c, targets=((c.id,),)) if c.id in added else c
            for c in corrections
            if c.action in CONSTRAINING
        ],
        Follower(partition.homes, revisions),
    )
    conflicts = correct_clusters(partition, constraining)

    clusters = {
        number: tuple(sorted(group.difference(added))) for number, group in enumerate(partition.groups)
    }
    ids = {number: min(clusters[number] or group) for number, group in enumerate(partition.groups) if group}
    events = {event.id: event for event in _events(draft, clusters.values(), reports, entities)}
    for by_hand in sorted(added.keys() & ids.values()):
        events[by_hand] = Event(by_hand, (), added[by_hand].text, Status.HAPPENED, sources=0)

    applied = {
        c.id: tuple(ids[group] for anchors in c.targets if (group := partition.find(anchors)) is not None)
        for c in constraining
    }
    for correction in constraining:
        if correction.action is Action.STATUS:
            (event,) = applied[correction.id]
            events[event] = events[event]._replace(status=Status(correction.text))

    ordering = _order(list(events.values()), reports, constraining, applied, conflicts)
    vouched = tuple(e if e.mentions else e._replace(basis=DateBasis.ANALYST) for e in ordering.events)
    ranked = rank_events(replace(ordering, events=vouched), reports)
    additions = {
        applied[c][0]: tuple(other for other in added if applied[other] == applied[c]) for c in added
    }
    return Assembly(ranked, entities, additions, applied, conflicts)


def _events(
    draft: Draft,
    clusters: Iterable[tuple[MentionId, ...]],
    reports: Sequence[Report],
    entities: tuple[Entity, ...],
) -> list[Event]:
    """As drafted, but for those whose mentions were corrected, or an entity in one of their articles."""
    renamed = {article for entity in {*entities} ^ {*draft.entities} for article, _ in entity.mentions}
    drafted = {
        event.mentions: event
        for event in draft.events
        if not renamed or renamed.isdisjoint(map(article_of, event.mentions))
    }
    kept, changed = [], []
    for cluster in filter(None, clusters):
        if event := drafted.get(cluster):
            kept.append(event)
        else:
            changed.append(cluster)
    if not changed:
        return kept
    articles = {article_of(mention) for cluster in changed for mention in cluster}
    return kept + build_events(changed, [report for report in reports if report.id in articles], entities)


def _order(
    events: Sequence[Event],
    reports: Sequence[Report],
    corrections: Sequence[Correction],
    applied: Mapping[CorrectionId, tuple[EventId, ...]],
    conflicts: Conflicts,
) -> Ordering:
    """Adds what it sets aside to `conflicts`."""
    constraints: dict[CorrectionId, DateConstraint | OrderConstraint] = {}
    for correction in corrections:
        targets = applied[correction.id]
        if correction.days:
            constraints[correction.id] = DateConstraint(correction.id, targets[0], correction.days)
        elif correction.action is Action.BEFORE and correction.id not in conflicts:
            constraints[correction.id] = OrderConstraint(correction.id, targets[0], targets[1])
    while True:
        try:
            return order_events(events, reports, list(constraints.values()))
        except ConflictingCorrections as conflict:
            *others, newest = (name for name in constraints if name in conflict.corrections)
            conflicts[newest] = tuple(others)
            del constraints[newest]
