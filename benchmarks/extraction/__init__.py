"""What is read from a single article: syntax, times, events, axes and dates."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.extraction import dates, events, syntax, times
from benchmarks.figures import Figure


def run(corpora: Path, split: str) -> Iterator[Figure]:
    for part in (times, events, dates, syntax):
        yield from part.run(corpora, split)
