"""The sentences that report an event."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, Connection, select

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
    query = (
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
        .where(condition)
        .order_by(ArticleRow.published.nulls_last(), MentionRow.article_id, MentionRow.start)
    )
    return [Citation(*row[:10], Span(*row[10:])) for row in connection.execute(query)]  # type: ignore[call-arg]
