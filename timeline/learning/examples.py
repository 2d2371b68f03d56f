"""Pairs as rows of sparse matrices."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from newsline.timeline.errors import NewslineError
from newsline.timeline.learning.documents import Document, Features
from newsline.timeline.learning.habits import habit_features
from newsline.timeline.learning.settings import Settings
from newsline.timeline.links import Pair, Scores
from newsline.timeline.order.algebra import VAGUE

Floats = NDArray[np.float64]

LEAST_USES = 2  # a feature of a single pair says nothing of any other
LEAST_ADVISED_SHARE = 0.001
# Closure mostly yields "before". A second copy of an implied link's features takes up that bias.
IMPLIED_MARK = np.uint32(0x9E3779B9)


class Weights(NamedTuple):
    """A linear classifier."""

    features: Features  # sorted
    labels: tuple[str, ...]
    values: Floats  # a row a feature, a column a label

    def scores(self, document: Document, pairs: Sequence[Pair], settings: Settings) -> Floats:
        scores: Floats = matrix(described(document, pairs, settings), self.features) @ self.values
        return scores + advised(document, pairs, self.labels, settings)


class Examples(NamedTuple):
    """The labelled pairs of some documents, one document after another."""

    features: Features
    labels: tuple[str, ...]
    rows: csr_array
    offsets: Floats  # the scores before anything is learnt
    targets: Floats  # each row sums to 1
    worth: Floats  # of each row, up to 1; a single column
    parts: list[tuple[Document, list[Pair], slice]]


def examples(
    labelled: Sequence[tuple[Document, Scores]], labels: Sequence[str], settings: Settings
) -> Examples:
    parts: list[tuple[Document, list[Pair], slice]] = []
    rows: list[Features] = []
    for document, targets in labelled:
        if targets:
            parts.append((document, list(targets), slice(len(rows), len(rows) + len(targets))))
            for pair, row in zip(targets, described(document, list(targets), settings), strict=True):
                rows.append(np.append(row, row ^ IMPLIED_MARK) if pair in document.implied else row)
    if len(rows) < LEAST_USES:
        raise NewslineError(f"Training needs at least {LEAST_USES} labelled pairs, and has {len(rows)}.")
    names, uses = np.unique(np.concatenate(rows), return_counts=True)
    features = names[uses >= LEAST_USES]
    return Examples(
        features,
        tuple(labels),
        matrix(rows, features),
        np.concatenate([advised(document, pairs, labels, settings) for document, pairs, _ in parts]),
        np.concatenate([as_array(targets, labels) for _, targets in labelled]),
        np.ones((len(rows), 1)),
        parts,
    )


def link_examples(documents: Sequence[Document], settings: Settings) -> Examples:
    """`VAGUE` is a label only if some link has it. A doubtful link teaches less than a sure one."""
    labelled = [(document, document.targets(settings.labels)) for document in documents]
    is_vague = any(VAGUE in shares for _, targets in labelled for shares in targets.values())
    votes = [sum(own.values()) for document in documents for own in document.votes(settings.labels).values()]
    found = examples(labelled, [*settings.labels.algebra, *[VAGUE] * is_vague], settings)
    return found._replace(worth=np.minimum(votes, 1.0)[:, None])


def described(document: Document, pairs: Sequence[Pair], settings: Settings) -> list[Features]:
    rows = list(map(document.features, pairs))
    if settings.prior is None:
        return rows
    habits = (habit_features(document, pair, settings.prior) for pair in pairs)
    return [np.concatenate(both) for both in zip(rows, habits, strict=True)]


def matrix(rows: Sequence[Features], features: Features) -> csr_array:
    """Features that are not among those given are left out."""
    names = np.concatenate([features[:0], *rows])
    columns = np.searchsorted(features, names)
    is_known = np.append(features, -1)[columns] == names
    ends = np.cumsum([0, *map(len, rows)])
    starts = np.append(0, np.cumsum(is_known))[ends]
    return csr_array((np.ones(starts[-1]), columns[is_known], starts), shape=(len(rows), len(features)))


def advised(document: Document, pairs: Sequence[Pair], labels: Sequence[str], settings: Settings) -> Floats:
    if not settings.advised:
        return np.zeros((len(pairs), len(labels)))
    if document.advice is None:
        raise NewslineError(f"{document.name}: this model starts from another's scores, and none are given.")
    advice = document.advice(pairs)
    return np.log(as_array({pair: advice.get(pair, {}) for pair in pairs}, labels) + LEAST_ADVISED_SHARE)


def as_array(scores: Scores, labels: Sequence[str]) -> Floats:
    rows = [[shares.get(label, 0.0) for label in labels] for shares in scores.values()]
    return np.array(rows).reshape(len(rows), len(labels))


def as_scores(shares: Floats, pairs: Sequence[Pair], labels: Sequence[str]) -> Scores:
    return {
        pair: dict(zip(labels, row, strict=True)) for pair, row in zip(pairs, shares.tolist(), strict=True)
    }
