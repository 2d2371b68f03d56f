"""The log-odds that two mentions report one event: a weighted sum, so that it unpacks into reasons.

A small network sets the weights for each pair: a shared name means more in a lead than in a crowded story.
It cannot change a weight's sign, so each reason speaks for or against a merge just as its words say.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from newsline.coref.events.arrays import Floats, Indices
from newsline.coref.events.comparisons import compare
from newsline.coref.events.comparisons.pairs import Comparison, Pairs
from newsline.coref.events.table import MentionTable
from newsline.coref.events.traits import pair_traits
from newsline.timeline.coreference import Reason

WEIGHTS = Path(__file__).parents[1] / "models" / "events.npz"
THRESHOLD = 0.5  # the mean probability over their pairs at which two clusters merge
BATCH = 1 << 13  # pairs
SMALLEST_REASON = 0.2
LEAST_SHARE = 0.15  # of its prior, that a weight keeps
BASE = "the usual odds for two mentions of this sort"


@dataclass(frozen=True, slots=True)
class PairModel:
    """Two networks of one hidden layer. The last row of each matrix is its bias."""

    weight_hidden: Floats
    weight_output: Floats
    base_hidden: Floats
    base_output: Floats

    def shares(self, evidence: Floats, traits: Floats) -> Floats:
        """A column for each comparison, then the base. `evidence` is their values times their priors."""
        gates = _network(np.hstack([evidence, traits]), self.weight_hidden, self.weight_output)
        base = _network(traits, self.base_hidden, self.base_output)
        # Unlike `log`, `log1p` has no vector instructions on most CPUs.
        return np.hstack([evidence * (LEAST_SHARE + np.log(1 + np.exp(gates))), base])

    def log_odds(self, table: MentionTable, left: Indices, right: Indices) -> Floats:
        sums = [shares.sum(axis=1) for _, shares in self._batches(table, left, right)]
        return np.concatenate([np.zeros(0, np.float32), *sums])

    def reasons(self, table: MentionTable, left: Indices, right: Indices) -> Iterator[tuple[Reason, ...]]:
        """For each pair, the weightiest first. They add up to its log-odds."""
        for comparisons, shares in self._batches(table, left, right):
            columns = defaultdict(list)
            for column, comparison in enumerate(comparisons):
                columns[comparison.description].append(column)
            pooled = np.column_stack([shares[:, own].sum(axis=1) for own in columns.values()])
            for row, base in zip(pooled.tolist(), shares[:, -1].tolist(), strict=True):
                named = [
                    Reason(description, round(weight, 2))
                    for description, weight in zip(columns, row, strict=True)
                    if abs(weight) >= SMALLEST_REASON
                ]
                named.sort(key=lambda reason: -abs(reason.weight))
                rest = round(sum(row) - sum(reason.weight for reason in named), 2)
                slight = [Reason("slight likenesses and differences, together", rest)] if rest else []
                yield (*named, *slight, Reason(BASE, round(base, 2)))

    def _batches(
        self, table: MentionTable, left: Indices, right: Indices
    ) -> Iterator[tuple[list[Comparison], Floats]]:
        for first in range(0, len(left), BATCH):
            pairs = Pairs(table, left[first : first + BATCH], right[first : first + BATCH])
            comparisons = compare(pairs)
            yield comparisons, self.shares(evidence_of(comparisons), pair_traits(pairs))


def evidence_of(comparisons: list[Comparison]) -> Floats:
    priors = np.array([each.prior for each in comparisons], np.float32)
    return np.array([each.values for each in comparisons], np.float32).T * priors


@cache
def shipped_model() -> PairModel:
    with np.load(WEIGHTS) as stored:
        return PairModel(**stored)


def _network(inputs: Floats, hidden: Floats, output: Floats) -> Floats:
    return np.asarray(np.maximum(inputs @ hidden[:-1] + hidden[-1], 0) @ output[:-1] + output[-1])
