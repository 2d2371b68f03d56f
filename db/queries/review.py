"""What an analyst should look at in a story, the most consequential first.

An item leaves its list once it is corrected, or once its events are verified or hidden.
"""

from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Row, Select, exists, select
from sqlalchemy.orm import aliased

from newsline.db.queries.merge_evidence import LEFT, LINKS, RIGHT
from newsline.db.queries.paging import Page, count_rows, page_of
from newsline.db.queries.storylines import BY_IMPORTANCE
from newsline.db.schema import DateEvidenceRow, EventRow, MergeLinkRow, RelationRow
from newsline.timeline.analysis import ClaimKind
from newsline.timeline.events import DateBasis

OTHER = aliased(EventRow)


class Concern(StrEnum):
    DISPUTES = "disputes"  # rows hold an event's id
    MERGES = "merges"  # rows of `MergeLinkRow`
    DUPLICATES = "duplicates"  # likewise
    DATES = "dates"  # an event's id
    ORDER = "order"  # rows of `RelationRow`


def count_concerns(connection: Connection, story: str) -> dict[Concern, int]:
    return {concern: count_rows(connection, _query(concern, story)) for concern in Concern}


def concern_page(
    connection: Connection, story: str, concern: Concern, number: int, size: int, total: int
) -> Page[Row[Any]]:
    return page_of(connection, _query(concern, story), number, size, total)


def _query(concern: Concern, story: str) -> Select[Any]:
    unchecked = ~(EventRow.verified | EventRow.hidden)
    pair_unchecked = ~(EventRow.hidden | OTHER.hidden | (EventRow.verified & OTHER.verified))
    pair_weight = (EventRow.salience + OTHER.salience).desc()
    events = select(EventRow.id).order_by(*BY_IMPORTANCE)
    events = events.where(EventRow.story_id == story, unchecked, EventRow.basis != DateBasis.ANALYST)
    links = LINKS.join(EventRow, EventRow.id == LEFT.event_id).where(MergeLinkRow.story_id == story)
    match concern:
        case Concern.DISPUTES:
            return events.where(EventRow.disputed)
        case Concern.DATES:
            return events.where(
                ~EventRow.disputed,
                exists().where(
                    DateEvidenceRow.event_id == EventRow.id,
                    DateEvidenceRow.kind == ClaimKind.STATED,
                    ~DateEvidenceRow.accepted,
                ),
            )
        case Concern.MERGES:
            links = links.where(MergeLinkRow.merged, MergeLinkRow.doubt.is_not(None))
            links = links.where(LEFT.event_id == RIGHT.event_id, unchecked)
            return links.order_by(*BY_IMPORTANCE, MergeLinkRow.probability, MergeLinkRow.number)
        case Concern.DUPLICATES:
            links = links.join(OTHER, OTHER.id == RIGHT.event_id)
            links = links.where(~MergeLinkRow.merged, LEFT.event_id != RIGHT.event_id, pair_unchecked)
            return links.order_by(pair_weight, MergeLinkRow.number)
        case Concern.ORDER:
            relations = select(RelationRow).join(EventRow, EventRow.id == RelationRow.source_id)
            relations = relations.join(OTHER, OTHER.id == RelationRow.target_id)
            relations = relations.where(EventRow.story_id == story, RelationRow.overruled, pair_unchecked)
            return relations.order_by(pair_weight, RelationRow.source_id, RelationRow.number)
