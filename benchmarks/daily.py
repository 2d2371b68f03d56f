"""What a day's delivery costs in a full database, against what it costs in an empty one.

The delivery is the articles that come next by date, so it touches the stories that are still running.
Every stored article is whole, and is grouped as such. Those of the stories that the delivery leaves alone
are analysed only in their openings, which makes filling the database several times cheaper. The delivery
never reads their analyses, and the last figure checks that.
NEWSLINE_DAILY_ARTICLES sets the size of the full database.
"""

import os
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from benchmarks.commands import timed_ingest, write_records
from benchmarks.figures import Figure
from benchmarks.samples import Records, dated_news, opening
from newsline.coref.copies import find_copies
from newsline.coref.stories import ArticleProfile, group_stories
from newsline.db.articles import add_analysis, placements
from newsline.ingest.analysis import analyse
from newsline.ingest.pipeline.jobs import ArticleJob, read_article
from newsline.ingest.pipeline.process import tune_process
from newsline.ingest.trained import SHIPPED
from newsline.timeline.articles import Article, ArticleId
from newsline.ui import api

STORED = 5000
DELIVERED = 50
OPENING = 15  # words


def run(corpora: Path, split: str) -> Iterator[Figure]:
    stored = int(os.environ.get("NEWSLINE_DAILY_ARTICLES", STORED))
    records = dated_news(corpora)
    # The test split is the corpus's end, and the development split ends in its middle.
    end = len(records) if split == "test" else len(records) // 2
    delivery, earlier = records[end - DELIVERED : end], records[: end - DELIVERED][-stored:]
    tune_process()
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder, "full.db")
        abridged = fill(full, earlier, delivery)
        yield from delivery_figures(full, delivery, abridged)


def fill(database: Path, earlier: Records, delivery: Records) -> list[ArticleId]:
    """Returns the articles of which only the opening is analysed."""
    stored, delivered = (_as_read(records, database.parent) for records in (earlier, delivery))
    profiles = {id: _profile(id, article) for id, article in (stored | delivered).items()}
    before, after = _stories([profiles[id] for id in stored]), _stories(list(profiles.values()))
    abridged = sorted(id for story in before & after for id, _ in story)
    with api.open_database(database, create=True) as archive, archive.writing() as connection:
        for article in map(stored.__getitem__, abridged):
            analysis = analyse(replace(article, text=opening(article.text, OPENING)))
            add_analysis(connection, article, SHIPPED.version, msgspec.msgpack.encode(analysis))
    api.ingest(stored.values(), database, workers=None)
    return abridged


def delivery_figures(full: Path, delivery: Records, abridged: Sequence[ArticleId]) -> Iterator[Figure]:
    alone = timed_ingest(delivery, full.with_name("empty.db"), "--workers", "1").cpu
    added = timed_ingest(delivery, full, "--workers", "1").cpu
    again = timed_ingest(delivery, full, "--workers", "1").cpu
    with api.open_database(full) as archive:
        stories, faults = archive.stories(), archive.check()
        with archive.reading() as connection:
            homes = placements(connection, abridged)
    last_run = max(story.run_id for story in stories)
    solved = {story.id: story.articles for story in stories if story.run_id == last_run}
    stored = sum(story.articles for story in stories) - len(delivery)
    yield Figure(f"{len(delivery)} articles into an empty database, CPU seconds", alone)
    yield Figure(f"The same into one of {stored:,}, times that", added / alone, 1.5, lower_is_better=True)
    yield Figure("The same delivery a second time, times the first figure", again / alone)
    yield Figure("Faults that check finds afterwards", len(faults), must=0, lower_is_better=True)
    yield Figure("Articles in the stories that were solved again", sum(solved.values()))
    reread = sum(story in solved for story in homes.values())
    yield Figure("  of which only the opening was analysed", reread, must=0, lower_is_better=True)


def _as_read(records: Records, folder: Path) -> dict[ArticleId, Article]:
    source = write_records(records, folder / "articles.jsonl")
    return api.ingest(source, folder / "none.db", dry_run=True).added


def _profile(id: ArticleId, article: Article) -> ArticleProfile:
    packed = read_article(ArticleJob(id, article, analyse=False)).profile
    return msgspec.msgpack.decode(packed, type=ArticleProfile)


def _stories(profiles: Sequence[ArticleProfile]) -> set[tuple[tuple[ArticleId, ArticleId | None], ...]]:
    """Each article with the one that it copies."""
    copies = find_copies(profiles)
    return {tuple((id, copies.get(id)) for id in story) for story in group_stories(profiles, copies)}
