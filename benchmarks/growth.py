"""What an ingest costs with ten times the articles, the length of an article or the size of a story."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from benchmarks.commands import cpu_seconds
from benchmarks.figures import Figure
from benchmarks.samples import Records, spread
from newsline.ingest.demo import demo_file
from newsline.ingest.pipeline.process import tune_process
from newsline.timeline.articles import Article
from newsline.ui import api
from training.corpora.timeline17 import topic_articles

TIMES = 10
STORY = 300  # articles
JOINED = 30  # articles, to make a long one


def growth_figures(records: Records, corpora: Path) -> Iterator[Figure]:
    tune_process()
    with tempfile.TemporaryDirectory() as folder:
        api.ingest(demo_file(), Path(folder, "demo.db"))  # which loads the models
    news = [
        Article(r["text"], r["id"], r["title"], published=date.fromisoformat(r["published"])) for r in records
    ]
    topic = spread(topic_articles(corpora, "bpoil"), STORY)
    yield _growth("articles", spread(news, len(news) // TIMES), news)
    yield _growth("length of an article", [_joined(topic[: JOINED // TIMES])], [_joined(topic[:JOINED])])
    yield _growth("size of a story", spread(topic, STORY // TIMES), topic, story="The oil spill")


def _growth(
    name: str, small: Sequence[Article], large: Sequence[Article], story: str | None = None
) -> Figure:
    """Scaled to exactly ten times the words."""

    def seconds_a_word(articles: Sequence[Article]) -> float:
        with tempfile.TemporaryDirectory() as folder:
            database = Path(folder, "news.db")
            api.open_database(database, create=True).close()
            return cpu_seconds(lambda: api.ingest(articles, database, story=story)) / _words(articles)

    ratio = TIMES / seconds_a_word(small) * seconds_a_word(large)
    title = f"Ten times the {name} ({_words(large):,} words), times the time"
    return Figure(title, ratio, must=13, aim=10, lower_is_better=True)


def _joined(articles: Sequence[Article]) -> Article:
    return replace(articles[-1], text="\n\n".join(article.text for article in articles))


def _words(articles: Sequence[Article]) -> int:
    return sum(len(article.text.split()) for article in articles)
