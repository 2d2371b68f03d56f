"""An article with the events and times in it."""

from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from newsline.db.queries.paging import Page, page_of
from newsline.db.queries.stories import ARTICLE_COLUMNS, ListedArticle
from newsline.db.schema import ArticleRow, EventRow, MentionRow, SentenceRow, TimeRow
from newsline.timeline.articles import ArticleId
from newsline.timeline.days import DayRange
from newsline.timeline.events import EventId
from newsline.timeline.spans import Span


@dataclass(frozen=True, slots=True)
class Trigger:
    span: Span
    event: EventId
    label: str
    days: DayRange


@dataclass(frozen=True, slots=True)
class Stretch:
    """Some sentences of an article. Offsets count from the start of the article."""

    sentences: Page[Span]
    start: int
    text: str
    triggers: list[Trigger]
    leading: list[EventId]  # those of the triggers that are not hidden, the most salient first
    times: list[tuple[Span, DayRange]]


def listed_article(connection: Connection, article: ArticleId) -> ListedArticle | None:
    """None unless it is on show."""
    query = select(*ARTICLE_COLUMNS).where(ArticleRow.id == article, ArticleRow.story_id.is_not(None))
    row = connection.execute(query).first()
    return ListedArticle(*row) if row else None


def events_reported(connection: Connection, article: ArticleId) -> list[EventId]:
    """But for those that are hidden."""
    query = select(EventRow.id).join(MentionRow, MentionRow.event_id == EventRow.id)
    return list(connection.scalars(query.where(MentionRow.article_id == article, ~EventRow.hidden)))


def page_with(connection: Connection, article: ArticleId, offset: int, size: int) -> int:
    earlier = select(func.count()).where(SentenceRow.article_id == article, SentenceRow.stop <= offset)
    return (connection.scalar(earlier) or 0) // size + 1


def read_stretch(connection: Connection, article: ArticleId, number: int, size: int) -> Stretch:
    """The pages together hold the whole text, including what lies between sentences."""
    spans = select(SentenceRow.start, SentenceRow.stop).where(SentenceRow.article_id == article)
    page = page_of(connection, spans.order_by(SentenceRow.number), number, size)
    text = connection.scalar(select(ArticleRow.text).where(ArticleRow.id == article)) or ""
    start = page.items[0].start if page.skipped else 0
    stop = connection.scalar(spans.where(SentenceRow.number == page.skipped + size)) or len(text)
    mentions = connection.execute(
        select(MentionRow.start, MentionRow.stop, EventRow.id, EventRow.label, EventRow.hidden)
        .add_columns(EventRow.earliest, EventRow.latest)
        .join_from(MentionRow, EventRow, EventRow.id == MentionRow.event_id)
        .where(MentionRow.article_id == article, MentionRow.start.between(start, stop - 1))
        .order_by(EventRow.salience.desc(), EventRow.position)
    ).all()
    times = select(TimeRow.start, TimeRow.stop, TimeRow.earliest, TimeRow.latest)
    times = times.where(TimeRow.article_id == article, TimeRow.start.between(start, stop - 1))
    return Stretch(
        page.holding([Span(*row) for row in page.items]),
        start,
        text[start:stop],
        [Trigger(Span(m.start, m.stop), m.id, m.label, DayRange(m.earliest, m.latest)) for m in mentions],
        list(dict.fromkeys(m.id for m in mentions if not m.hidden)),
        [(Span(a, b), DayRange(first, last)) for a, b, first, last in connection.execute(times)],
    )
