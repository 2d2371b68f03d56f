"""The odds that two stories report one incident. A single article is a story of one."""

import json
import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from newsline.coref.stories.lexicon import MODELS, rarity
from newsline.coref.stories.story import Centroid, Story
from newsline.coref.stories.terms import Kind

NETWORK = MODELS / "likeness.json"
RARE_NAME = 6.5  # fewer than one article in 600 has it
RARE_WORD = 5.0
SAME_WORDS = 0.15  # cosines that leave no doubt of common ground
SAME_SUBJECT = 0.6
# Each input stops where the training incidents stop, so that the network is never asked beyond them.
MOST_COUNTED = 12
LONG_AFTER = 90  # days
LARGE = 8  # pairs of articles


class Comparison(NamedTuple):
    """The network's inputs, the same either way round. More of any but the size never lowers the odds."""

    cosine: float  # of all terms
    root_cosine: float
    names: float  # the root of their cosine
    figures: float
    words_covered: float  # how much of one side's weight the other has, on the side where that is more
    names_covered: float
    figures_covered: float
    common_ground: float  # in words or subject; without it, a shared name is just one town's other news
    rare_words: float  # the logarithm of how many are shared
    rare_names: float
    full_names: float
    ages: float
    days: float
    namelessness: float  # an article that names no one cannot disagree on names
    no_clash: float  # lowest where both sides are full of names and share none
    nearness: float  # in time
    undated: float
    room: float  # the lack of other stories like these
    size: float


def compare(left: Story, right: Story, crowding: float) -> Comparison:
    """`crowding` is the cosine of an also-ran: among a thousand shootings, it takes more to be sure."""
    words, names, figures = map(Centroid.overlap, left.centroids, right.centroids)
    cosine = (words.dot + names.dot + figures.dot) / math.sqrt(left.square * right.square)
    rare_names = [name for name in names.shared if rarity(Kind.NAME, name) > RARE_NAME]
    full_names = sum(" " in name for name in rare_names)
    counts = (
        sum(rarity(Kind.WORD, word) > RARE_WORD for word in words.shared),
        len(rare_names) - full_names,
        full_names,
        sum(figure.startswith("age") for figure in figures.shared),
        sum("/" in figure for figure in figures.shared),
    )
    a, b = left.subject, right.subject
    subject = max(a.dot(b), 0) / (math.sqrt(a.dot(a) * b.dot(b)) or 1)
    gap = left.days_from(right)
    return Comparison._make(
        (
            cosine,
            *map(math.sqrt, (cosine, names.cosine, figures.cosine)),
            *(math.sqrt(max(overlap.ours, overlap.theirs)) for overlap in (words, names, figures)),
            min(words.cosine / SAME_WORDS + subject / SAME_SUBJECT, 1),
            *(math.log1p(min(count, MOST_COUNTED)) for count in counts),
            -math.sqrt(min(left.named, right.named)),
            -min(left.named, right.named) * (1 - math.sqrt(max(names.ours, names.theirs))) ** 4,
            -math.log1p(LONG_AFTER if gap is None else min(gap, LONG_AFTER)),
            gap is None,
            -math.sqrt(crowding),
            math.log(min(len(left.articles) * len(right.articles), LARGE)),
        )
    )


def incident_odds(comparisons: Sequence[Comparison]) -> list[float]:
    """In logarithms."""
    direct, hidden, hidden_bias, output, bias = _network()
    inputs = np.array(comparisons)
    odds: list[float] = (inputs @ direct + np.tanh(inputs @ hidden + hidden_bias) @ output + bias).tolist()
    return odds


@cache
def _network() -> list[NDArray[np.float64]]:
    return [np.array(layer) for layer in json.loads(NETWORK.read_text(encoding="utf-8"))]
