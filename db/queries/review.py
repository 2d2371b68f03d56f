"""What an analyst should look at in a story, the most consequential first.

An item leaves its list once it is corrected, or once its events are verified or hidden.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Row, Select, exists, select
from sqlalchemy.orm import aliased

from newsline.db.queries.merge_evidence import LEFT, LINKS, RIGHT
from newsline.db.queries.paging import count_rows
from newsline.db.queries.storylines import BY_IMPORTANCE
from newsline.db.schema import DateEvidenceRow, EventRow, MentionRow, MergeLinkRow, RelationRow
from newsline.timeline.analysis import ClaimKind
from newsline.timeline.events import DateBasis

OTHER, LEADING = aliased(EventRow), aliased(EventRow)


class Concern(StrEnum):
    DISPUTES = "disputes"  # rows hold an event's id
    MERGES = "merges"  # rows of `MergeLinkRow`
    DUPLICATES = "duplicates"  # likewise
    DATES = "dates"  # an event's id
    ORDER = "order"  # rows of `RelationRow`


def count_concerns(connection: Connection, story: str) -> dict[Concern, int]:
    return {concern: count_rows(connection, concerns(concern, story, None)) for concern in Concern}


def leading_concerns(connection: Connection, story: str, concern: Concern, ranks: int) -> Sequence[Row[Any]]:
    return connection.execute(concerns(concern, story, ranks)).all()


def concerns(concern: Concern, story: str, ranks: int | None) -> Select[Any]:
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
            return links.order_by(*BY_IMPORTANCE, MergeLinkRow.probability, MergeLinkRow.number)
        case Concern.DUPLICATES:
            links = links.join(OTHER, OTHER.id == RIGHT.event_id)
            links = links.where(linked, ~MergeLinkRow.merged, LEFT.event_id != RIGHT.event_id, pair_unchecked)
            return links.order_by(pair_weight, MergeLinkRow.number)
        case Concern.ORDER:
            relations = select(RelationRow).join(EventRow, EventRow.id == RelationRow.source_id)
            relations = relations.join(OTHER, OTHER.id == RelationRow.target_id)
            relations = relations.where(paired, RelationRow.overruled, pair_unchecked)
            return relations.order_by(pair_weight, RelationRow.source_id, RelationRow.number)
