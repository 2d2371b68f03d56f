"""Stories, and the articles and entities in them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import date

from sqlalchemy import Connection, Row, Select, func, select

from newsline.db.bulk import rows_among
from newsline.db.queries.lookup import find_story
from newsline.db.schema import ArticleRow, EntityNameRow, EntityRow, StoryRow
from newsline.timeline.articles import ArticleId


@dataclass(frozen=True, slots=True)
class Story:
    id: str
    title: str
    articles: int
    sources: int
    events: int
    disputes: int
    first_published: date | None
    last_published: date | None
    solver_status: str
    solver_gap: float
    run_id: int  # the last run that rebuilt it


@dataclass(frozen=True, slots=True)
class ListedArticle:
    id: ArticleId
    story_id: str
    external_id: str
    title: str | None
    source: str | None
    url: str | None
    published: date | None
    published_at: str | None
    published_from: str | None
    copy_of: ArticleId | None


@dataclass(frozen=True, slots=True)
class ListedEntity:
    id: str
    name: str
    kind: str
    mentions: int
    aliases: tuple[str, ...]


STORY_COLUMNS = tuple(getattr(StoryRow, field.name) for field in fields(Story))
ARTICLE_COLUMNS = tuple(getattr(ArticleRow, field.name) for field in fields(ListedArticle))


def list_stories(connection: Connection, reference: str | None = None) -> list[Story]:
    """The largest first; or just the one that `reference` names."""
    query = select(*STORY_COLUMNS)
    if reference is not None:
        query = query.where(StoryRow.id == find_story(connection, reference))
    query = query.order_by(StoryRow.articles.desc(), func.length(StoryRow.id), StoryRow.id)
    return [Story(*row) for row in connection.execute(query)]


def count_events(connection: Connection) -> int:
    return connection.scalar(select(func.sum(StoryRow.events))) or 0


def list_articles(connection: Connection, story: str | None = None) -> list[ListedArticle]:
    query = select(*ARTICLE_COLUMNS)
    query = query.where(ArticleRow.story_id == story if story else ArticleRow.story_id.is_not(None))
    return [
        ListedArticle(*row)
        for row in connection.execute(query.order_by(ArticleRow.published.nulls_last(), ArticleRow.id))
    ]


def list_entities(connection: Connection, story: str) -> list[ListedEntity]:
    return with_aliases(connection, connection.execute(entities_by_mentions(story)).all())


def entities_by_mentions(story: str) -> Select[str, str, str, int]:
    query = select(EntityRow.id, EntityRow.name, EntityRow.kind, EntityRow.mentions)
    return query.where(EntityRow.story_id == story).order_by(EntityRow.mentions.desc(), EntityRow.id)


def with_aliases(connection: Connection, rows: Sequence[Row[str, str, str, int]]) -> list[ListedEntity]:
    aliases: dict[str, set[str]] = {row.id: set() for row in rows}
    names = select(EntityNameRow.entity_id, EntityNameRow.name)
    for entity, name in rows_among(connection, names, EntityNameRow.entity_id, aliases):
        aliases[entity].add(name)
    return [
        ListedEntity(id, name, kind, mentions, tuple(sorted(aliases[id] - {name})))
        for id, name, kind, mentions in rows
    ]
