"""Temporal embeddings: vectors that lie close for events which come before and after the same things.

A lemma has a place in time, a vector for leading and one for following. "rob/patient" is "rob" as its
patient lives it: the vector of "rob", plus one of its own.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from newsline.timeline.learning.roles import without_role

Vectors = NDArray[np.float64]

DIMENSIONS = 8  # of each of the two vectors
VARIANCE = 0.5


class Embeddings(NamedTuple):
    rows: Mapping[str, int]
    vectors: Vectors

    def share_before(self, first: str, second: str) -> float | None:
        """None if either lemma is unknown."""
        ends = [[self.rows[part] for part in _parts(name) if part in self.rows] for name in (first, second)]
        if not all(ends):
            return None
        one, other = (self.vectors[rows].sum(0, keepdims=True) for rows in ends)
        return float(1 / (1 + np.exp(-_lead(one, other)[0])))


def _parts(name: str) -> list[str]:
    return list(dict.fromkeys([without_role(name), name]))


def _turned(vectors: Vectors) -> Vectors:
    """How `_lead` changes with its first vector, given the second."""
    _, leading, following = np.split(vectors, [1, 1 + DIMENSIONS], axis=1)
    return np.hstack([np.ones((len(vectors), 1)), following, -leading])


def _lead(one: Vectors, other: Vectors) -> Vectors:
    """The log odds that the first starts first. Swapping the two negates it."""
    odds: Vectors = np.einsum("ij,ij->i", one, _turned(other)) - other[:, 0]
    return odds


def fit_embeddings(counts: Mapping[tuple[str, str], float]) -> Embeddings:
    """The likeliest vectors, given how often the first of each pair started before the second."""
    from scipy.optimize import minimize  # ordering loads this module, and has no use for an optimiser
    from scipy.sparse import csr_array
    from scipy.special import expit, log_expit

    pairs = sorted({(min(pair), max(pair)) for pair in counts})
    ahead, behind = np.array([(counts.get((a, b), 0.0), counts.get((b, a), 0.0)) for a, b in pairs]).T
    parts = sorted({part for pair in pairs for name in pair for part in _parts(name)})
    rows = {part: row for row, part in enumerate(parts)}

    def sums(end: int) -> csr_array:
        cells = np.array([(n, rows[part]) for n, pair in enumerate(pairs) for part in _parts(pair[end])])
        return csr_array((np.ones(len(cells)), cells.T), shape=(len(pairs), len(rows)))

    firsts, seconds = sums(0), sums(1)
    # Steps are scaled to each lemma's frequency, so that rare and common ones settle together.
    scales = ((firsts + seconds).T @ (ahead + behind) / 4 + 1 / VARIANCE)[:, None] ** -0.5

    def loss(point: Vectors) -> tuple[float, Vectors]:
        vectors = point.reshape(len(rows), -1) * scales
        one, other = firsts @ vectors, seconds @ vectors
        odds = _lead(one, other)
        errors = ((ahead + behind) * expit(odds) - ahead)[:, None]
        slope = (
            firsts.T @ (errors * _turned(other)) - seconds.T @ (errors * _turned(one)) + vectors / VARIANCE
        )
        value = (
            np.vdot(vectors, vectors) / (2 * VARIANCE) - ahead @ log_expit(odds) - behind @ log_expit(-odds)
        )
        return float(value), (slope * scales).ravel()

    start = np.random.default_rng(0).normal(0, 0.1, len(rows) * (1 + 2 * DIMENSIONS))
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 80}).x
    return Embeddings(rows, best.reshape(len(rows), -1) * scales)
