"""An article with the events and times in it."""

from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from newsline.db.queries.listings import ARTICLE_COLUMNS
from newsline.db.queries.paging import Page, page_of
from newsline.db.queries.stories import ListedArticle
from newsline.db.schema import ArticleRow, MentionRow, SentenceRow, TimeRow
from newsline.timeline.articles import ArticleId
from newsline.timeline.days import DayRange
from newsline.timeline.events import EventId
from newsline.timeline.spans import Span


@dataclass(frozen=True, slots=True)
class Stretch:
    """Some sentences of an article. Offsets count from the start of the article."""

    sentences: Page[Span]
    start: int
    text: str
    triggers: list[tuple[Span, EventId]]
    times: list[tuple[Span, DayRange]]


def listed_article(connection: Connection, article: ArticleId) -> ListedArticle | None:
    """None unless it is on show."""
    query = select(*ARTICLE_COLUMNS).where(ArticleRow.id == article, ArticleRow.story_id.is_not(None))
    row = connection.execute(query).first()
    return ListedArticle(*row) if row else None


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
    mentions = select(MentionRow.start, MentionRow.stop, MentionRow.event_id).order_by(MentionRow.start)
    mentions = mentions.where(MentionRow.article_id == article, MentionRow.start.between(start, stop - 1))
    times = select(TimeRow.start, TimeRow.stop, TimeRow.earliest, TimeRow.latest)
    times = times.where(TimeRow.article_id == article, TimeRow.start.between(start, stop - 1))
    return Stretch(
        page.holding([Span(*row) for row in page.items]),
        start,
        text[start:stop],
        [(Span(a, b), event) for a, b, event in connection.execute(mentions)],
        [(Span(a, b), DayRange(first, last)) for a, b, first, last in connection.execute(times)],
    )
