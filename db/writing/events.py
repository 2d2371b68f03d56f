"""Replacing stories' events, keeping their ids and writing only the rows that differ."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection, select

from newsline.db.bulk import Row, delete_rows, insert_rows, rows_among, update_rows
from newsline.db.counters import EVENT
from newsline.db.schema import ArticleRow, Base, CorrectionRow, EventCorrectionRow, EventRow, MentionRow
from newsline.db.writing.event_rows import DETAILS, StoryRows, layout
from newsline.db.writing.ids import carry_ids
from newsline.timeline.changes import EventState
from newsline.timeline.corrections.actions import Action
from newsline.timeline.corrections.following import Follower, Revision
from newsline.timeline.days import DayRange
from newsline.timeline.drafts import Assembly
from newsline.timeline.events import EventId
from newsline.timeline.lineage import Lineage


class StoredEvent(NamedTuple):
    """The columns that tell whether a row has to be written again, and what has changed."""

    id: EventId
    story_id: str
    position: int
    salience: float
    rank: int | None
    thread: str | None
    label: str
    status: str
    earliest: date | None
    latest: date | None
    disputed: bool
    sources: int
    digest: bytes


@dataclass(frozen=True, slots=True)
class StoredEvents:
    rows: dict[EventId, StoredEvent]
    homes: dict[str, EventId]  # of mentions, and of the corrections that added an event


@dataclass(frozen=True, slots=True)
class Rewrite:
    before: dict[EventId, EventState]
    after: dict[EventId, EventState]
    lineage: Lineage
    homes: dict[str, EventId]


def stored_events(connection: Connection, stories: Collection[str]) -> StoredEvents:
    events = select(*(getattr(EventRow, name) for name in StoredEvent._fields))
    mentions = select(MentionRow.id, MentionRow.event_id).join(ArticleRow)
    return StoredEvents(
        {
            row[0]: StoredEvent._make(row)
            for row in rows_among(connection, events, EventRow.story_id, stories)
        },
        dict(rows_among(connection, mentions, ArticleRow.story_id, stories))
        | added_by_hand(connection, stories),
    )


def added_by_hand(connection: Connection, stories: Collection[str]) -> dict[str, EventId]:
    query = select(EventCorrectionRow.correction_id, EventCorrectionRow.event_id).join(CorrectionRow)
    return dict(
        rows_among(
            connection, query.where(CorrectionRow.action == Action.ADD), EventCorrectionRow.story_id, stories
        )
    )


def rewrite_events(
    connection: Connection,
    stored: StoredEvents,
    assemblies: Mapping[str, Assembly],
    revisions: Sequence[Revision],
    leaving: Collection[str] = (),
) -> Rewrite:
    """The mentions in `leaving` are being split off, so the id stays with the others however few they are."""
    placed = [(story, event) for story, assembly in assemblies.items() for event in assembly.ordering.events]
    groups = [(*event.mentions, *assemblies[story].added.get(event.id, ())) for story, event in placed]
    follower = Follower({member for group in groups for member in group}, revisions)
    old_homes: dict[str, EventId] = {}
    old_members: dict[EventId, str] = {}
    for member, old in sorted(stored.homes.items()):
        followed = follower.follow(member)
        old_members.setdefault(old, followed or member)
        if followed:
            old_homes.setdefault(followed, old)
    # An event that is only being kept apart from another loses nothing.
    divided = {old for member, old in old_homes.items() if member not in leaving}
    leaving = [member for member in leaving if old_homes[member] in divided]
    staying = {member: old for member, old in old_homes.items() if member not in leaving}
    lineage = carry_ids(connection, EVENT, groups, staying, old_members)
    homes = {member: id for group, id in zip(groups, lineage.ids, strict=True) for member in group}
    lineage.parents.update((homes[member], old_homes[member]) for member in leaving)
    ids = {event.id: id for (_, event), id in zip(placed, lineage.ids, strict=True)}

    _write_rows(connection, stored, assemblies, ids, lineage.ended)
    moved = [
        {"key": mention, "event_id": homes[mention]}
        for mention, old in stored.homes.items()
        if homes.get(mention, old) != old
    ]
    update_rows(connection, MentionRow, moved)
    delete_rows(connection, EventCorrectionRow.story_id, {row.story_id for row in stored.rows.values()})
    insert_rows(connection, EventCorrectionRow, _correction_rows(assemblies, ids))

    days = cache(DayRange)
    before = {
        id: EventState(
            e.story_id, e.position, e.label, e.status, days(e.earliest, e.latest), e.disputed, e.sources
        )
        for id, e in stored.rows.items()
    }
    after = {
        ids[e.id]: EventState(story, e.position, e.label, e.status, e.days, e.disputed, e.sources)
        for story, e in placed
    }
    return Rewrite(before, after, lineage, homes)


def _write_rows(
    connection: Connection,
    stored: StoredEvents,
    assemblies: Mapping[str, Assembly],
    ids: Mapping[EventId, EventId],
    ended: Collection[EventId],
) -> None:
    added, changed, ranked, shifted = [], [], [], []
    details: dict[type[Base], list[Row]] = defaultdict(list)
    for story, assembly in assemblies.items():
        rows = StoryRows.of(story, assembly, ids)
        for event in assembly.ordering.events:
            old, digest = stored.rows.get(id := ids[event.id]), rows.digest(event)
            if old is not None and old.digest == digest:
                if (old.salience, old.rank, old.thread) != (event.salience, event.rank, event.thread):
                    ranked.append({"key": id, **layout(event)})
                elif old.position != event.position:  # most rows, and no index has to follow
                    shifted.append({"key": id, "position": event.position})
                continue
            own = rows.own(event, digest)
            if old is None:
                added.append(own)
            else:
                changed.append({"key": own.pop("id"), **own})
            for model, row in rows.details(event):
                details[model].append(row)
    for column in DETAILS:
        delete_rows(connection, column, [*ended, *(row["key"] for row in changed)])
    delete_rows(connection, EventRow.id, ended)
    insert_rows(connection, EventRow, added)
    for updated in (changed, ranked, shifted):
        update_rows(connection, EventRow, updated)
    for model, written in details.items():
        insert_rows(connection, model, written)


def _correction_rows(assemblies: Mapping[str, Assembly], ids: Mapping[EventId, EventId]) -> list[Row]:
    return [
        {
            "correction_id": correction,
            "event_id": ids[event],
            "story_id": story,
            "conflict": ", ".join(assembly.conflicts[correction])
            if correction in assembly.conflicts
            else None,
        }
        for story, assembly in assemblies.items()
        for correction, events in assembly.applied.items()
        for event in dict.fromkeys(events)
    ]
