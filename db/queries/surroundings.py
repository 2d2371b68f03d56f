"""The events around a chosen one."""

from sqlalchemy import Connection, select, union

from newsline.db.queries.selection import SHORT_VIEW
from newsline.db.queries.storylines import BY_IMPORTANCE, Entry
from newsline.db.schema import EventRow, RelationRow
from newsline.timeline.events import EventId

LANDMARKS = 2  # key events on either side, which place it in the story


def events_around(connection: Connection, event: Entry, limit: int) -> list[EventId]:
    """Itself, the nearest key events, and its neighbours in the order ring by ring, the important first."""
    key = select(EventRow.id, EventRow.position).order_by(EventRow.position)
    key = key.where(EventRow.story_id == event.story, EventRow.rank < SHORT_VIEW, ~EventRow.hidden)
    landmarks = connection.execute(key).all()
    found = [
        event.id,
        *[id for id, position in landmarks if position < event.position][-LANDMARKS:],
        *[id for id, position in landmarks if position > event.position][:LANDMARKS],
    ]
    ring = [event.id]
    while ring and len(found) < limit:
        touching = union(
            select(RelationRow.target_id).where(RelationRow.source_id.in_(ring)),
            select(RelationRow.source_id).where(RelationRow.target_id.in_(ring)),
        )
        query = select(EventRow.id).where(
            EventRow.id.in_(touching), EventRow.id.not_in(found), ~EventRow.hidden
        )
        ring = list(connection.scalars(query.order_by(*BY_IMPORTANCE).limit(limit - len(found))))
        found += ring
    return found
