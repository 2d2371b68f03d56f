"""The chosen events, each with all that was said of it, for the exports that cite their sources."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, func, select

from newsline.db.bulk import rows_among
from newsline.db.queries.citations import Citation, cite_events
from newsline.db.queries.selection import Selection
from newsline.db.queries.stories import Story
from newsline.db.queries.storylines import Entry, storylines
from newsline.db.schema import CorrectionRow, DateEvidenceRow, EventCorrectionRow, MentionRow, RunRow
from newsline.timeline.analysis import ClaimKind, MentionId
from newsline.timeline.corrections.actions import Action
from newsline.timeline.days import DayRange
from newsline.timeline.events import EventId

# These say nothing of what happened, or are shown in another way.
UNLISTED = (Action.NOTE, Action.PIN, Action.HIDE)


@dataclass(frozen=True, slots=True)
class GivenDate:
    days: DayRange
    citations: tuple[Citation, ...]


@dataclass(frozen=True, slots=True)
class Amendment:
    """A correction in force."""

    id: str
    author: str
    made_at: datetime
    description: str


@dataclass(frozen=True, slots=True)
class Account:
    entry: Entry
    citations: tuple[Citation, ...]  # by the day of publication
    status_from: Citation | None  # the last to give its status, where the best sentence gives another
    date_from: Citation | None  # one that states its date, the best sentence if that does
    rival_dates: tuple[GivenDate, ...]  # each side of a dispute; else the stated dates that were overruled
    amendments: tuple[Amendment, ...]


def accounts(connection: Connection, selection: Selection) -> Iterator[tuple[Story, list[Account]]]:
    for storyline in storylines(connection, selection):
        events = [entry.id for entry in storyline.entries]
        citations = cite_events(connection, events)
        told = select(MentionRow.id, MentionRow.status)
        statuses = {row.id: row.status for row in rows_among(connection, told, MentionRow.event_id, events)}
        stated = _stated_dates(connection, citations)
        amendments = _amendments(connection, events)
        yield (
            storyline.story,
            [
                Account(
                    entry,
                    tuple(citations[entry.id]),
                    _status_from(entry, citations[entry.id], statuses),
                    _date_from(entry, stated[entry.id, True]),
                    _rival_dates(entry, stated[entry.id, entry.disputed]),
                    tuple(amendments[entry.id]),
                )
                for entry in storyline.entries
            ],
        )


def event_classes(connection: Connection, entries: Sequence[Entry]) -> dict[EventId, str]:
    """TimeML's class of the best mention of each event that has one."""
    best = [entry.best.mention for entry in entries if entry.best]
    query = select(MentionRow.event_id, MentionRow.event_class)
    return {row.event_id: row.event_class for row in rows_among(connection, query, MentionRow.id, best)}


def lifetime(connection: Connection) -> tuple[datetime | None, datetime | None]:
    """When the first run and the last began. Exports are stamped with these, so that they repeat."""
    first, last = connection.execute(select(func.min(RunRow.started_at), func.max(RunRow.started_at))).one()
    return first, last


def _status_from(
    entry: Entry, citations: Sequence[Citation], statuses: dict[MentionId, str]
) -> Citation | None:
    if entry.best is None or statuses[entry.best.mention] == entry.status:
        return None
    return next((c for c in reversed(citations) if statuses[c.mention] == entry.status), None)


def _stated_dates(
    connection: Connection, citations: dict[EventId, list[Citation]]
) -> dict[tuple[EventId, bool], list[GivenDate]]:
    """By event, and by whether they were accepted."""
    cited = {citation.mention: citation for found in citations.values() for citation in found}
    stated = (
        select(DateEvidenceRow)
        .where(DateEvidenceRow.kind == ClaimKind.STATED)
        .order_by(DateEvidenceRow.earliest.nulls_first(), DateEvidenceRow.number)
    )
    sides = defaultdict(list)
    for row in rows_among(connection, stated, DateEvidenceRow.event_id, citations):
        sides[row.event_id, row.accepted, DayRange(row.earliest, row.latest)].append(cited[row.mention_id])
    found = defaultdict(list)
    for (event, accepted, days), given in sides.items():
        found[event, accepted].append(GivenDate(days, tuple(given)))
    return found


def _date_from(entry: Entry, accepted: Sequence[GivenDate]) -> Citation | None:
    if entry.disputed or not accepted:
        return None
    narrowest = min(accepted, key=lambda given: given.days.last - given.days.first)
    return min(narrowest.citations, key=lambda c: (c != entry.best, bool(c.copy_of), len(c.sentence)))


def _rival_dates(entry: Entry, dates: Sequence[GivenDate]) -> tuple[GivenDate, ...]:
    # "In April" takes no side between 20 and 21 April.
    at_odds = [one for one in dates if not all(one.days.overlaps(other.days) for other in dates)]
    return tuple(at_odds if entry.disputed and at_odds else dates)


def _amendments(connection: Connection, events: Sequence[EventId]) -> dict[EventId, list[Amendment]]:
    columns = (CorrectionRow.id, CorrectionRow.author, CorrectionRow.made_at, CorrectionRow.description)
    query = (
        select(EventCorrectionRow.event_id, *columns)
        .join(CorrectionRow)
        .where(EventCorrectionRow.conflict.is_(None), CorrectionRow.action.not_in(UNLISTED))
        .order_by(CorrectionRow.run_id)
    )
    found = defaultdict(list)
    for row in rows_among(connection, query, EventCorrectionRow.event_id, events):
        found[row.event_id].append(Amendment(row.id, row.author, row.made_at, row.description))
    return found
