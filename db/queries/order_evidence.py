"""Why one event comes before another."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from sqlalchemy import Connection, Row, exists, select

from newsline.db.queries.citations import Citation, cite_mentions
from newsline.db.queries.paging import Page, count_rows
from newsline.db.queries.storylines import BY_IMPORTANCE, Entry, entries
from newsline.db.schema import EventRow, OrderEvidenceRow, RelationRow
from newsline.timeline.analysis import Status
from newsline.timeline.articles import ArticleId
from newsline.timeline.corrections.following import article_of
from newsline.timeline.days import DayRange
from newsline.timeline.events import CorrectionId, Event, EventId, Order, OrderBasis, Relation
from newsline.timeline.spans import Span

HABIT = "prior"  # the kind of vote that comes from how such events usually follow one another


@dataclass(frozen=True, slots=True)
class Passage:
    """Where an article orders two events."""

    source: Citation
    target: Citation
    signal: Span | None


@dataclass(frozen=True, slots=True)
class Step:
    source: Entry
    target: Entry
    relation: Order
    basis: OrderBasis
    causal: bool = False
    overruled: bool = False
    correction: CorrectionId | None = None
    passage: Passage | None = None  # the weightiest
    articles: int = 0  # that say so


@dataclass(frozen=True, slots=True)
class Neighbours:
    before: Page[Step]
    after: Page[Step]


def neighbours(connection: Connection, event: EventId, limit: int) -> Neighbours:
    """The most important events that are ordered against this one directly."""
    pages = []
    for own, other in (
        (RelationRow.target_id, RelationRow.source_id),
        (RelationRow.source_id, RelationRow.target_id),
    ):
        query = select(RelationRow).join(EventRow, EventRow.id == other).where(own == event, ~EventRow.hidden)
        query = query.order_by(RelationRow.correction_id.is_(None), RelationRow.overruled, *BY_IMPORTANCE)
        rows = connection.execute(query.limit(limit)).all()
        # Counted from the index alone, so the hidden ones are among the rest.
        total = count_rows(connection, select(own).where(own == event)) if len(rows) == limit else len(rows)
        pages.append(Page(rows, 0, limit, total))
    before, after = pages
    steps = explain(connection, [*before.items, *after.items])
    return Neighbours(before.holding(steps[: len(before.items)]), after.holding(steps[len(before.items) :]))


def relations_among(
    connection: Connection, events: Collection[EventId], article: ArticleId | None = None
) -> list[Row[Any]]:
    """Rows of `RelationRow`, the overruled ones too. With `article`, those that it or an analyst gives."""
    query = select(RelationRow).where(RelationRow.source_id.in_(events), RelationRow.target_id.in_(events))
    if article:
        votes = exists().where(
            OrderEvidenceRow.source_id == RelationRow.source_id,
            OrderEvidenceRow.relation_number == RelationRow.number,
            OrderEvidenceRow.source_mention_id.startswith(f"{article}:"),
        )
        query = query.where(votes | RelationRow.correction_id.is_not(None))
    return list(connection.execute(query.order_by(RelationRow.source_id, RelationRow.number)))


def steps_along(connection: Connection, trail: Sequence[EventId]) -> list[Step]:
    """From each event to the next. Where no relation joins two, their dates order them."""
    joining = {
        frozenset((row.source_id, row.target_id)): row
        for row in relations_among(connection, trail)
        if not row.overruled
    }
    pairs = list(pairwise(trail))
    explained = iter(explain(connection, [joining[frozenset(p)] for p in pairs if frozenset(p) in joining]))
    events = entries(
        connection, [event for pair in pairs if frozenset(pair) not in joining for event in pair]
    )
    return [
        next(explained)
        if frozenset((one, other)) in joining
        else Step(events[one], events[other], Order.BEFORE, OrderBasis.ENTAILED)
        for one, other in pairs
    ]


def chain_between(connection: Connection, one: Entry, other: Entry) -> list[EventId] | None:
    """The events from the earlier of the two to the later, or None where nothing orders them."""
    from newsline.timeline.order import explain_order

    events = select(EventRow.id, EventRow.earliest, EventRow.latest)
    # Where the dates alone decide, as they do across stories, the rest of the story is not read.
    apart = one.story != other.story or not one.days.overlaps(other.days)
    events = events.where(EventRow.id.in_((one.id, other.id)) if apart else EventRow.story_id == one.story)
    ids = events.with_only_columns(EventRow.id)
    held = select(RelationRow.source_id, RelationRow.target_id, RelationRow.relation, RelationRow.basis)
    held = held.where(RelationRow.source_id.in_(ids), ~RelationRow.overruled)
    chain = explain_order(
        [Relation(a, b, Order(order), OrderBasis(basis)) for a, b, order, basis in connection.execute(held)],
        [
            Event(id, (), "", Status.HAPPENED, 0, days=DayRange(first, last))
            for id, first, last in connection.execute(events)
        ],
        one.id,
        other.id,
    )
    if chain is None:
        return None
    # An "equal" step may point either way.
    trail = [one.id if one.id in (chain[0].source, chain[0].target) else other.id]
    if len(chain) == 1:
        trail = [chain[0].source]
    for step in chain:
        trail.append(step.target if step.source == trail[-1] else step.source)
    return trail


def explain(connection: Connection, relations: Sequence[Row[Any]]) -> list[Step]:
    """From rows of `RelationRow`."""
    if not relations:
        return []
    votes: dict[tuple[str, int], list[Row[Any]]] = {(row.source_id, row.number): [] for row in relations}
    query = select(OrderEvidenceRow).where(
        OrderEvidenceRow.source_id.in_({source for source, _ in votes}),
        OrderEvidenceRow.relation_number.in_({number for _, number in votes}),
        OrderEvidenceRow.kind != HABIT,
    )
    query = query.order_by(OrderEvidenceRow.signal_start.is_(None), OrderEvidenceRow.weight.desc())
    for vote in connection.execute(query.order_by(OrderEvidenceRow.number)):
        votes.get((vote.source_id, vote.relation_number), []).append(vote)
    best = [cast[0] for cast in votes.values() if cast]
    citations = cite_mentions(
        connection, {m for v in best for m in (v.source_mention_id, v.target_mention_id)}
    )
    events = entries(
        connection, list({event for row in relations for event in (row.source_id, row.target_id)})
    )
    steps = []
    for row in relations:
        cast = votes[row.source_id, row.number]
        steps.append(
            Step(
                events[row.source_id],
                events[row.target_id],
                Order(row.relation),
                OrderBasis(row.basis),
                row.causal,
                row.overruled,
                row.correction_id,
                _passage(cast[0], citations) if cast else None,
                len({article_of(vote.source_mention_id) for vote in cast}),
            )
        )
    return steps


def _passage(vote: Row[Any], citations: dict[str, Citation]) -> Passage:
    signal = None if vote.signal_start is None else Span(vote.signal_start, vote.signal_stop)
    return Passage(citations[vote.source_mention_id], citations[vote.target_mention_id], signal)
