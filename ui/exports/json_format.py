"""JSON output, format 1. It holds every event of the stories chosen; the filters shape only `storyline`."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from typing import IO

from sqlalchemy import Connection

from newsline.db.queries.records import story_documents, story_mentions, story_relations, story_times
from newsline.db.queries.selection import Selection
from newsline.db.queries.stories import Story, list_stories
from newsline.db.queries.storylines import chosen_events, story_entries
from newsline.timeline.phrasing import edtf

Record = dict[str, object]
# In ASCII, so that it reads the same under any locale and holds nothing that a terminal would obey.
ENCODER = json.JSONEncoder(default=date.isoformat)


def write(connection: Connection, selection: Selection, out: IO[bytes]) -> None:
    """One record a line, one story in memory at a time."""
    shown = {story.id: [row.id for row in rows] for story, rows in chosen_events(connection, selection)}
    stories = list_stories(connection, selection.story)
    if selection.events is not None:  # to name events is to choose their stories
        stories = [story for story in stories if story.id in shown]
    out.write(b'{"format": 1')
    for name, records in (
        ("documents", _documents),
        ("times", _times),
        ("events", _events),
        ("relations", _relations),
    ):
        _write_list(out, name, (record for story in stories for record in records(connection, story.id)))
    _write_list(out, "stories", (_story(story, shown.get(story.id, [])) for story in stories))
    out.write(b"}\n")


def _write_list(out: IO[bytes], name: str, records: Iterable[Record]) -> None:
    out.write(f',\n"{name}": ['.encode())
    for number, record in enumerate(records):
        out.write((b",\n" if number else b"\n") + ENCODER.encode(record).encode())
    out.write(b"]")


def _documents(connection: Connection, story: str) -> Iterator[Record]:
    for row in story_documents(connection, story):
        yield {
            "id": row.id,
            "external_id": row.external_id,
            "title": row.title,
            "source": row.source,
            "url": row.url,
            "published": row.published_at or row.published,
            "published_from": row.published_from,
            "story": story,
            "copy_of": row.copy_of,
            "text": row.text,
        }


def _times(connection: Connection, story: str) -> Iterator[Record]:
    for row in story_times(connection, story):
        yield {
            "document": row.article_id,
            "start": row.start,
            "end": row.stop,
            "text": row.text,
            "type": row.type,
            "value": row.value,
            "mod": row.mod,
        }


def _events(connection: Connection, story: str) -> Iterator[Record]:
    mentions = defaultdict(list)
    for row in story_mentions(connection, story):
        mention = {
            "id": row.id,
            "document": row.article_id,
            "start": row.start,
            "end": row.stop,
            "text": row.text,
        }
        mentions[row.event_id].append(mention)
    for event in story_entries(connection, story):
        yield {
            "id": event.id,
            "story": story,
            "position": event.position,
            "label": event.label,
            "status": event.status,
            "earliest": event.days.earliest,
            "latest": event.days.latest,
            "precision": event.precision,
            "edtf": edtf(event.days),
            "basis": event.basis,
            "disputed": event.disputed,
            "sources": event.sources,
            "salience": event.salience,
            "thread": event.thread,
            "entities": event.entities,
            "hidden": event.hidden,
            "pinned": event.pinned,
            "verified": event.verified,
            "notes": event.notes,
            "best_mention": event.best and event.best.mention,
            "mentions": mentions[event.id],
        }


def _relations(connection: Connection, story: str) -> Iterator[Record]:
    for row in story_relations(connection, story):
        yield {
            "source": row.source_id,
            "target": row.target_id,
            "relation": row.relation,
            "basis": row.basis,
            "interval": row.interval,
            "causal": row.causal,
        }


def _story(story: Story, storyline: list[str]) -> Record:
    solver = {"status": story.solver_status, "gap": story.solver_gap}
    return {"id": story.id, "title": story.title, "storyline": storyline, "solver": solver}
