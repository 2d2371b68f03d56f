"""Events, stories and storylines across articles."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from benchmarks.figures import Figure

PARTS = ("chains", "judged", "grouping", "entity_timelines", "rows", "storylines", "cases")


def run(corpora: Path, split: str) -> Iterator[Figure]:
    for part in PARTS:
        yield from import_module(f"{__name__}.{part}").run(corpora, split)
