"""Taking articles out for good, with everything derived from them."""

from collections.abc import Sequence

from sqlalchemy import Connection

from newsline.db.counters import INPUTS, advance_counter
from newsline.db.database import Database
from newsline.db.queries.lookup import find_article, find_story
from newsline.db.queries.stories import list_articles
from newsline.db.removal import doom_articles, has_doomed
from newsline.db.runs import RunKind, start_run
from newsline.ingest.pipeline.progress import Progress, silently
from newsline.ingest.pipeline.settling import Settler
from newsline.timeline.articles import ArticleId
from newsline.timeline.errors import NewslineError


def remove_articles(
    database: Database,
    articles: Sequence[str] = (),
    stories: Sequence[str] = (),
    progress: Progress = silently,
) -> int:
    """Returns how many were removed. If any reference is unknown, none is."""
    with database.writing() as connection:
        try:
            ids, unknown = _named(connection, articles, stories), None
        except NewslineError as error:
            # The same removal may have been cut short, with its story gone and its words still stored.
            if not has_doomed(connection):
                raise
            ids, unknown = set(), error
        run = start_run(connection, RunKind.REMOVAL)
        doom_articles(connection, ids)
        advance_counter(connection, INPUTS)
    Settler(database, run, progress=progress).conclude()
    if unknown:
        raise NewslineError(f"{unknown} An interrupted removal has now been finished.")
    return len(ids)


def _named(connection: Connection, articles: Sequence[str], stories: Sequence[str]) -> set[ArticleId]:
    ids = {find_article(connection, reference) for reference in articles}
    for reference in stories:
        ids.update(article.id for article in list_articles(connection, find_story(connection, reference)))
    return ids
