"""Which articles of a story belong together, where no dates show that it holds two look-alike incidents."""

from collections.abc import Sequence

import numpy as np

from newsline.coref.events.arrays import Bags, Floats, unit_bags, unit_rows

LANDMARKS = 200  # the articles that all are compared with, which keeps the work linear
HALF_WEIGHT_AT = 4  # sentences into an article


def company(lengths: Sequence[int], *sentence_terms: Bags) -> Floats:
    """A vector for each article, given its number of sentences: how like it is to each of the others."""
    count = len(lengths)
    article = np.repeat(np.arange(count), lengths)
    position = np.concatenate([np.arange(length) for length in lengths])
    earliness = Bags(
        (1 / (1 + position / HALF_WEIGHT_AT), (article, np.arange(len(article)))), (count, len(article))
    )
    landmarks = np.arange(0, count, -(-count // LANDMARKS))
    likeness = np.zeros((count, len(landmarks)), np.float32)
    for terms in sentence_terms:
        weights = (earliness @ terms).sqrt()
        unit = unit_bags(weights, np.log((count + 5) / (1 + (weights > 0).sum(axis=0))))
        likeness += (unit @ unit[landmarks].T).toarray()
    # An article counts as no more like itself than like its nearest, or that alone would describe it.
    itself = landmarks, np.arange(len(landmarks))
    likeness[itself] = 0
    likeness[itself] = likeness[landmarks].max(axis=1)
    return unit_rows(likeness**2)
