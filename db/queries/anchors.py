"""The words and articles that a correction of an event, an entity or a story is tied to."""

from sqlalchemy import Connection, select

from newsline.db.queries.storylines import Entry
from newsline.db.schema import ArticleRow, EntityMentionRow, MentionRow, StoryRow
from newsline.db.writing.events import added_by_hand
from newsline.timeline.analysis import MentionId, mention_id
from newsline.timeline.corrections.actions import Anchors
from newsline.timeline.spans import Span


def event_anchors(connection: Connection, event: Entry) -> Anchors:
    """The best mention comes first, as the first anchor settles a tie."""
    mentions = connection.scalars(select(MentionRow.id).where(MentionRow.event_id == event.id))
    added = [member for member, home in added_by_hand(connection, [event.story]).items() if home == event.id]
    best = event.best and event.best.mention
    return tuple(sorted([*mentions, *added], key=lambda member: (member != best, member)))


def entity_mentions(connection: Connection, entity: str) -> dict[MentionId, str]:
    """With the words of each."""
    query = select(EntityMentionRow).where(EntityMentionRow.entity_id == entity)
    rows = connection.execute(query.order_by(EntityMentionRow.number)).all()
    articles = select(ArticleRow.id, ArticleRow.text).where(
        ArticleRow.id.in_(query.with_only_columns(EntityMentionRow.article_id))
    )
    texts = dict(connection.execute(articles).all())
    return {
        mention_id(row.article_id, Span(row.start, row.stop)): texts[row.article_id][row.start : row.stop]
        for row in rows
    }


def story_anchors(connection: Connection, story: str) -> Anchors:
    return tuple(
        connection.scalars(select(ArticleRow.id).where(ArticleRow.story_id == story).order_by(ArticleRow.id))
    )


def articles_titled(connection: Connection, title: str | None) -> Anchors:
    """Of the stories with exactly this title, but for those whose removal has begun."""
    query = select(ArticleRow.id).join(StoryRow, StoryRow.id == ArticleRow.story_id)
    return tuple(connection.scalars(query.where(StoryRow.title == title, ~ArticleRow.doomed)))


def with_copies(connection: Connection, story: str, articles: Anchors) -> Anchors:
    """The articles, and the copies of them in their story."""
    copies = select(ArticleRow.id).where(ArticleRow.story_id == story, ArticleRow.copy_of.in_(articles))
    return tuple(sorted({*articles, *connection.scalars(copies)}))
