"""What a delivery holds, before any of it is analysed."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from newsline.db.articles import known_articles
from newsline.db.database import Database
from newsline.ingest.pipeline.progress import Progress, silently
from newsline.ingest.readers.values import Rejection
from newsline.timeline.articles import Article, ArticleId, article_id


@dataclass
class Delivery:
    articles: dict[ArticleId, Article] = field(default_factory=dict)
    repeats: int = 0  # of an article within the delivery
    rejected: list[Rejection] = field(default_factory=list)

    @classmethod
    def of(cls, items: Iterable[Article | Rejection], progress: Progress = silently) -> "Delivery":
        delivery = cls()
        for done, item in enumerate(items, 1):
            if isinstance(item, Rejection):
                delivery.rejected.append(item)
            elif delivery.articles.setdefault(article_id(item), item) is not item:
                delivery.repeats += 1
            progress("Reading files", done, None)
        return delivery

    def unknown_to(self, database: Database | None) -> dict[ArticleId, Article]:
        if database is None:
            return self.articles
        with database.reading() as connection:
            known = known_articles(connection, self.articles)
        return {id: article for id, article in self.articles.items() if id not in known}


@dataclass(frozen=True, slots=True)
class IngestReport:
    added: dict[ArticleId, Article]
    known: int
    rejected: list[Rejection]
    revised: int = 0  # of those added, how many are another version of a stored article
    copies: int = 0  # and how many repeat another's wording
    stories: tuple[str, ...] = ()  # that were rebuilt
    run: int | None = None  # None if nothing was stored
    models: str | None = None  # the id of the trained models that read the articles
    dormant: tuple[str, ...] = ()  # corrections whose events the new models no longer find

    @property
    def undated(self) -> list[Article]:
        return [article for article in self.added.values() if article.published is None]


def preview(delivery: Delivery, database: Database | None) -> IngestReport:
    """What an ingest would add. Copies and revisions show only once the articles are analysed."""
    new = delivery.unknown_to(database)
    return IngestReport(new, len(delivery.articles) - len(new) + delivery.repeats, delivery.rejected)
