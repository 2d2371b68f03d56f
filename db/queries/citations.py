"""The sentences that report an event."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, select

from newsline.db.bulk import batches
from newsline.db.schema import ArticleRow, MentionRow, SentenceRow
from newsline.timeline.analysis import MentionId
from newsline.timeline.articles import ArticleId
from newsline.timeline.events import EventId
from newsline.timeline.spans import Span


@dataclass(frozen=True, slots=True)
class Citation:
    mention: MentionId
    event: EventId
    article: ArticleId
    external_id: str
    title: str | None
    source: str | None
    url: str | None
    published: date | None
    copy_of: ArticleId | None
    sentence: str
    trigger: Span  # within the sentence


def cite_mentions(connection: Connection, mentions: Iterable[MentionId]) -> dict[MentionId, Citation]:
    return {
        c.mention: c for batch in batches(mentions) for c in _citations(connection, MentionRow.id.in_(batch))
    }


def cite_events(connection: Connection, events: Iterable[EventId]) -> dict[EventId, list[Citation]]:
    """Every mention of each event, by the day of publication. An event added by hand has none."""
    found: dict[EventId, list[Citation]] = {event: [] for event in events}
    for batch in batches(found):
        for citation in _citations(connection, MentionRow.event_id.in_(batch)):
            found[citation.event].append(citation)
    return found


def _citations(connection: Connection, condition: ColumnElement[bool]) -> list[Citation]:
    rows = connection.execute(_all_citations().where(condition))
    return [Citation(*row[:10], Span(*row[10:])) for row in rows]  # type: ignore[call-arg]


@cache
def _all_citations() -> Select[*tuple[Any, ...]]:
    """Building the query takes longer than running it."""
    return (
        select(
            *(
                MentionRow.id,
                MentionRow.event_id,
                MentionRow.article_id,
                ArticleRow.external_id,
                ArticleRow.title,
            ),
            *(ArticleRow.source, ArticleRow.url, ArticleRow.published, ArticleRow.copy_of, SentenceRow.text),
            *(MentionRow.start - SentenceRow.start, MentionRow.stop - SentenceRow.start),
        )
        .join_from(MentionRow, ArticleRow)
        .join(
            SentenceRow,
            (SentenceRow.article_id == MentionRow.article_id) & (SentenceRow.number == MentionRow.sentence),
        )
        .order_by(ArticleRow.published.nulls_last(), MentionRow.article_id, MentionRow.start)
    )
