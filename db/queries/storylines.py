"""The chosen events of stories, in order, each with its best sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import accumulate
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, select

from newsline.db.bulk import rows_among
from newsline.db.queries.citations import Citation, cite_mentions
from newsline.db.queries.lookup import find_event, find_events, find_story
from newsline.db.queries.selection import WORTH_A_ROW, Selection, conditions
from newsline.db.queries.stories import Story, count_events, list_stories
from newsline.db.schema import (
    CorrectionRow,
    EntityRow,
    EventCorrectionRow,
    EventEntityRow,
    EventRow,
    StoryRow,
)
from newsline.timeline.corrections.actions import Action
from newsline.timeline.days import DayRange
from newsline.timeline.events import EventId

BY_IMPORTANCE = (
    EventRow.pinned.desc(),
    EventRow.rank.nulls_last(),
    EventRow.salience.desc(),
    EventRow.position,
)


@dataclass(frozen=True, slots=True)
class Entry:
    """One row of a storyline."""

    id: EventId
    story: str
    position: int
    label: str
    status: str
    days: DayRange
    precision: str
    basis: str
    disputed: bool
    sources: int
    salience: float
    thread: str | None
    hidden: bool
    pinned: bool
    verified: bool
    entities: tuple[str, ...]
    notes: tuple[str, ...]
    best: Citation | None  # None for an event that was added by hand


@dataclass(frozen=True, slots=True)
class Storyline:
    story: Story
    entries: tuple[Entry, ...]


def storylines(connection: Connection, selection: Selection) -> Iterator[Storyline]:
    """The largest story first. Unless it was asked for by name, a story with no chosen event is left out."""
    for story, rows in chosen_events(connection, selection):
        yield Storyline(story, _entries(connection, rows))


def across_stories(connection: Connection, selection: Selection) -> list[Entry]:
    """One timeline of the `limit` most reported events. Each story keeps its order; dates interleave them."""
    query = select(EventRow, StoryRow.first_published).join(StoryRow)
    query = query.where(*conditions(connection, selection))
    if selection.story is not None:
        query = query.where(EventRow.story_id == find_story(connection, selection.story))
    query = query.order_by(
        EventRow.pinned.desc(), EventRow.sources.desc(), EventRow.salience.desc(), EventRow.id
    )
    rows = sorted(
        connection.execute(query.limit(selection.limit)), key=lambda row: (row.story_id, row.position)
    )
    reached: dict[str, date] = {}
    days = {}
    for row in rows:
        day = row.earliest or row.latest or row.first_published or date.min
        days[row.id] = reached[row.story_id] = max(day, reached.get(row.story_id, day))
    return sorted(_entries(connection, rows), key=lambda entry: days[entry.id])


def story_entries(connection: Connection, story: str) -> tuple[Entry, ...]:
    """Every event, hidden or not."""
    query = select(EventRow).where(EventRow.story_id == story).order_by(EventRow.position)
    return _entries(connection, connection.execute(query).all())


def chosen_events(connection: Connection, selection: Selection) -> Iterator[tuple[Story, list[Row[Any]]]]:
    """`storylines`, as bare rows of `EventRow`."""
    for story, filters in _stories_concerned(connection, selection):
        rows = _leading(connection, story.id, filters, selection.limit)
        rows.sort(key=lambda row: row.position)
        if rows or selection.story:
            yield story, rows


def holds_more(connection: Connection, selection: Selection, than: int) -> bool:
    sizes = (len(rows) for _, rows in chosen_events(connection, selection))
    return count_events(connection) > than and any(total > than for total in accumulate(sizes))


def entries(connection: Connection, events: Sequence[EventId]) -> dict[EventId, Entry]:
    rows = rows_among(connection, select(EventRow), EventRow.id, events)
    return {entry.id: entry for entry in _entries(connection, rows)}


def entry(connection: Connection, reference: str) -> Entry:
    event = find_event(connection, reference)
    return entries(connection, [event])[event]


def _stories_concerned(
    connection: Connection, selection: Selection
) -> Iterator[tuple[Story, list[ColumnElement[bool]]]]:
    """Each with its filters. A list of events is shared out, or every story's query would hold all of it."""
    stories = list_stories(connection, selection.story)
    if selection.events is not None and not selection.story:
        own: dict[str, list[EventId]] = {}
        homes, named = select(EventRow.story_id, EventRow.id), find_events(connection, selection.events)
        for home, event in rows_among(connection, homes, EventRow.id, named):
            own.setdefault(home, []).append(event)
        for story in stories:
            if story.id in own:
                yield story, conditions(connection, replace(selection, events=tuple(own[story.id])))
        return
    filters = conditions(connection, selection)
    if selection.about and not selection.story:
        concerned = set(connection.scalars(select(EventRow.story_id).where(*filters)))
        stories = [story for story in stories if story.id in concerned]
    yield from ((story, filters) for story in stories)


def _leading(
    connection: Connection, story: str, filters: list[ColumnElement[bool]], limit: int | None
) -> list[Row[Any]]:
    query = select(EventRow).where(EventRow.story_id == story, *filters)
    if limit is not None:
        query = query.order_by(*BY_IMPORTANCE).limit(limit)
        # What is worth a row sorts first, so a search reads the lesser events only if that leaves room.
        if not any(condition is WORTH_A_ROW for condition in filters):
            rows = list(connection.execute(query.where(WORTH_A_ROW)))
            if len(rows) == limit:
                return rows
    return list(connection.execute(query))


def _entries(connection: Connection, rows: Sequence[Row[*tuple[Any, ...]]]) -> tuple[Entry, ...]:
    citations = cite_mentions(connection, (row.best_mention_id for row in rows if row.best_mention_id))
    names: dict[EventId, list[str]] = {}
    notes: dict[EventId, list[str]] = {}
    named = select(EventEntityRow.event_id, EntityRow.name).join(EntityRow).order_by(EventEntityRow.number)
    noted = (
        select(EventCorrectionRow.event_id, CorrectionRow.text)
        .join(CorrectionRow)
        .order_by(CorrectionRow.run_id)
    )
    noted = noted.where(CorrectionRow.action == Action.NOTE)
    events = [row.id for row in rows]
    for event, name in rows_among(connection, named, EventEntityRow.event_id, events):
        names.setdefault(event, []).append(name)
    for event, note in rows_among(connection, noted, EventCorrectionRow.event_id, events):
        notes.setdefault(event, []).append(note)
    return tuple(
        Entry(
            id=row.id,
            story=row.story_id,
            position=row.position,
            label=row.label,
            status=row.status,
            days=DayRange(row.earliest, row.latest),
            precision=row.precision,
            basis=row.basis,
            disputed=row.disputed,
            sources=row.sources,
            salience=row.salience,
            thread=row.thread,
            hidden=row.hidden,
            pinned=row.pinned,
            verified=row.verified,
            entities=tuple(names.get(row.id, ())),
            notes=tuple(notes.get(row.id, ())),
            best=citations.get(row.best_mention_id),
        )
        for row in rows
    )
