"""A story as it grows: the sums of its articles' profiles."""

import math
from heapq import nlargest
from typing import NamedTuple

import numpy as np

from newsline.coref.stories.profile import KEPT, ArticleProfile, Weights
from newsline.coref.stories.terms import Kind


class Overlap(NamedTuple):
    shared: set[str]
    dot: int
    cosine: float
    ours: float  # the shared terms' part of the squared weights
    theirs: float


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

    def overlap(self, other: "Centroid") -> Overlap:
        ours, theirs = self.weights, other.weights
        shared = ours.keys() & theirs.keys()
        dot = our_part = their_part = 0
        for key in shared:
            left, right = ours[key], theirs[key]
            dot += left * right
            our_part += left * left
            their_part += right * right
        if not dot:
            return Overlap(shared, 0, 0.0, 0.0, 0.0)
        cosine = dot / math.sqrt(self.square * other.square)
        return Overlap(shared, dot, cosine, our_part / self.square, their_part / other.square)


class Story:
    __slots__ = ("articles", "centroids", "first", "last", "recalls", "subject", "years")

    def __init__(self, profile: ArticleProfile) -> None:
        self.articles = [profile.id]
        kinds = profile.words, profile.names, profile.figures
        self.centroids = [Centroid(w, 4 * kept) for w, kept in zip(kinds, KEPT.values(), strict=True)]
        self.subject = np.frombuffer(profile.subject, np.int8).astype(np.float64)
        day = profile.published
        self.first: float = day.toordinal() if day else math.inf
        self.last: float = day.toordinal() if day else -math.inf
        self.years = {day.year} if day else set()
        self.recalls = set(profile.recalls)

    def absorb(self, other: "Story") -> None:
        self.articles += other.articles
        for ours, theirs in zip(self.centroids, other.centroids, strict=True):
            ours.add(theirs)
        self.first, self.last = min(self.first, other.first), max(self.last, other.last)
        self.subject += other.subject
        self.years |= other.years
        self.recalls |= other.recalls

    @property
    def square(self) -> int:
        return sum(centroid.square for centroid in self.centroids) or 1

    @property
    def named(self) -> float:
        """The names' part of the squared weights."""
        return self.centroids[Kind.NAME].square / self.square

    def days_from(self, other: "Story") -> float | None:
        """None where time tells nothing: one is undated, or looks back to the other's year."""
        gap = max(self.first - other.last, other.first - self.last, 0)
        if gap == math.inf or (gap > 300 and (self.recalls & other.years or other.recalls & self.years)):
            return None
        return gap
