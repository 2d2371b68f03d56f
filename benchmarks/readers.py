"""Files as their producers wrote them: the count of articles, and the first one's title and date."""

import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure
from newsline.ingest.readers import ReadOptions, read_paths
from newsline.timeline.articles import Article
from training.corpora import corpus, rows

_QUOTES = str.maketrans("‘’′“”", "'''\"\"")


def run(corpora: Path, split: str) -> Iterator[Figure]:
    """The corpus has no splits. Some of its files are not in English, so that check is counted apart."""
    folder = corpus(corpora, "news-files")
    expected = rows(folder / "expected.tsv")[1:]
    right = {"count of articles": 0, "title": 0, "date": 0}
    foreign = 0
    for name, count, title, published, *_ in expected:
        articles = _articles(folder / name, ReadOptions(any_language=True))
        foreign += len(articles) - len(_articles(folder / name, ReadOptions()))
        first = articles[0] if articles else Article("", name)
        found = (str(len(articles)), _normalised(first.title or ""), str(first.published or ""))
        for field, ours, theirs in zip(right, found, (count, _normalised(title), published), strict=True):
            right[field] += ours == theirs
            if ours != theirs:
                yield Figure(f"{name}: {field} is {ours!r}, not {theirs!r}", 0, must=1)
    for field, files in right.items():
        yield Figure(f"news-files: files with the expected {field}", files, must=len(expected))
    yield Figure("news-files: articles refused as not English without --any-language", foreign)

    started = time.process_time()
    articles = _articles(corpus(corpora, "gva-stories") / "articles.jsonl", ReadOptions())
    yield Figure("JSON Lines: articles read in a CPU second", len(articles) / (time.process_time() - started))


def _articles(path: Path, options: ReadOptions) -> list[Article]:
    return [item for item in read_paths([path], options) if isinstance(item, Article)]


def _normalised(title: str) -> str:
    return " ".join(title.translate(_QUOTES).split())
