"""Pages of stories, events, articles and entities."""

from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, func, or_, select, true

from newsline.db.queries.lookup import search_key
from newsline.db.queries.paging import Page, page_of, slice_of
from newsline.db.queries.selection import Selection, conditions
from newsline.db.queries.stories import (
    ARTICLE_COLUMNS,
    STORY_COLUMNS,
    ListedArticle,
    ListedEntity,
    Story,
    entities_by_mentions,
    with_aliases,
)
from newsline.db.queries.storylines import Entry, chosen_events, entries, storylines
from newsline.db.schema import ArticleRow, EntityNameRow, EntityRow, EventRow, StoryRow


class StoryOrder(StrEnum):
    LARGEST = "largest"
    LATEST = "latest"
    CHANGED = "changed"


def has_stories(connection: Connection) -> bool:
    return connection.scalar(select(StoryRow.id).limit(1)) is not None


def story_page(connection: Connection, text: str, order: StoryOrder, number: int, size: int) -> Page[Story]:
    first: dict[StoryOrder, list[ColumnElement[Any]]] = {
        StoryOrder.LATEST: [StoryRow.last_published.desc().nulls_last()],
        StoryOrder.CHANGED: [StoryRow.run_id.desc()],
    }
    query = select(*STORY_COLUMNS).order_by(*first.get(order, ()), StoryRow.articles.desc(), StoryRow.id)
    page = page_of(connection, query.where(_story_fits(text)) if text else query, number, size)
    return page.holding([Story(*row) for row in page.items])


def key_events_found(connection: Connection, text: str) -> list[str]:
    """The short views of the stories that `story_page` finds."""
    stories = connection.scalars(select(StoryRow.id).where(_story_fits(text))).all()
    return [row.id for id in stories for _, rows in chosen_events(connection, Selection(id)) for row in rows]


def _story_fits(text: str) -> ColumnElement[bool]:
    """`text` is words of the title, or the name of someone in the story."""
    naming = select(EntityRow.story_id).join(EntityNameRow).where(EntityNameRow.key == search_key(text))
    titled = and_(true(), *(StoryRow.title.icontains(word, autoescape=True) for word in text.split()))
    return titled | StoryRow.id.in_(naming)


def event_page(connection: Connection, selection: Selection, number: int, size: int) -> Page[Entry]:
    """The events that an export of the same selection of one story holds."""
    if selection.limit is not None:
        (storyline,) = storylines(connection, selection)
        return slice_of(storyline.entries, number, size)
    query = select(EventRow.id).where(
        EventRow.story_id == selection.story, *conditions(connection, selection)
    )
    page = page_of(connection, query.order_by(EventRow.position), number, size)
    found = entries(connection, [row.id for row in page.items])
    return page.holding([found[row.id] for row in page.items])


def article_page(
    connection: Connection, story: str, text: str, number: int, size: int
) -> Page[ListedArticle]:
    query = select(*ARTICLE_COLUMNS).where(ArticleRow.story_id == story)
    if text:
        searched = (ArticleRow.title, ArticleRow.source, ArticleRow.external_id, ArticleRow.text)
        query = query.where(or_(*(column.icontains(text, autoescape=True) for column in searched)))
    page = page_of(
        connection, query.order_by(ArticleRow.published.nulls_first(), ArticleRow.id), number, size
    )
    return page.holding([ListedArticle(*row) for row in page.items])


def openings(connection: Connection, articles: list[str], length: int) -> dict[str, str]:
    """The first words of each article."""
    query = select(ArticleRow.id, func.substr(ArticleRow.text, 1, length)).where(ArticleRow.id.in_(articles))
    return dict(connection.execute(query).all())


def entity_page(connection: Connection, story: str, text: str, number: int, size: int) -> Page[ListedEntity]:
    """The most mentioned first."""
    query = entities_by_mentions(story)
    if text:
        aliased = select(EntityNameRow.entity_id).where(EntityNameRow.key == search_key(text))
        query = query.where(EntityRow.name.icontains(text, autoescape=True) | EntityRow.id.in_(aliased))
    page = page_of(connection, query, number, size)
    return page.holding(with_aliases(connection, page.items))


def leading_names(connection: Connection, story: str, limit: int) -> list[str]:
    return [row.name for row in connection.execute(entities_by_mentions(story).limit(limit))]


def leading_sources(connection: Connection, story: str, limit: int) -> list[str]:
    query = select(ArticleRow.source).where(ArticleRow.story_id == story).group_by(ArticleRow.source)
    query = query.order_by(func.count().desc(), ArticleRow.source).limit(limit)
    return [source for source in connection.scalars(query) if source]
