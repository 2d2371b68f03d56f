"""TemProb: the order in which two kinds of event usually come, counted over unlabelled news."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from newsline.timeline.learning.embeddings import Embeddings
from newsline.timeline.learning.roles import without_role

TABLE = Path(__file__).parent / "models" / "verb_order.npz"
# How many articles' worth of evidence a backed-off estimate counts for.
PAIR_SMOOTHING = 4.0
CLUSTER_SMOOTHING = 10.0
EXTREME_SHARE = 0.9
LEAST_EXTREME_COUNT = 5.0


class Estimate(StrEnum):
    COUNTS = "counts"  # of the two lemmas themselves
    CLUSTERS = "clusters"  # those, smoothed towards the counts of their clusters
    EMBEDDINGS = "embeddings"
    ROLES = "roles"  # embeddings that also know the part of a participant whom the two events share


class Tally(NamedTuple):
    """In how many articles `first` started before `second`, and after it."""

    first: str
    second: str
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class VerbOrder:
    """Lemmas are those of triggers, so nouns such as "explosion" are here too."""

    counts: dict[tuple[str, str], float]  # articles in which the first started before the second
    clusters: dict[str, int]  # of lemmas with close embeddings
    cluster_counts: list[list[float]]
    embeddings: Embeddings

    def tally(self, first: str, second: str) -> Tally:
        return Tally(
            first, second, self.counts.get((first, second), 0.0), self.counts.get((second, first), 0.0)
        )

    def estimate(self, first: str, second: str, how: Estimate) -> float | None:
        """The chance that `first` starts before `second`, given that one does. None if nothing is known."""
        if how is Estimate.ROLES:
            return self.embeddings.share_before(first, second)
        first, second = without_role(first), without_role(second)
        if how is Estimate.EMBEDDINGS:
            return self.embeddings.share_before(first, second)
        if how is Estimate.CLUSTERS:
            return (
                self.share_before(first, second)
                if first in self.clusters and second in self.clusters
                else None
            )
        _, _, before, after = self.tally(first, second)
        return before / (before + after) if before + after else None

    def extreme_pairs(self, least_count: float = LEAST_EXTREME_COUNT) -> list[Tally]:
        """Those whose first lemma nearly always starts first, the commonest at the top."""
        found = [
            tally
            for tally in (self.tally(*pair) for pair, count in self.counts.items() if count >= least_count)
            if tally.before > EXTREME_SHARE * (tally.before + tally.after)
        ]
        return sorted(found, key=lambda tally: (-tally.before, tally))

    def following(self, lemma: str) -> dict[str, float]:
        """Of all that starts after it, the share of each lemma, the greatest first."""
        return _distribution({second: n for (first, second), n in self.counts.items() if first == lemma})

    def preceding(self, lemma: str) -> dict[str, float]:
        return _distribution({first: n for (first, second), n in self.counts.items() if second == lemma})

    def share_before(self, first: str, second: str) -> float:
        """The estimate by clusters; a half if nothing is known."""
        share = 0.5
        if first in self.clusters and second in self.clusters:
            one, other = self.clusters[first], self.clusters[second]
            counts = self.cluster_counts[one][other], self.cluster_counts[other][one]
            share = _smoothed(*counts, share, CLUSTER_SMOOTHING)
        _, _, before, after = self.tally(first, second)
        return _smoothed(before, after, share, PAIR_SMOOTHING)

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
            counts=np.array([round(self.counts[pair], 1) for pair in pairs], np.float32),
            cluster_counts=np.array(self.cluster_counts, np.float32),
            embedded=np.array(list(self.embeddings.rows)),
            embeddings=self.embeddings.vectors.astype(np.float16),
        )


def _distribution(counts: dict[str, float]) -> dict[str, float]:
    total = sum(counts.values())
    ranked = sorted(counts, key=lambda lemma: (-counts[lemma], lemma))
    return {lemma: counts[lemma] / total for lemma in ranked if counts[lemma]}


def _smoothed(before: float, after: float, expected: float, smoothing: float) -> float:
    return (before + smoothing * expected) / (before + after + smoothing)


@cache
def verb_order(path: Path = TABLE) -> VerbOrder:
    with np.load(path) as table:
        lemmas = table["lemmas"].astype(object)  # so that all the pairs share one string for each
        pairs = zip(*lemmas[table["pairs"]].tolist(), strict=True)
        return VerbOrder(
            dict(zip(pairs, table["counts"].tolist(), strict=True)),
            dict(zip(lemmas.tolist(), table["clusters"].tolist(), strict=True)),
            table["cluster_counts"].tolist(),
            Embeddings(
                {lemma: row for row, lemma in enumerate(table["embedded"].tolist())},
                table["embeddings"].astype(np.float64),
            ),
        )
