"""Which events to show or export. The command line, the app and every format share it."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, Connection, bindparam, exists, func, or_, select

from newsline.db.queries.lookup import find_events, search_key
from newsline.db.schema import ArticleRow, EntityNameRow, EventEntityRow, EventRow, MentionRow

SHORT_VIEW = 25
WORTH_A_ROW = or_(EventRow.pinned, EventRow.rank.is_not(None))  # these have an index of their own


@dataclass(frozen=True, slots=True)
class Selection:
    story: str | None = None  # an id or a title; None takes every story
    limit: int | None = SHORT_VIEW  # the rows a story; None takes every event
    about: str | None = None  # a person, an organisation or a place
    start: date | None = None  # an event is kept if it may have started between the two
    end: date | None = None
    text: str | None = None  # words of the label, in any order
    sources: tuple[str, ...] = ()
    statuses: tuple[str, ...] = ()
    hidden: bool = False  # also take what analysts have hidden
    events: tuple[str, ...] | None = None  # only these ids


def conditions(connection: Connection, selection: Selection) -> list[ColumnElement[bool]]:
    """The filters on `EventRow`, apart from the story and the limit."""
    found: list[ColumnElement[bool]] = [] if selection.hidden else [~EventRow.hidden]
    if selection.about:
        found.append(_about(connection, selection.about))
    if selection.start:
        found.append(EventRow.latest.is_(None) | (EventRow.latest >= selection.start))
    if selection.end:
        found.append(EventRow.earliest.is_(None) | (EventRow.earliest <= selection.end))
    for word in dict.fromkeys((selection.text or "").split()):
        # SQLite's LIKE ignores the case of ASCII by itself, many times faster than our lower() can.
        is_caseless = connection.dialect.name == "sqlite" and word.isascii()
        holds = EventRow.label.contains if is_caseless else EventRow.label.icontains
        found.append(holds(word, autoescape=True))
    if selection.sources:
        reports = select(MentionRow.id).join(ArticleRow).where(MentionRow.event_id == EventRow.id)
        named = func.lower(ArticleRow.source).in_([func.lower(name) for name in selection.sources])
        found.append(exists(reports.where(named)))
    if selection.statuses:
        found.append(EventRow.status.in_(selection.statuses))
    if selection.events is not None:
        # Written into the statement, since there may be more than a database takes as parameters.
        chosen = find_events(connection, selection.events)
        found.append(EventRow.id.in_(bindparam(None, chosen, literal_execute=True)))
    # Whoever looks for something in particular wants its lesser events too.
    is_particular = selection.about or selection.text or selection.statuses or selection.events
    if selection.limit is not None and not is_particular:
        found.append(WORTH_A_ROW)
    return found


def _about(connection: Connection, name: str) -> ColumnElement[bool]:
    """What is no entity, such as a ship or a law, is looked for in the labels."""
    entities = select(EntityNameRow.entity_id).where(EntityNameRow.key == search_key(name))
    events = select(EventEntityRow.event_id).where(EventEntityRow.entity_id.in_(entities))
    if connection.scalar(events.limit(1)) is None:
        return EventRow.label.icontains(name, autoescape=True)
    return EventRow.id.in_(events)
