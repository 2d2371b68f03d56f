"""What runs have changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import takewhile

from sqlalchemy import Connection, Row, func, select

from newsline.db.runs import RunKind
from newsline.db.schema import ChangeRow, CorrectionRow, EventRow, RunRow
from newsline.timeline.changes import Change, ChangeKind


@dataclass(frozen=True, slots=True)
class Run:
    id: int
    kind: str
    started_at: datetime
    finished_at: datetime | None


@dataclass(frozen=True, slots=True)
class ChangeReport:
    runs: list[int]
    counts: dict[ChangeKind, int]  # of all their changes, listed or not
    listed: list[Change]


def list_runs(connection: Connection) -> list[Run]:
    query = select(RunRow.id, RunRow.kind, RunRow.started_at, RunRow.finished_at).order_by(RunRow.id)
    return [Run(*row) for row in connection.execute(query)]


def unfinished_runs(connection: Connection) -> Sequence[Row[str, datetime, int, str, str]]:
    """Those that no later ingest has taken up, each with its correction if it is one."""
    ended = select(func.max(RunRow.id)).where(RunRow.kind == RunKind.INGEST, RunRow.finished_at.is_not(None))
    query = select(
        RunRow.kind, RunRow.started_at, RunRow.id.label("run"), CorrectionRow.id, CorrectionRow.description
    ).outerjoin_from(RunRow, CorrectionRow)
    query = query.where(RunRow.finished_at.is_(None), RunRow.id > func.coalesce(ended.scalar_subquery(), 0))
    return connection.execute(query.order_by(RunRow.id)).all()


def runs_asked_for(connection: Connection, since: int | date | None = None) -> list[int]:
    """Those after a run, or from the start of a day in UTC, or else the last ingest.

    The last ingest takes in the interrupted ones before it, whose work it took up.
    """
    runs = list_runs(connection)
    if isinstance(since, int):
        return [run.id for run in runs if run.id > since]
    if since is not None:
        return [run.id for run in runs if run.started_at.date() >= since]
    ingests = [run for run in reversed(runs) if run.kind == RunKind.INGEST]
    interrupted = takewhile(lambda run: run.finished_at is None, ingests[1:])
    return sorted(run.id for run in (*ingests[:1], *interrupted))


def count_changes(
    connection: Connection, runs: Sequence[int], story: str | None = None
) -> dict[ChangeKind, int]:
    query = select(ChangeRow.kind, func.count()).where(ChangeRow.run_id.in_(runs)).group_by(ChangeRow.kind)
    counts = dict(connection.execute(query.where(ChangeRow.story_id == story) if story else query).all())
    return {kind: counts[kind] for kind in ChangeKind if kind in counts}


def list_changes(
    connection: Connection, runs: Sequence[int], story: str | None = None, limit: int | None = None
) -> list[Change]:
    """The most consequential kind first, and of each kind the `limit` most salient events."""
    label = func.coalesce(EventRow.label, ChangeRow.label)
    query = (
        select(ChangeRow.event_id, ChangeRow.story_id, label, ChangeRow.detail)
        .outerjoin(EventRow, EventRow.id == ChangeRow.event_id)
        .where(ChangeRow.run_id.in_(runs), *([ChangeRow.story_id == story] if story else []))
        .order_by(EventRow.salience.desc().nulls_last(), ChangeRow.run_id, ChangeRow.number)
        .limit(limit)
    )
    return [
        Change(kind, *row)
        for kind in ChangeKind
        for row in connection.execute(query.where(ChangeRow.kind == kind))
    ]
