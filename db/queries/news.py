"""What some runs brought, story by story."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, Exists, func, select, tuple_
from sqlalchemy.orm import aliased

from newsline.db.queries.changes import count_changes
from newsline.db.queries.paging import Page, page_of
from newsline.db.queries.stories import STORY_COLUMNS, Story
from newsline.db.schema import ChangeRow, EventRow, StoryRow
from newsline.timeline.changes import Change, ChangeKind

OWN = aliased(ChangeRow)


@dataclass(frozen=True, slots=True)
class News:
    counts: dict[ChangeKind, int]
    is_new: bool = False  # the story began with these runs; its changes are then not counted


def changed_stories(connection: Connection, runs: Sequence[int], number: int, size: int) -> Page[Story]:
    query = select(*STORY_COLUMNS).where(_touched(runs)).order_by(StoryRow.articles.desc(), StoryRow.id)
    page = page_of(connection, query, number, size)
    return page.holding([Story(*row) for row in page.items])


def story_news(connection: Connection, runs: Sequence[int], stories: Sequence[str]) -> dict[str, News]:
    """Leaves out the stories that the runs did not change."""
    first = select(func.min(ChangeRow.run_id)).where(ChangeRow.story_id == StoryRow.id).scalar_subquery()
    query = select(StoryRow.id, first).where(StoryRow.id.in_(stories), _touched(runs))
    return {
        story: News({}, is_new=True) if began in runs else News(count_changes(connection, runs, story))
        for story, began in connection.execute(query).all()
    }


def change_page(
    connection: Connection,
    runs: Sequence[int],
    story: str,
    kind: ChangeKind,
    number: int,
    size: int,
    total: int,
) -> Page[Change]:
    """The most salient events first."""
    # Asked for whole rows, SQLite would pass over the story's index and read each run's changes whole.
    found = select(OWN.run_id, OWN.number).where(
        OWN.story_id == story, OWN.run_id.in_(runs), OWN.kind == kind
    )
    query = (
        select(ChangeRow.event_id, func.coalesce(EventRow.label, ChangeRow.label), ChangeRow.detail)
        .outerjoin(EventRow, EventRow.id == ChangeRow.event_id)
        .where(tuple_(ChangeRow.run_id, ChangeRow.number).in_(found))
        .order_by(EventRow.salience.desc().nulls_last(), ChangeRow.run_id, ChangeRow.number)
    )
    page = page_of(connection, query, number, size, total)
    return page.holding([Change(kind, event, story, label, detail) for event, label, detail in page.items])


def changed_events(
    connection: Connection, runs: Sequence[int], story: str | None = None, kind: ChangeKind | None = None
) -> list[str]:
    """Those that are still there, and not hidden."""
    query = select(EventRow.id).join(ChangeRow, ChangeRow.event_id == EventRow.id)
    query = query.where(ChangeRow.run_id.in_(runs), ~EventRow.hidden)
    query = query.where(ChangeRow.story_id == story) if story else query
    return list(connection.scalars(query.where(ChangeRow.kind == kind) if kind else query))


def _touched(runs: Sequence[int]) -> Exists:
    # With "SELECT *", SQLite would pass over the story's index and read each run's changes whole.
    return (
        select(ChangeRow.run_id).where(ChangeRow.story_id == StoryRow.id, ChangeRow.run_id.in_(runs)).exists()
    )
