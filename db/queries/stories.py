"""Stories, and the articles and entities in them."""

from dataclasses import dataclass, fields
from datetime import date

from sqlalchemy import Connection, func, select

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


def list_stories(connection: Connection, reference: str | None = None) -> list[Story]:
    """The largest first; or just the one that `reference` names."""
    query = select(*(getattr(StoryRow, field.name) for field in fields(Story)))
    if reference is not None:
        query = query.where(StoryRow.id == find_story(connection, reference))
    query = query.order_by(StoryRow.articles.desc(), func.length(StoryRow.id), StoryRow.id)
    return [Story(*row) for row in connection.execute(query)]


def list_articles(connection: Connection, story: str | None = None) -> list[ListedArticle]:
    query = select(*(getattr(ArticleRow, field.name) for field in fields(ListedArticle)))
    query = query.where(ArticleRow.story_id == story if story else ArticleRow.story_id.is_not(None))
    return [
        ListedArticle(*row)
        for row in connection.execute(query.order_by(ArticleRow.published.nulls_last(), ArticleRow.id))
    ]


def list_entities(connection: Connection, story: str) -> list[ListedEntity]:
    """The most mentioned first."""
    aliases: dict[str, set[str]] = {}
    names = (
        select(EntityNameRow.entity_id, EntityNameRow.name).join(EntityRow).where(EntityRow.story_id == story)
    )
    for entity, name in connection.execute(names):
        aliases.setdefault(entity, set()).add(name)
    query = select(EntityRow.id, EntityRow.name, EntityRow.kind, EntityRow.mentions).where(
        EntityRow.story_id == story
    )
    return [
        ListedEntity(id, name, kind, mentions, tuple(sorted(aliases.get(id, set()) - {name})))
        for id, name, kind, mentions in connection.execute(
            query.order_by(EntityRow.mentions.desc(), EntityRow.id)
        )
    ]
