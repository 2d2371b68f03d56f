"""Every row of a story, for the exports that hold all of it."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, select

from newsline.db.schema import ArticleRow, EventRow, MentionRow, RelationRow, TimeRow

# Each row has the columns of its model in `db.schema`.
Rows = Sequence[Row[Any]]
BY_PUBLICATION = (ArticleRow.published.nulls_last(), ArticleRow.id)


def story_documents(connection: Connection, story: str) -> Rows:
    return connection.execute(
        select(ArticleRow).where(ArticleRow.story_id == story).order_by(*BY_PUBLICATION)
    ).all()


def story_times(connection: Connection, story: str) -> Rows:
    query = select(TimeRow).join(ArticleRow).where(ArticleRow.story_id == story)
    return connection.execute(query.order_by(*BY_PUBLICATION, TimeRow.number)).all()


def story_mentions(connection: Connection, story: str) -> Rows:
    query = select(MentionRow).join(ArticleRow).where(ArticleRow.story_id == story)
    return connection.execute(query.order_by(*BY_PUBLICATION, MentionRow.start)).all()


def story_relations(connection: Connection, story: str) -> Rows:
    """Those that hold: the overruled ones are left out."""
    query = select(RelationRow).join(EventRow, EventRow.id == RelationRow.source_id)
    query = query.where(EventRow.story_id == story, ~RelationRow.overruled)
    return connection.execute(query.order_by(EventRow.position, RelationRow.number)).all()
