"""What an analyst should look at in a story, the most consequential first.

An item leaves its list once it is corrected, or once its events are verified or hidden.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Row, Select, exists, func, select
from sqlalchemy.orm import aliased

from newsline.db.bulk import rows_among
from newsline.db.queries.merge_evidence import LEFT, LINKS, RIGHT
from newsline.db.queries.paging import count_rows
from newsline.db.queries.storylines import BY_IMPORTANCE
from newsline.db.schema import (
    CorrectionRow,
    DateEvidenceRow,
    EventCorrectionRow,
    EventRow,
    MentionRow,
    MergeLinkRow,
    RelationRow,
)
from newsline.timeline.analysis import ClaimKind
from newsline.timeline.corrections.actions import Action
from newsline.timeline.events import DateBasis, EventId

OTHER, LEADING = aliased(EventRow), aliased(EventRow)


class Concern(StrEnum):
    DISPUTES = "disputes"  # rows hold an event's id
    MERGES = "merges"  # rows of `MergeLinkRow`
    DUPLICATES = "duplicates"  # likewise
    DATES = "dates"  # an event's id
    ORDER = "order"  # rows of `RelationRow`


def count_concerns(connection: Connection, story: str) -> dict[Concern, int]:
    return {
        concern: count_rows(connection, concerns(connection, concern, story, None)) for concern in Concern
    }


def leading_concerns(connection: Connection, story: str, concern: Concern, ranks: int) -> Sequence[Row[Any]]:
    return connection.execute(concerns(connection, concern, story, ranks)).all()


def concerned_events(
    connection: Connection, story: str, concern: Concern, ranks: int | None
) -> list[EventId]:
    ends = {
        Concern.MERGES: (LEFT.event_id,),
        Concern.DUPLICATES: (LEFT.event_id, RIGHT.event_id),
        Concern.ORDER: (RelationRow.source_id, RelationRow.target_id),
    }.get(concern, (EventRow.id,))
    query = concerns(connection, concern, story, ranks).with_only_columns(*ends)
    return [event for row in connection.execute(query) for event in row]


def concerns(connection: Connection, concern: Concern, story: str, ranks: int | None) -> Select[Any]:
    """`ranks` keeps to what touches so many leading events. Every dispute is kept regardless."""
    unchecked = ~(EventRow.verified | EventRow.hidden)
    pair_unchecked = ~(EventRow.hidden | OTHER.hidden | (EventRow.verified & OTHER.verified))
    pair_weight = (EventRow.salience + OTHER.salience).desc()
    events = (
        select(EventRow.id).where(unchecked, EventRow.basis != DateBasis.ANALYST).order_by(*BY_IMPORTANCE)
    )
    links = LINKS.join(EventRow, EventRow.id == LEFT.event_id)
    if ranks is None:
        own = paired = EventRow.story_id == story
        merged = linked = MergeLinkRow.story_id == story
    else:
        leading = select(LEADING.id).where(LEADING.story_id == story, LEADING.rank < ranks)
        reports = select(MentionRow.id).where(MentionRow.event_id.in_(leading))
        own, merged = EventRow.id.in_(leading), MergeLinkRow.left_id.in_(reports)
        paired = RelationRow.source_id.in_(leading) | RelationRow.target_id.in_(leading)
        linked = merged | MergeLinkRow.right_id.in_(reports)
    match concern:
        case Concern.DISPUTES:
            return events.where(EventRow.story_id == story, EventRow.disputed)
        case Concern.DATES:
            overruled = (DateEvidenceRow.kind == ClaimKind.STATED) & ~DateEvidenceRow.accepted
            return events.where(
                own, ~EventRow.disputed, exists().where(DateEvidenceRow.event_id == EventRow.id, overruled)
            )
        case Concern.MERGES:
            links = links.where(merged, MergeLinkRow.merged, MergeLinkRow.doubt.is_not(None))
            links = links.where(LEFT.event_id == RIGHT.event_id, unchecked)
            links = links.where(MergeLinkRow.number.not_in(_ruled_on(connection, story, Action.MERGE)))
            # Each event's weakest link comes before any event's second.
            turn = func.row_number().over(
                partition_by=EventRow.id, order_by=(MergeLinkRow.probability, MergeLinkRow.number)
            )
            return links.order_by(turn, *BY_IMPORTANCE)
        case Concern.DUPLICATES:
            links = links.join(OTHER, OTHER.id == RIGHT.event_id)
            links = links.where(linked, ~MergeLinkRow.merged, LEFT.event_id != RIGHT.event_id, pair_unchecked)
            links = links.where(MergeLinkRow.number.not_in(_ruled_on(connection, story, Action.SPLIT)))
            return links.order_by(pair_weight, MergeLinkRow.number)
        case Concern.ORDER:
            relations = select(RelationRow).join(EventRow, EventRow.id == RelationRow.source_id)
            relations = relations.join(OTHER, OTHER.id == RelationRow.target_id)
            relations = relations.where(paired, RelationRow.overruled, pair_unchecked)
            return relations.order_by(pair_weight, RelationRow.source_id, RelationRow.number)


def _ruled_on(connection: Connection, story: str, action: Action) -> list[int]:
    """The links that run between the two sides of a merge, or of a split, that an analyst made."""
    in_force = select(EventCorrectionRow.correction_id).where(EventCorrectionRow.story_id == story)
    rulings = select(CorrectionRow.targets).where(
        CorrectionRow.action == action, CorrectionRow.id.in_(in_force)
    )
    sides = [(set(one), set(other)) for one, other in connection.scalars(rulings)]
    # A link has an end on each side, so the smaller side finds it.
    ends = {mention for pair in sides for mention in min(pair, key=len)}
    links = select(MergeLinkRow.number, MergeLinkRow.left_id, MergeLinkRow.right_id)
    return [
        number
        for column in (MergeLinkRow.left_id, MergeLinkRow.right_id)
        for number, *link in rows_among(connection, links, column, ends)
        if any(not (one.isdisjoint(link) or other.isdisjoint(link)) for one, other in sides)
    ]
