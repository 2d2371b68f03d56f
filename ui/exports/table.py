"""Events as the rows of a table, for every format that is one."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from newsline.db.queries.selection import Selection
from newsline.db.queries.stories import Story
from newsline.db.queries.storylines import Entry, storylines
from newsline.timeline.phrasing import describe_days, edtf


class TableRow(NamedTuple):
    story: str
    story_title: str
    event: str
    position: int
    when: str
    earliest: date | None
    latest: date | None
    edtf: str
    precision: str
    basis: str
    disputed: bool
    label: str
    status: str
    sources: int
    salience: float
    thread: str | None
    entities: str
    verified: bool
    hidden: bool
    notes: str
    # The best sentence, and the article that it stands in.
    sentence: str | None
    source: str | None
    published: date | None
    headline: str | None
    url: str | None
    article: str | None


def table_rows(connection: Connection, selection: Selection) -> Iterator[TableRow]:
    for storyline in storylines(connection, selection):
        yield from (table_row(storyline.story, event) for event in storyline.entries)


def table_row(story: Story, event: Entry) -> TableRow:
    best = event.best
    return TableRow(
        story=story.id,
        story_title=story.title,
        event=event.id,
        position=event.position,
        when=describe_days(event.days),
        earliest=event.days.earliest,
        latest=event.days.latest,
        edtf=edtf(event.days),
        precision=event.precision,
        basis=event.basis,
        disputed=event.disputed,
        label=event.label,
        status=event.status,
        sources=event.sources,
        salience=round(event.salience, 4),
        thread=event.thread,
        entities="; ".join(event.entities),
        verified=event.verified,
        hidden=event.hidden,
        notes="\n".join(event.notes),
        sentence=best.sentence if best else None,
        source=best.source if best else None,
        published=best.published if best else None,
        headline=best.title if best else None,
        url=best.url if best else None,
        article=best.external_id if best else None,
    )
