"""The log-odds that two mentions report one event: a weighted sum, so that it unpacks into reasons."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from newsline.coref.events.arrays import Floats, Indices
from newsline.coref.events.comparisons import compare
from newsline.coref.events.table import MentionTable
from newsline.timeline.coreference import Reason

WEIGHTS = Path(__file__).parents[1] / "models" / "events.json"
THRESHOLD = 0.5  # the mean probability over their pairs at which two clusters merge
BATCH = 1 << 15  # pairs
SMALLEST_REASON = 0.2


@dataclass(frozen=True, slots=True)
class PairModel:
    base: float
    weights: dict[str, float]

    def log_odds(self, table: MentionTable, left: Indices, right: Indices) -> Floats:
        scores = np.full(len(left), self.base, np.float32)
        for batch in _batches(len(left)):
            for comparison in compare(table, left[batch], right[batch]):
                scores[batch] += np.float32(self.weights[comparison.name]) * comparison.values
        return scores

    def reasons(self, table: MentionTable, left: Indices, right: Indices) -> Iterator[tuple[Reason, ...]]:
        """For each pair, the weightiest first. They add up to its log-odds."""
        base = Reason("most pairs of mentions are different events", round(self.base, 2))
        for batch in _batches(len(left)):
            shares: dict[str, Floats] = defaultdict(lambda: np.zeros(1, np.float32))
            for name, description, _, values in compare(table, left[batch], right[batch]):
                shares[description] = shares[description] + self.weights[name] * values
            for row in np.column_stack(list(shares.values())).tolist():
                named = [
                    Reason(description, round(weight, 2))
                    for description, weight in zip(shares, row, strict=True)
                    if abs(weight) >= SMALLEST_REASON
                ]
                named.sort(key=lambda reason: -abs(reason.weight))
                rest = round(sum(row) - sum(reason.weight for reason in named), 2)
                yield (*named, *([Reason("smaller comparisons", rest)] if rest else []), base)


@cache
def shipped_model() -> PairModel:
    return PairModel(**json.loads(WEIGHTS.read_text(encoding="utf-8")))


def _batches(count: int) -> Iterator[slice]:
    return (slice(first, first + BATCH) for first in range(0, count, BATCH))
