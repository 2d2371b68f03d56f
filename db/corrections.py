"""The log of corrections."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, insert, select

from newsline.db.articles import stories_of
from newsline.db.counters import CORRECTION, advance_counter
from newsline.db.schema import CorrectionRow, EventCorrectionRow
from newsline.timeline.corrections.actions import ON_EVENTS, Action, Anchors, Correction
from newsline.timeline.corrections.following import article_of
from newsline.timeline.corrections.stories import by_story
from newsline.timeline.days import DayRange
from newsline.timeline.events import CorrectionId, EventId


@dataclass(frozen=True, slots=True)
class Statement:
    """A correction before it has an id."""

    action: Action
    description: str
    targets: tuple[Anchors, ...] = ()
    text: str = ""
    days: DayRange | None = None
    undoes: CorrectionId | None = None


@dataclass(frozen=True, slots=True)
class LogEntry:
    id: CorrectionId
    action: Action
    description: str
    author: str
    made_at: datetime
    run: int
    events: tuple[EventId, ...]  # that it bears on today
    undone_by: CorrectionId | None
    conflict: str | None

    @property
    def state(self) -> str:
        if self.undone_by:
            return f"undone by {self.undone_by}"
        if self.conflict is not None:
            return f"set aside: contradicts {self.conflict}"
        return "dormant: its words are gone" if self.action in ON_EVENTS and not self.events else "in force"


def append_correction(connection: Connection, statement: Statement, author: str, run: int) -> CorrectionId:
    name = f"{CORRECTION}{advance_counter(connection, CORRECTION)}"
    days = statement.days or DayRange()
    values = {
        "id": name,
        "run_id": run,
        "action": statement.action.value,
        "author": author,
        "made_at": datetime.now(UTC),
        "undoes": statement.undoes,
        "earliest": days.earliest,
        "latest": days.latest,
        "text": statement.text,
        "description": statement.description,
        "targets": statement.targets,
    }
    connection.execute(insert(CorrectionRow), values)
    return name


def corrections_in_force(connection: Connection) -> list[Correction]:
    """Oldest first."""
    rows = connection.execute(select(CorrectionRow).order_by(CorrectionRow.run_id)).all()
    undone = {row.undoes for row in rows}
    return [
        Correction(
            row.id,
            Action(row.action),
            tuple(map(tuple, row.targets)),
            row.text,
            DayRange(row.earliest, row.latest) if row.earliest or row.latest else None,
        )
        for row in rows
        if row.id not in undone and not row.undoes
    ]


def corrections_by_story(connection: Connection) -> dict[str, list[Correction]]:
    """Those in force, by the stored story that they bear on."""
    corrections = corrections_in_force(connection)
    articles = {article_of(anchor) for c in corrections for anchors in c.targets for anchor in anchors}
    return by_story(corrections, stories_of(connection, articles))


def correction_log(connection: Connection) -> list[LogEntry]:
    """Every correction ever made, oldest first."""
    events: dict[str, list[EventId]] = {}
    conflicts = {}
    for link in connection.execute(select(EventCorrectionRow).order_by(EventCorrectionRow.event_id)):
        events.setdefault(link.correction_id, []).append(link.event_id)
        conflicts[link.correction_id] = link.conflict
    rows = connection.execute(select(CorrectionRow).order_by(CorrectionRow.run_id)).all()
    undone = {row.undoes: row.id for row in rows}
    return [
        LogEntry(
            row.id,
            Action(row.action),
            row.description,
            row.author,
            row.made_at,
            row.run_id,
            tuple(events.get(row.id, ())),
            undone.get(row.id),
            conflicts.get(row.id),
        )
        for row in rows
    ]
