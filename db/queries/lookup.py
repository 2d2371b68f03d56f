"""From what a person types to an id."""

from collections.abc import Collection

from sqlalchemy import Connection, Row, func, select

from newsline.db.articles import digest
from newsline.db.bulk import rows_among
from newsline.db.schema import ArticleRow, EntityNameRow, EntityRow, EventRow, RetiredIdRow, StoryRow
from newsline.timeline.articles import ArticleId
from newsline.timeline.errors import NewslineError
from newsline.timeline.events import EventId
from newsline.timeline.names import name_key

CANDIDATES_NAMED = 8


def find_event(connection: Connection, reference: str) -> EventId:
    """The id of an event that was merged leads to the event that took it in."""
    found = _current(connection, EventRow, reference)
    if found is None:
        raise NewslineError(f'There is no event "{reference}". `newsline show --all` lists the events\' ids.')
    return found


def find_events(connection: Connection, references: Collection[str]) -> list[EventId]:
    current = {row.id for row in rows_among(connection, select(EventRow.id), EventRow.id, references)}
    return [name if name in current else find_event(connection, name) for name in references]


def find_story(connection: Connection, reference: str) -> str:
    """By its id, its title, or words that only its title holds."""
    if found := _current(connection, StoryRow, reference):
        return found
    stories = select(StoryRow.id, StoryRow.title).order_by(StoryRow.articles.desc(), StoryRow.id)
    for matches in (
        StoryRow.title == reference,
        func.lower(StoryRow.title) == func.lower(reference),
        StoryRow.title.icontains(reference, autoescape=True),
    ):
        if rows := connection.execute(stories.where(matches)).all():
            return _only(list(rows), reference, "stories")
    raise NewslineError(f'There is no story "{reference}". `newsline stories` lists them.')


def find_article(connection: Connection, reference: str) -> ArticleId:
    """The current version, by its id, the input's own id or its address."""
    articles = select(ArticleRow.id, func.coalesce(ArticleRow.title, ArticleRow.source, "untitled"))
    version = connection.scalar(select(ArticleRow.replaced_by).where(ArticleRow.id == reference)) or reference
    for matches in (
        ArticleRow.id == version,
        (ArticleRow.external_id == reference) | (ArticleRow.url == reference),
    ):
        if rows := connection.execute(
            articles.where(matches, ArticleRow.replaced_by.is_(None)).order_by(ArticleRow.id)
        ).all():
            return _only(list(rows), reference, "articles")
    raise NewslineError(f'There is no article "{reference}". `newsline articles` lists them.')


def find_entity(connection: Connection, story: str, reference: str) -> str:
    """By its id, its name, or an alias that no other in the story has."""
    entities = (
        select(EntityRow.id, EntityRow.name).where(EntityRow.story_id == story).order_by(EntityRow.name)
    )
    aliased = select(EntityNameRow.entity_id).where(EntityNameRow.key == search_key(reference))
    for matches in ((EntityRow.id == reference) | (EntityRow.name == reference), EntityRow.id.in_(aliased)):
        if rows := connection.execute(entities.where(matches)).all():
            return _only(list(rows), reference, "entities")
    raise NewslineError(f'Story {story} has no entity "{reference}". `newsline entities {story}` lists them.')


def search_key(name: str) -> str:
    """What to compare with `EntityNameRow.key`."""
    return digest(name_key(name))


def _current(connection: Connection, model: type[EventRow] | type[StoryRow], reference: str) -> str | None:
    name = reference.strip().lower()
    name = connection.scalar(select(RetiredIdRow.successor).where(RetiredIdRow.id == name)) or name
    return connection.scalar(select(model.id).where(model.id == name))


def _only(rows: list[Row[str, str]], reference: str, things: str) -> str:
    if len(rows) > 1:
        named = "; ".join(f"{id} ({name})" for id, name in rows[:CANDIDATES_NAMED])
        raise NewslineError(f'"{reference}" fits {len(rows)} {things}: {named}. Give the id of one.')
    return rows[0][0]
