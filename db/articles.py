"""Delivered articles, their versions, analyses and profiles."""

import hashlib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, Row, delete, insert, select, update

from newsline.db.bulk import batches, insert_rows, rows_among
from newsline.db.schema import AnalysisRow, ArticleRow, ProfileRow
from newsline.timeline.analysis import Analysis, Report
from newsline.timeline.articles import Article, ArticleId
from newsline.timeline.corrections.following import Revision

# Where many unrelated articles share an id or an address, only so many are compared with a new one.
VERSIONS_COMPARED = 20


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:20]


def analysis_id(text_hash: str, published: date | None, model: str) -> str:
    """An analysis depends on nothing else, so word-for-word copies share one."""
    return digest(text_hash, published, model)


@dataclass(frozen=True, slots=True)
class Member:
    """An article of a story. Its analysis stays packed until it reaches the process that needs it."""

    id: ArticleId
    article: Article
    copy_of: ArticleId | None
    analysis_id: str
    analysis: bytes

    def report(self) -> Report:
        return Report(
            self.id, self.article, msgspec.msgpack.decode(self.analysis, type=Analysis), self.copy_of
        )


class Standing(NamedTuple):
    """Where a stored article stands, without its text."""

    id: ArticleId
    story: str | None
    story_name: str | None
    replaced_by: ArticleId | None
    doomed: bool
    delivered_published: date | None
    text_hash: str
    model: str | None  # of the analysis that its story was built from


def standings(connection: Connection) -> list[Standing]:
    query = select(
        ArticleRow.id,
        ArticleRow.story_id,
        ArticleRow.story_name,
        ArticleRow.replaced_by,
        ArticleRow.doomed,
        ArticleRow.delivered_published,
        ArticleRow.text_hash,
        AnalysisRow.model,
    ).outerjoin(AnalysisRow)
    return [Standing(*row) for row in connection.execute(query)]


def known_articles(connection: Connection, ids: Iterable[ArticleId]) -> set[ArticleId]:
    return set(placements(connection, ids))


def placements(connection: Connection, ids: Iterable[ArticleId]) -> dict[ArticleId, str | None]:
    """The story of each of these articles that is stored."""
    return dict(rows_among(connection, select(ArticleRow.id, ArticleRow.story_id), ArticleRow.id, ids))


def delivered_articles(connection: Connection, ids: Iterable[ArticleId]) -> dict[ArticleId, Article]:
    return {
        row.id: _as_delivered(row) for row in rows_among(connection, select(ArticleRow), ArticleRow.id, ids)
    }


def current_versions(connection: Connection, identity: str) -> dict[ArticleId, Article]:
    query = (
        select(ArticleRow)
        .where(ArticleRow.identity == identity, ArticleRow.replaced_by.is_(None), ~ArticleRow.doomed)
        .order_by(ArticleRow.run_id.desc(), ArticleRow.id)
        .limit(VERSIONS_COMPARED)
    )
    return {row.id: _as_delivered(row) for row in connection.execute(query)}


def add_article(
    connection: Connection,
    id: ArticleId,
    article: Article,
    *,
    identity: str,
    run: int,
    story_name: str | None,
) -> None:
    values = {
        "id": id,
        "identity": identity,
        "doomed": False,
        "run_id": run,
        "story_name": story_name,
        "published": article.published,
        "published_at": article.published_at,
        "published_from": article.published_from,
        "delivered_published": article.published,
        "delivered_at": article.published_at,
        "delivered_from": article.published_from,
        "text_hash": digest(article.text),
        "has_own_id": article.has_own_id,
        "updated": article.updated,
        "external_id": article.external_id,
        "source": article.source,
        "title": article.title,
        "url": article.url,
        "text": article.text,
    }
    connection.execute(insert(ArticleRow), values)


def replace_article(connection: Connection, earlier: ArticleId, current: ArticleId) -> None:
    """The earlier version is kept, and hands on the name of its story."""
    versions = (ArticleRow.id == earlier) | (ArticleRow.replaced_by == earlier)
    connection.execute(update(ArticleRow).where(versions).values(replaced_by=current))
    name = connection.scalar(select(ArticleRow.story_name).where(ArticleRow.id == earlier))
    unnamed = (ArticleRow.id == current) & ArticleRow.story_name.is_(None)
    connection.execute(update(ArticleRow).where(unnamed).values(story_name=name))


