"""The averaged perceptron, pair by pair, and the structured one, which has the ILP inside it.

Both go on correcting until the right label wins by a margin, which also gives their scores a scale.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from newsline.timeline.learning.examples import Examples, Floats, Weights, as_scores
from newsline.timeline.learning.inference import best_together
from newsline.timeline.learning.settings import Settings

RATE = 0.06
MARGIN = 2.0
IMPLIED_WORTH = 0.5  # of an error on a link that closure added
TRAINING_BUDGET = 100  # of the solver, for one document; a near miss of the optimum teaches as much


class _Averaged:
    """Weights, and their mean over every step so far.

    A feature's steps shrink as it is corrected (AdaGrad). At one rate for all, a step for a whole
    document throws the common features about before the rare ones have moved.
    """

    def __init__(self, examples: Examples) -> None:
        self._examples = examples
        self.now = np.zeros((len(examples.features), len(examples.labels)))
        self._delays = np.zeros_like(self.now)
        self._squares = np.ones((len(examples.features), 1))
        self.steps = 0

    def correct(self, columns: NDArray[np.int64], errors: Floats) -> None:
        self._squares[columns] += np.square(errors).sum(-1, keepdims=True)
        change = RATE * errors / np.sqrt(self._squares[columns])
        self.now[columns] += change
        self._delays[columns] += self.steps * change

    def mean(self) -> Weights:
        return Weights(self._examples.features, self._examples.labels, self.now - self._delays / self.steps)


def averaged_perceptron(examples: Examples, settings: Settings) -> Weights:
    weights, chance = _Averaged(examples), np.random.default_rng(settings.seed)
    features = np.split(examples.rows.indices.astype(np.int64), examples.rows.indptr[1:-1])
    handicaps = examples.offsets - MARGIN * examples.targets
    answers = np.eye(len(examples.labels))
    for _ in range(settings.epochs):
        for row in chance.permutation(len(features)).tolist():
            best = (weights.now.take(features[row], axis=0).sum(0) + handicaps[row]).argmax()
            if examples.targets[row, best] < 1:
                weights.correct(features[row], examples.worth[row] * (examples.targets[row] - answers[best]))
            weights.steps += 1
    return weights.mean()


def structured_perceptron(examples: Examples, settings: Settings) -> Weights:
    """Ning's algorithm 1, on closed examples. A pair that its neighbours put right is no error."""
    weights, chance = _Averaged(examples), np.random.default_rng(settings.seed)
    handicaps = examples.offsets - MARGIN * examples.targets
    answers = np.eye(len(examples.labels))
    numbers = {label: number for number, label in enumerate(examples.labels)}
    parts = []
    for document, pairs, place in examples.parts:
        columns = np.unique(examples.rows[place].indices).astype(np.int64)
        parts.append((document, pairs, place, columns, examples.rows[place][:, columns]))
    for _ in range(settings.epochs):
        for number in chance.permutation(len(parts)).tolist():
            document, pairs, place, columns, rows = parts[number]
            shares = softmax(rows @ weights.now[columns] + handicaps[place], axis=1)
            worth = np.array([[IMPLIED_WORTH if pair in document.implied else 1.0] for pair in pairs])
            worth *= examples.worth[place]
            found = best_together(
                as_scores(shares, pairs, examples.labels),
                settings.labels.algebra,
                known=document.known_in(settings.labels),
                budget=TRAINING_BUDGET,
            )
            # A pair that the ILP leaves without a label is judged by its favourite.
            guesses = [numbers.get(found[p], own) for p, own in zip(pairs, shares.argmax(1), strict=True)]
            weights.correct(columns, rows.T @ (worth * (examples.targets[place] - answers[guesses])))
            weights.steps += 1
    return weights.mean()
