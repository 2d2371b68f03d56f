"""Ingests, corrections and removals, and what each changed."""

from collections.abc import Iterable
from datetime import UTC, datetime
from enum import StrEnum

from sqlalchemy import Connection, Row, func, insert, select, update

from newsline.db.bulk import insert_rows
from newsline.db.counters import advance_counter
from newsline.db.schema import ChangeRow, CorrectionRow, RunRow
from newsline.timeline.changes import Change


class RunKind(StrEnum):
    INGEST = "ingest"
    CORRECTION = "correction"
    REMOVAL = "removal"


def start_run(connection: Connection, kind: RunKind) -> int:
    run = advance_counter(connection, "runs")
    connection.execute(insert(RunRow).values(id=run, kind=kind, started_at=datetime.now(UTC)))
    return run


def finish_run(connection: Connection, run: int) -> None:
    connection.execute(update(RunRow).where(RunRow.id == run).values(finished_at=datetime.now(UTC)))


def interrupted_correction(connection: Connection) -> Row[str, int, str] | None:
    """The id, run and description of the last correction, if it is stored and its run has not ended."""
    last = select(func.max(CorrectionRow.run_id)).scalar_subquery()
    query = select(CorrectionRow.id, CorrectionRow.run_id, CorrectionRow.description).join(RunRow)
    return connection.execute(query.where(RunRow.id == last, RunRow.finished_at.is_(None))).first()


def record_changes(connection: Connection, run: int, changes: Iterable[Change]) -> None:
    last = connection.scalar(select(func.max(ChangeRow.number)).where(ChangeRow.run_id == run)) or 0
    rows = (
        {
            "run_id": run,
            "number": number,
            "kind": change.kind.value,
            "event_id": change.event,
            "story_id": change.story,
            "label": change.label,
            "detail": change.detail,
        }
        for number, change in enumerate(changes, last + 1)
    )
    insert_rows(connection, ChangeRow, rows)
