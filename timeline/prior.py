"""TemProb: the order in which two kinds of event usually come, counted over unlabelled news."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

TABLE = Path(__file__).parent / "models" / "verb_order.npz"
# How many articles' worth of evidence a backed-off estimate counts for.
PAIR_SMOOTHING = 4.0
CLUSTER_SMOOTHING = 10.0


@dataclass(frozen=True, slots=True)
class VerbOrder:
    """Lemmas are those of triggers, so nouns such as "explosion" are here too."""

    counts: dict[tuple[str, str], float]  # articles in which the first started before the second
    clusters: dict[str, int]  # of lemmas with close embeddings
    cluster_counts: list[list[float]]

    def share_before(self, first: str, second: str) -> float:
        """The chance that `first` starts before `second`, given that one does; a half if nothing is known."""
        share = 0.5
        if first in self.clusters and second in self.clusters:
            one, other = self.clusters[first], self.clusters[second]
            counts = self.cluster_counts[one][other], self.cluster_counts[other][one]
            share = _smoothed(*counts, share, CLUSTER_SMOOTHING)
        counts = self.counts.get((first, second), 0.0), self.counts.get((second, first), 0.0)
        return _smoothed(*counts, share, PAIR_SMOOTHING)

    def adjust(
        self, first: str, second: str, before: float, after: float, strength: float
    ) -> tuple[float, float]:
        """A pair's shares with the prior as a feature of their odds. Their sum stays the same."""
        share = self.share_before(first, second)
        ahead, behind = before * share**strength, after * (1 - share) ** strength
        scale = (before + after) / (ahead + behind) if ahead + behind else 0.0
        return ahead * scale, behind * scale

    def save(self, path: Path) -> None:
        numbers = {lemma: number for number, lemma in enumerate(self.clusters)}
        pairs = sorted(self.counts, key=lambda pair: (numbers[pair[0]], numbers[pair[1]]))
        np.savez_compressed(
            path,
            lemmas=np.array(list(self.clusters)),
            clusters=np.array(list(self.clusters.values()), np.uint16),
            pairs=np.array([[numbers[lemma] for lemma in pair] for pair in pairs], np.uint32).T,
            counts=np.array([self.counts[pair] for pair in pairs], np.float16),
            cluster_counts=np.array(self.cluster_counts, np.float32),
        )


def _smoothed(before: float, after: float, expected: float, smoothing: float) -> float:
    return (before + smoothing * expected) / (before + after + smoothing)


@cache
def verb_order(path: Path = TABLE) -> VerbOrder:
    with np.load(path) as table:
        lemmas = table["lemmas"]
        pairs = zip(*lemmas[table["pairs"]].tolist(), strict=True)
        return VerbOrder(
            dict(zip(pairs, table["counts"].tolist(), strict=True)),
            dict(zip(lemmas.tolist(), table["clusters"].tolist(), strict=True)),
            table["cluster_counts"].tolist(),
        )
