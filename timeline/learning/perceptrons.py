"""The averaged perceptron, pair by pair, and the structured one, which has the ILP inside it.

Both go on correcting until the right label wins by a margin of 1, which also gives their scores a scale.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from newsline.timeline.learning.examples import Examples, Floats, Weights, as_scores
from newsline.timeline.learning.inference import best_together
from newsline.timeline.learning.settings import Settings

RATE = 0.02
STRUCTURED_RATE = 0.02
SHARPNESS = 1.0
TRAINING_BUDGET = 1000  # of the solver, for one document; a near miss of the optimum teaches as much


class _Averaged:
    """Weights, and their mean over every step so far."""

    def __init__(self, examples: Examples) -> None:
        self._examples = examples
        self.now = np.zeros((len(examples.features), len(examples.labels)))
        self._delays = np.zeros_like(self.now)
        self.steps = 0

    def change(self, columns: NDArray[np.int64], by: Floats) -> None:
        self.now[columns] += by
        self._delays[columns] += self.steps * by

    def mean(self) -> Weights:
        return Weights(self._examples.features, self._examples.labels, self.now - self._delays / self.steps)


def averaged_perceptron(examples: Examples, settings: Settings) -> Weights:
    weights, chance = _Averaged(examples), np.random.default_rng(settings.seed)
    features = np.split(examples.rows.indices.astype(np.int64), examples.rows.indptr[1:-1])
    handicaps = examples.offsets - examples.targets
    answers = np.eye(len(examples.labels))
    for _ in range(settings.epochs):
        for row in chance.permutation(len(features)).tolist():
            best = (weights.now.take(features[row], axis=0).sum(0) + handicaps[row]).argmax()
            if examples.targets[row, best] < 1:
                weights.change(features[row], RATE * (examples.targets[row] - answers[best]))
            weights.steps += 1
    return weights.mean()


def structured_perceptron(examples: Examples, settings: Settings) -> Weights:
    """Ning's algorithm 1, on closed examples. A pair that its neighbours put right is no error."""
    weights, chance = _Averaged(examples), np.random.default_rng(settings.seed)
    answers = dict(zip(examples.labels, np.eye(len(examples.labels)), strict=True))
    parts = []
    for document, pairs, place in examples.parts:
        columns = np.unique(examples.rows[place].indices).astype(np.int64)
        parts.append(
            (document.known_in(settings.labels), pairs, place, columns, examples.rows[place][:, columns])
        )
    for _ in range(settings.epochs):
        for number in chance.permutation(len(parts)).tolist():
            known, pairs, place, columns, rows = parts[number]
            targets = examples.targets[place]
            shares = softmax(rows @ weights.now[columns] + examples.offsets[place] - targets, axis=1)
            scores = as_scores(shares, pairs, examples.labels)
            found = best_together(scores, settings.labels.algebra, known=known, budget=TRAINING_BUDGET)
            # A pair that the ILP leaves without a label keeps its shares.
            guesses = np.array(
                [answers.get(found[pair], own) for pair, own in zip(pairs, shares, strict=True)]
            )
            weights.change(columns, STRUCTURED_RATE * (rows.T @ (targets - guesses)))
            weights.steps += 1
    return weights.mean()
