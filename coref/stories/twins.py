"""Two look-alike incidents with no dates. One article does not show the difference, but two camps do."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from newsline.coref.stories.profile import ArticleProfile

SMALLEST_CAMP = 4  # articles
LARGEST_STORY = 50  # a larger one is a running story, whose episodes belong together
ESTRANGED = 0.5  # the likeness between two camps, as a share of that within them
PARTICULARS = 2  # the weight of names and figures against that of words
ROUNDS = 5


def part_twins(story: Sequence[ArticleProfile]) -> list[Sequence[ArticleProfile]]:
    """The story whole, or its two camps."""
    if not 2 * SMALLEST_CAMP <= len(story) <= LARGEST_STORY or any(each.published for each in story):
        return [story]
    likeness = _likeness(story)
    degrees = likeness.sum(axis=1)
    # The leading eigenvector of the modularity matrix gives a first cut, which each article may then cross.
    side = np.linalg.eigh(likeness - np.outer(degrees, degrees) / (degrees.sum() or 1))[1][:, -1] > 0
    for _ in range(ROUNDS):
        side = _closeness(likeness, side) > _closeness(likeness, ~side)
    camps = side, ~side
    if min(camp.sum() for camp in camps) < SMALLEST_CAMP:
        return [story]
    within = np.sqrt(np.prod([_closeness(likeness, camp)[camp].mean() for camp in camps]))
    if _closeness(likeness, side)[~side].mean() >= ESTRANGED * within:
        return [story]
    return [[story[n] for n in np.flatnonzero(camp).tolist()] for camp in camps]


def _likeness(story: Sequence[ArticleProfile]) -> NDArray[np.float64]:
    """Cosines between articles, over the terms that some of them share and others lack."""
    columns: dict[tuple[int, str], int] = {}
    cells = [
        (row, columns.setdefault((kind, term), len(columns)), weight * (PARTICULARS if kind else 1))
        for row, each in enumerate(story)
        for kind, terms in enumerate((each.words, each.names, each.figures))
        for term, weight in terms.items()
    ]
    weights = np.zeros((len(story), len(columns)))
    for row, column, weight in cells:
        weights[row, column] = weight
    holders = (weights > 0).sum(axis=0)
    weights = np.sqrt(weights * (holders > 1) * np.log((len(story) + 1) / holders))
    weights /= np.maximum(np.linalg.norm(weights, axis=1, keepdims=True), 1e-9)
    likeness: NDArray[np.float64] = weights @ weights.T
    np.fill_diagonal(likeness, 0)
    return likeness


def _closeness(likeness: NDArray[np.float64], camp: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Each article's mean likeness to the others of a camp."""
    return np.asarray(likeness[:, camp].sum(axis=1) / np.maximum(camp.sum() - camp, 1))
