"""The dates and orders that analysts' corrections set, on the mentions of each article."""

from dataclasses import dataclass, field

from sqlalchemy import Connection, select
from sqlalchemy.orm import aliased

from newsline.db.schema import ArticleRow, EventRow, MentionRow, RelationRow
from newsline.timeline.articles import ArticleId
from newsline.timeline.days import DayRange
from newsline.timeline.events import DateBasis, OrderBasis
from newsline.timeline.spans import Span


@dataclass(slots=True)
class Vouched:
    story: str
    days: dict[Span, DayRange] = field(default_factory=dict)
    orders: list[tuple[Span, Span]] = field(default_factory=list)  # the earlier trigger, then the later


def vouched(connection: Connection) -> dict[ArticleId, Vouched]:
    """Read from the stories as they stand, so what was undone or set aside is not here. Nor are copies."""
    found: dict[ArticleId, Vouched] = {}
    first, second = aliased(MentionRow), aliased(MentionRow)
    mentions = (
        select(first.article_id, ArticleRow.story_id, first.start, first.stop)
        .join(ArticleRow, ArticleRow.id == first.article_id)
        .where(ArticleRow.copy_of.is_(None))
        .order_by(first.article_id, first.start)
    )
    dated = (
        mentions.add_columns(EventRow.earliest, EventRow.latest)
        .join(EventRow, EventRow.id == first.event_id)
        .where(EventRow.basis == DateBasis.ANALYST)
    )
    for article, story, start, stop, earliest, latest in connection.execute(dated):
        found.setdefault(article, Vouched(story)).days[Span(start, stop)] = DayRange(earliest, latest)
    ordered = (
        mentions.add_columns(second.start, second.stop)
        .join(RelationRow, RelationRow.source_id == first.event_id)
        .join(second, (second.event_id == RelationRow.target_id) & (second.article_id == first.article_id))
        .where(RelationRow.basis == OrderBasis.ANALYST, RelationRow.relation == "before")
        .order_by(second.start)
    )
    for article, story, start, stop, *later in connection.execute(ordered):
        found.setdefault(article, Vouched(story)).orders.append((Span(start, stop), Span(*later)))
    return found
