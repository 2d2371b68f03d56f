"""Replacing stories. Those that trade articles are replaced together, so no state is ever half written."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import msgspec
from sqlalchemy import Connection, select, update

from newsline.db.articles import Member, digest, revisions
from newsline.db.bulk import Row, batches, delete_rows, insert_rows, rows_among, update_rows
from newsline.db.counters import STORY
from newsline.db.runs import record_changes
from newsline.db.schema import ArticleRow, DraftRow, MergeLinkRow, StoryRow
from newsline.db.writing.built import BuiltStory
from newsline.db.writing.entities import add_entities, clear_entities
from newsline.db.writing.events import rewrite_events, stored_events
from newsline.db.writing.ids import carry_ids
from newsline.db.writing.marks import apply_marks
from newsline.db.writing.mentions import add_readings, withdraw_readings
from newsline.timeline.articles import ArticleId
from newsline.timeline.changes import compare_events, reordered
from newsline.timeline.corrections.actions import Correction
from newsline.timeline.corrections.following import Revision
from newsline.timeline.drafts import Assembly, Draft


@dataclass(frozen=True, slots=True)
class NewStory:
    members: Sequence[Member]
    corrections: Sequence[Correction]
    fingerprint: str
    built: BuiltStory


def story_fingerprints(connection: Connection, stories: Collection[str] | None = None) -> dict[str, str]:
    query = select(StoryRow.id, StoryRow.fingerprint)
    return dict(
        connection.execute(query).all()
        if stories is None
        else rows_among(connection, query, StoryRow.id, stories)
    )


def stored_draft(connection: Connection, story: str) -> Draft:
    content = connection.execute(select(DraftRow.content).where(DraftRow.story_id == story)).scalar_one()
    return msgspec.msgpack.decode(content, type=Draft)


def replace_stories(
    connection: Connection,
    run: int,
    old: Collection[str],
    new: Sequence[NewStory],
    leaving: Collection[ArticleId] = (),
) -> list[str]:
    """Returns the new stories' ids. The articles in `leaving` were moved, and take no id with them."""
    query = select(ArticleRow.id, ArticleRow.story_id, ArticleRow.analysis_id).order_by(ArticleRow.id)
    shown = rows_among(connection, query, ArticleRow.story_id, old)
    members = {member.id: member for story in new for member in story.members}
    revised = revisions(connection, members)
    successors = {revision.earlier: revision.current for revision in revised}
    homes = {successors.get(row.id, row.id): row.story_id for row in shown}
    staying = {article: story for article, story in homes.items() if article not in leaving}
    ids = carry_ids(
        connection,
        STORY,
        [[member.id for member in story.members] for story in new],
        staying if set(staying.values()) == set(homes.values()) else homes,
        {row.story_id: row.id for row in shown},
    ).ids

    stored = stored_events(connection, old)
    for name in old:
        clear_entities(connection, name)
    for column in (DraftRow.story_id, MergeLinkRow.story_id):
        delete_rows(connection, column, old)
    delete_rows(connection, StoryRow.id, set(old).difference(ids))
    named = dict(zip(ids, new, strict=True))
    _write_stories(connection, run, named, old)
    assemblies = {name: story.built.assembly for name, story in named.items()}
    rewrite = rewrite_events(connection, stored, assemblies, revised)

    unchanged = {
        row.id for row in shown if row.id in members and members[row.id].analysis_id == row.analysis_id
    }
    withdraw_readings(connection, [row.id for row in shown if row.id not in unchanged])
    for batch in batches((member for member in members.values() if member.id not in unchanged), 100):
        add_readings(connection, [member.report() for member in batch], rewrite.homes)
    gone = [
        {"key": row.id, "story_id": None, "analysis_id": None, "copy_of": None}
        for row in shown
        if row.id not in members
    ]
    update_rows(connection, ArticleRow, gone)

    for name, story in named.items():
        if old or story.corrections:
            apply_marks(connection, name, story.corrections)
    record_changes(connection, run, compare_events(rewrite.before, rewrite.after, rewrite.lineage))
    return ids


def reassemble_story(
    connection: Connection,
    run: int,
    story: str,
    assembly: Assembly,
    revised: Sequence[Revision],
    leaving: Collection[str],
) -> None:
    """After a correction, which leaves the story's articles and its draft as they were."""
    totals = _totals(run, assembly)
    if (
        connection.scalar(select(StoryRow.entities_digest).where(StoryRow.id == story))
        != totals["entities_digest"]
    ):
        clear_entities(connection, story)
        add_entities(connection, {story: assembly.entities})
    connection.execute(update(StoryRow).where(StoryRow.id == story).values(totals))
    rewrite = rewrite_events(
        connection, stored_events(connection, [story]), {story: assembly}, revised, leaving
    )
    changes = [
        *compare_events(rewrite.before, rewrite.after, rewrite.lineage),
        *reordered(rewrite.before, rewrite.after),
    ]
    record_changes(connection, run, changes)


def _write_stories(
    connection: Connection, run: int, stories: Mapping[str, NewStory], old: Collection[str]
) -> None:
    rows = {name: _story_row(run, story) for name, story in stories.items()}
    update_rows(connection, StoryRow, [{"key": name, **row} for name, row in rows.items() if name in old])
    insert_rows(connection, StoryRow, ({"id": name, **row} for name, row in rows.items() if name not in old))
    built = {name: story.built for name, story in stories.items()}
    drafts = (
        {"story_id": name, "content": msgspec.msgpack.encode(each.draft)} for name, each in built.items()
    )
    insert_rows(connection, DraftRow, drafts)
    placements = [_placement(member, name) for name, story in stories.items() for member in story.members]
    update_rows(connection, ArticleRow, placements)
    add_entities(connection, {name: each.assembly.entities for name, each in built.items()})
    insert_rows(connection, MergeLinkRow, (row for name, each in built.items() for row in _links(name, each)))


def _story_row(run: int, story: NewStory) -> Row:
    days = [member.article.published for member in story.members if member.article.published]
    return {
        "fingerprint": story.fingerprint,
        "articles": len(story.members),
        "sources": len({member.copy_of or member.id for member in story.members}),
        "first_published": min(days, default=None),
        "last_published": max(days, default=None),
        "title": story.built.title,
        "drafted_title": story.built.title,
        **_totals(run, story.built.assembly),
    }


def _links(story: str, built: BuiltStory) -> Iterator[Row]:
    for number, link in enumerate(built.links):
        yield {
            "story_id": story,
            "number": number,
            "left_id": link.left,
            "right_id": link.right,
            "probability": link.probability,
            "merged": link.merged,
            "doubt": link.doubt,
            "reasons": [(reason.description, round(reason.weight, 3)) for reason in link.reasons],
        }


def _placement(member: Member, story: str) -> Row:
    return {
        "key": member.id,
        "story_id": story,
        "analysis_id": member.analysis_id,
        "copy_of": member.copy_of,
        "published": member.article.published,
        "published_at": member.article.published_at,
        "published_from": member.article.published_from,
    }


def _totals(run: int, assembly: Assembly) -> Mapping[str, object]:
    ordering = assembly.ordering
    return {
        "run_id": run,
        "entities_digest": digest(assembly.entities),
        "events": len(ordering.events),
        "disputes": sum(event.disputed for event in ordering.events),
        "solver_status": ordering.solver.status,
        "solver_gap": ordering.solver.gap,
    }