def reinstate_earlier_version(connection: Connection, failed: ArticleId) -> None:
    """The version on show stays there when its revision cannot be used."""
    versions = ArticleRow.replaced_by == failed
    shown = connection.scalar(select(ArticleRow.id).where(versions, ArticleRow.story_id.is_not(None)))
    connection.execute(update(ArticleRow).where(ArticleRow.id == shown).values(replaced_by=None))
    connection.execute(update(ArticleRow).where(versions).values(replaced_by=shown))


def redeliver(connection: Connection, ids: Iterable[ArticleId], story_name: str | None) -> bool:
    """Gives known articles a story's name and calls off their removal. Says whether that changed any."""
    differs = ArticleRow.doomed | ArticleRow.story_name.is_distinct_from(story_name or ArticleRow.story_name)
    change = update(ArticleRow).values(doomed=False, story_name=story_name or ArticleRow.story_name)
    return (
        sum(connection.execute(change.where(ArticleRow.id.in_(b), differs)).rowcount for b in batches(ids))
        > 0
    )


def known_analyses(connection: Connection, ids: Iterable[str]) -> set[str]:
    return {row.id for row in rows_among(connection, select(AnalysisRow.id), AnalysisRow.id, ids)}


def add_analysis(connection: Connection, article: Article, model: str, content: bytes) -> None:
    text_hash = digest(article.text)
    name = analysis_id(text_hash, article.published, model)
    if not known_analyses(connection, [name]):
        values = {"id": name, "text_hash": text_hash, "model": model, "content": content}
        connection.execute(insert(AnalysisRow), values)


def analyses(connection: Connection, ids: Iterable[str]) -> dict[str, bytes]:
    return dict(rows_among(connection, select(AnalysisRow.id, AnalysisRow.content), AnalysisRow.id, ids))


def every_analysis(connection: Connection) -> Iterator[Analysis]:
    query = select(AnalysisRow.content).order_by(AnalysisRow.id)
    for content in connection.scalars(query, execution_options={"yield_per": 100}):
        yield msgspec.msgpack.decode(content, type=Analysis)


def profiles(connection: Connection) -> dict[ArticleId, tuple[date | None, bytes]]:
    return {row.article_id: (row.published, row.content) for row in connection.execute(select(ProfileRow))}


def set_profile(connection: Connection, id: ArticleId, published: date | None, content: bytes) -> None:
    connection.execute(delete(ProfileRow).where(ProfileRow.article_id == id))
    insert_rows(connection, ProfileRow, [{"article_id": id, "published": published, "content": content}])


def story_members(connection: Connection, story: str) -> list[Member]:
    """As the story was last built."""
    query = select(ArticleRow, AnalysisRow.content).join(AnalysisRow).where(ArticleRow.story_id == story)
    return [
        Member(
            row.id,
            _article(row, row.published, row.published_at, row.published_from),
            row.copy_of,
            row.analysis_id,
            row.content,
        )
        for row in connection.execute(query.order_by(ArticleRow.id))
    ]


def stories_of(connection: Connection, ids: Iterable[ArticleId]) -> dict[ArticleId, str]:
    """An earlier version counts as being in the story of the current one."""
    current = ArticleRow.__table__.alias()
    query = select(ArticleRow.id, ArticleRow.story_id, current.c.story_id).outerjoin(
        current, current.c.id == ArticleRow.replaced_by
    )
    rows = rows_among(connection, query, ArticleRow.id, ids)
    return {id: own or inherited for id, own, inherited in rows if own or inherited}


def revisions(connection: Connection, ids: Collection[ArticleId]) -> list[Revision]:
    """From each earlier version of these articles to the current one."""
    current = ArticleRow.__table__.alias()
    query = select(ArticleRow.id, current.c.id, ArticleRow.text, current.c.text).join(
        current, current.c.id == ArticleRow.replaced_by
    )
    return [Revision(*row) for row in rows_among(connection, query, ArticleRow.replaced_by, ids)]


def copies_among(connection: Connection, ids: Iterable[ArticleId]) -> int:
    query = select(ArticleRow.id).where(ArticleRow.copy_of.is_not(None))
    return len(rows_among(connection, query, ArticleRow.id, ids))


def _as_delivered(row: Row[Any]) -> Article:
    return _article(row, row.delivered_published, row.delivered_at, row.delivered_from)


def _article(row: Row[*tuple[Any, ...]], day: date | None, moment: str | None, origin: str | None) -> Article:
    return Article(
        *(row.text, row.external_id, row.title, row.source, row.url),
        *(day, moment, origin, row.has_own_id, row.updated),
    )
