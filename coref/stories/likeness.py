"""A story as it grows, and the odds that two stories are one."""

import json
import math
from collections.abc import Sequence
from functools import cache
from heapq import nlargest

import numpy as np
from numpy.typing import NDArray

from newsline.coref.stories.lexicon import MODELS
from newsline.coref.stories.profile import KEPT, ArticleProfile, Weights

NETWORK = MODELS / "likeness.json"


class Centroid:
    """The sum of the weights that a story's articles give to one kind of term."""

    __slots__ = ("room", "square", "weights")

    def __init__(self, weights: Weights, room: int) -> None:
        self.weights = dict(weights)
        self.room = room
        self.square = sum(weight * weight for weight in weights.values())

    def add(self, other: "Centroid") -> None:
        weights = self.weights
        for key, weight in other.weights.items():
            held = weights.get(key, 0)
            weights[key] = held + weight
            self.square += weight * (2 * held + weight)
        if len(weights) > 2 * self.room:
            self.weights = {key: weights[key] for key in nlargest(self.room, weights, weights.__getitem__)}
            self.square = sum(weight * weight for weight in self.weights.values())

    def overlap(self, other: "Centroid") -> tuple[int, int, float, float]:
        """The dot product, the number of shared terms, and the smaller and larger share that these make up."""
        ours, theirs = self.weights, other.weights
        shared = ours.keys() & theirs.keys()
        if not shared:
            return 0, 0, 0.0, 0.0
        dot = our_part = their_part = 0
        for key in shared:
            left, right = ours[key], theirs[key]
            dot += left * right
            our_part += left * left
            their_part += right * right
        shares = our_part / (self.square or 1), their_part / (other.square or 1)
        return dot, len(shared), min(shares), max(shares)


class Story:
    __slots__ = ("articles", "centroids", "first", "last", "recalls", "subject", "years")

    def __init__(self, profile: ArticleProfile) -> None:
        self.articles = [profile.id]
        kinds = profile.words, profile.names, profile.figures
        self.centroids = [Centroid(w, 4 * kept) for w, kept in zip(kinds, KEPT.values(), strict=True)]
        self.subject = np.frombuffer(profile.subject, np.int8).astype(np.float64)
        day = profile.published
        self.first, self.last = (day.toordinal(), day.toordinal()) if day else (math.inf, -math.inf)
        self.years = {day.year} if day else set()
        self.recalls = set(profile.recalls)

    def absorb(self, other: "Story") -> None:
        self.articles += other.articles
        for ours, theirs in zip(self.centroids, other.centroids, strict=True):
            ours.add(theirs)
        self.subject += other.subject
        self.first, self.last = min(self.first, other.first), max(self.last, other.last)
        self.years |= other.years
        self.recalls |= other.recalls

    def days_from(self, other: "Story") -> float | None:
        """None where time tells nothing: one is undated, or looks back to the other's year."""
        gap = max(self.first - other.last, other.first - self.last, 0)
        if gap == math.inf or (gap > 300 and (self.recalls & other.years or other.recalls & self.years)):
            return None
        return gap


def comparisons(left: Story, right: Story) -> list[float]:
    """The network's inputs, which are the same either way round. The first is the cosine of all terms."""
    row = [0.0]
    dots = left_square = right_square = 0
    for ours, theirs in zip(left.centroids, right.centroids, strict=True):
        dot, shared, less, more = ours.overlap(theirs)
        cosine = dot / (math.sqrt(ours.square * theirs.square) or 1)
        row += math.sqrt(cosine), math.log1p(min(shared, 20)), math.sqrt(less), math.sqrt(more)
        dots += dot
        left_square += ours.square
        right_square += theirs.square
    row[0] = dots / (math.sqrt(left_square * right_square) or 1)
    a, b = left.subject, right.subject
    gap = left.days_from(right)
    fewer, most = sorted((len(left.articles), len(right.articles)))
    row += (
        math.sqrt(row[0]),
        a.dot(b) / (math.sqrt(a.dot(a) * b.dot(b)) or 1),
        math.sqrt(
            min(
                left.centroids[1].square / (left_square or 1), right.centroids[1].square / (right_square or 1)
            )
        ),
        gap is None,
        0.0 if gap is None else math.log1p(min(gap, 90)),
        math.log(min(fewer, 8)),
        math.log(min(most, 8)),
    )
    return row


def log_odds(rows: Sequence[list[float]]) -> NDArray[np.float64]:
    hidden, hidden_bias, output, output_bias = _network()
    odds: NDArray[np.float64] = np.maximum(np.array(rows) @ hidden + hidden_bias, 0) @ output + output_bias
    return odds


@cache
def _network() -> list[NDArray[np.float64]]:
    return [np.array(layer) for layer in json.loads(NETWORK.read_text(encoding="utf-8"))]
