"""Deleting articles for good."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, select, update

from newsline.db.bulk import batches
from newsline.db.schema import AnalysisRow, ArticleRow, ChangeRow, EventRow, ProfileRow, RetiredIdRow
from newsline.timeline.articles import ArticleId


def doom_articles(connection: Connection, ids: Iterable[ArticleId]) -> None:
    """With their earlier versions. They stay on show until their stories have been rebuilt without them."""
    for batch in batches(ids):
        versions = ArticleRow.id.in_(batch) | ArticleRow.replaced_by.in_(batch)
        connection.execute(update(ArticleRow).where(versions).values(doomed=True))


def has_doomed(connection: Connection) -> bool:
    return connection.scalar(select(ArticleRow.id).where(ArticleRow.doomed).limit(1)) is not None


def purge_doomed(connection: Connection) -> None:
    ready = ArticleRow.doomed & ArticleRow.story_id.is_(None)
    doomed = select(ArticleRow.id).where(ready)
    if connection.scalar(doomed.limit(1)) is None:
        return
    # The log of changes quotes labels, which are the articles' own words.
    theirs = select(RetiredIdRow.id).where(RetiredIdRow.article_id.in_(doomed))
    connection.execute(delete(ChangeRow).where(ChangeRow.event_id.in_(theirs)))
    label = select(EventRow.label).where(EventRow.id == ChangeRow.event_id).scalar_subquery()
    connection.execute(update(ChangeRow).where(ChangeRow.label != label).values(label=label))
    connection.execute(
        delete(RetiredIdRow).where(RetiredIdRow.article_id.in_(doomed), RetiredIdRow.successor.is_(None))
    )
    connection.execute(delete(ProfileRow).where(ProfileRow.article_id.in_(doomed)))
    texts = select(ArticleRow.text_hash)
    only_theirs = AnalysisRow.text_hash.in_(texts.where(ready).except_(texts.where(~ready)))
    connection.execute(delete(AnalysisRow).where(only_theirs))
    connection.execute(delete(ArticleRow).where(ready))


def purge_unused_analyses(connection: Connection, current_model: str) -> None:
    used = select(ArticleRow.id).where(ArticleRow.analysis_id == AnalysisRow.id).exists()
    connection.execute(delete(AnalysisRow).where(AnalysisRow.model != current_model, ~used))
