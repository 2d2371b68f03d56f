"""From an address to the story or the event that it names."""

from sqlalchemy import Connection

from newsline.db.queries.stories import Story, list_stories
from newsline.db.queries.storylines import Entry, entry
from newsline.timeline.errors import NewslineError


class NotFound(Exception):
    """Its arguments are a heading and an explanation."""


def story_named(connection: Connection, reference: str) -> Story:
    try:
        return list_stories(connection, reference)[0]
    except NewslineError as error:
        raise NotFound("This story is not here", "Its articles may have been moved or left out.") from error


def event_named(connection: Connection, reference: str) -> Entry:
    if found := event_if_any(connection, reference):
        return found
    raise NotFound("This event is not here", "The articles that reported it may have been left out.")


def event_if_any(connection: Connection, reference: str) -> Entry | None:
    try:
        return entry(connection, reference) if reference else None
    except NewslineError:
        return None
