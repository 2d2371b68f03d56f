"""TempEval-3's articles as the learners' documents, under each corpus's links."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.figures import Figure
from newsline.ingest.encoder.reading import Reading, read
from newsline.ingest.features.documents import from_timeml
from newsline.timeline.learning.awareness import Counts
from newsline.timeline.learning.documents import Document
from newsline.timeline.links import Link
from training.corpora import timebank

# Each repeats much of another article, which could then be on the other side of a split.
REPEATS = ("APW20000115.0209", "APW20000216.0272", "XIE19990313.0229", "APW19990507.0207")
RESAMPLES = 2000


class Corpus:
    def __init__(self, folder: Path, *, is_test: bool) -> None:
        self.folder, self.is_test = folder, is_test
        self.reading, self.document = cache(self._reading), cache(self._document)

    def _reading(self, name: str) -> Reading:
        return read(timebank.documents(self.folder)[name].text)

    def _document(self, name: str) -> Document:
        return from_timeml(name, timebank.documents(self.folder)[name], self.reading(name))

    def split(self, wanted: str) -> list[Document]:
        return list(map(self.document, timebank.split(self.folder, wanted)))

    def combined(self) -> list[Document]:
        """TimeBank and AQUAINT."""
        names = timebank.documents(self.folder, "timebank", "aquaint")
        return [self.document(name) for name in names if name not in REPEATS]

    def dense(self, links: Mapping[str, Sequence[Link]]) -> tuple[list[Document], list[Document]]:
        """TimeBank-Dense's articles to train on and to score, with these links between their events."""
        parts = (("train", "dev"), ("test",)) if self.is_test else (("train",), ("dev",))
        splits = timebank.dense_splits(self.folder)
        taught, scored = (
            between_events((self.document(name) for name in splits if splits[name] in part), links)
            for part in parts
        )
        return taught, scored


def between_events(documents: Iterable[Document], links: Mapping[str, Sequence[Link]]) -> list[Document]:
    return [
        replace(d, links=[x for x in links.get(d.name, ()) if d.is_of_events(x.pair)], complete=True)
        for d in documents
    ]


def beside(name: str, value: float, paper: float | None, must: float | None = None) -> Figure:
    return Figure(name, round(value, 2), must, baseline=paper, baseline_name="paper")


def three_figures(name: str, counts: Counts, paper: Sequence[float | None] = (None,) * 3) -> list[Figure]:
    ours = {"P": counts.precision, "R": counts.recall, "F1": counts.f1}
    return [beside(f"{name}, {what}", ours[what], theirs) for what, theirs in zip(ours, paper, strict=True)]


def share_ahead(one: Sequence[Counts], other: Sequence[Counts]) -> float:
    """How often the first wins on articles drawn with replacement."""
    draws = np.random.default_rng(0).integers(len(one), size=(RESAMPLES, len(one)))
    first, second = ([Counts(*row).f1 for row in np.array(side)[draws].sum(1)] for side in (one, other))
    return float(100 * np.greater(first, second).mean())
