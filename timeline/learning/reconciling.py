"""One consistent labelling from several labellings of an article, by the ILP."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from math import isclose
from typing import NamedTuple

from newsline.timeline.learning.closure import Closure
from newsline.timeline.learning.labels import Labels
from newsline.timeline.links import Link, Pair, Scores
from newsline.timeline.order.algebra import ALLEN, VAGUE, converse, label_pairs


class Reason(StrEnum):
    OUTVOTED = "outvoted"  # another label of its pair weighs more
    TIED = "tied"  # another weighs the same, and was taken
    INCONSISTENT = "inconsistent"  # it cannot hold with the links that were kept, or with what is known


class Overruled(NamedTuple):
    labeller: str
    link: Link  # as it was given
    reason: Reason
    instead: str  # what the result says or implies of the same ends, as a label of Allen's, or `VAGUE`


class Reconciled(NamedTuple):
    links: list[Link]  # each as a labeller gave it, with its share of the pair's weight as its confidence
    overruled: list[Overruled]
    soft: list[Link]  # every link given, with its weight as its confidence, to train on


class _Vote(NamedTuple):
    labeller: str
    link: Link
    pair: Pair
    label: str
    weight: float


def reconcile(
    labellings: Mapping[str, Sequence[Link]],
    *,
    weights: Mapping[str, float] | None = None,
    known: Sequence[Link] = (),
) -> Reconciled:
    """A link weighs its confidence times its labeller's weight. Labellings must name their ends alike."""
    weights = weights or {}
    votes = list(_votes(labellings, weights))
    scores: Scores = defaultdict(lambda: defaultdict(float))
    for vote in votes:
        scores[vote.pair][vote.label] += vote.weight
    voices: dict[Pair, dict[str, float]] = defaultdict(dict)
    for vote in votes:
        voices[vote.pair][vote.labeller] = weights.get(vote.labeller, 1.0)
    hard = [(*link.pair, link.relation) for link in known]
    labels = label_pairs(scores, ALLEN, known=hard, closed=False)
    kept: dict[Pair, Link] = {}
    for _, link, pair, label, _ in votes:
        if label == labels[pair] != VAGUE and pair[0] != pair[1]:
            # What a labeller's confidence lacks of 1 stays in doubt.
            share = scores[pair][label] / max(sum(scores[pair].values()), sum(voices[pair].values()))
            kept.setdefault(pair, Link(*link.pair, link.relation, share))
    closure = Closure([*known, *(Link(*pair, labels[pair]) for pair in kept)])
    overruled = [
        Overruled(
            vote.labeller,
            vote.link,
            _reason(vote, scores[vote.pair], labels[vote.pair]),
            closure.relation(*vote.link.pair),
        )
        for vote in votes
        if vote.label != closure.relation(*vote.pair)
    ]
    soft = [Link(*vote.link.pair, vote.link.relation, vote.weight) for vote in votes]
    return Reconciled(list(kept.values()), overruled, soft)


def _votes(labellings: Mapping[str, Sequence[Link]], weights: Mapping[str, float]) -> Iterator[_Vote]:
    """Saying a thing twice, or in both directions, counts once."""
    for labeller, links in labellings.items():
        said = set()
        for link in links:
            pair, label = (min(link.pair), max(link.pair)), Labels.TIMEML.fold(link.relation)
            label = label if pair == link.pair else converse(label)
            if (pair, label) not in said:
                said.add((pair, label))
                yield _Vote(labeller, link, pair, label, link.confidence * weights.get(labeller, 1.0))


def _reason(vote: _Vote, weights: Mapping[str, float], taken: str) -> Reason:
    own, winning = weights[vote.label], weights.get(taken, 0.0)
    if taken != vote.label and isclose(own, winning):
        return Reason.TIED
    return Reason.OUTVOTED if winning > own else Reason.INCONSISTENT
