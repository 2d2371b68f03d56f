"""From the shares of each pair's labels to one label a pair."""

from collections.abc import Sequence
from enum import StrEnum

from newsline.timeline.learning.closure import Closure
from newsline.timeline.links import Link, Pair, Scores
from newsline.timeline.order.algebra import VAGUE, LabelSet, label_pairs
from newsline.timeline.order.solver.search import BUDGET

LEAST_FALLBACK = 0.15  # where its favourite cannot hold, a pair is better unlinked than given a long shot


class Inference(StrEnum):
    LOCAL = "local"  # each pair alone
    GREEDY = "greedy"  # closure in order of confidence
    ILP = "ilp"


def best_alone(scores: Scores) -> dict[Pair, str]:
    return {pair: max(shares, key=shares.__getitem__) for pair, shares in scores.items()}


def greedy_closure(
    scores: Scores, label_set: LabelSet, *, known: Sequence[Link] = (), threshold: float = 0.0
) -> dict[Pair, str]:
    """Take each pair's best label, surest first, unless it contradicts those taken or is under the threshold.

    A pair whose label was not taken has the one that follows from the rest, if any does.
    """
    closure = Closure(known, label_set)
    best = [Link(*pair, label, scores[pair][label]) for pair, label in best_alone(scores).items()]
    for link in sorted(best, key=lambda link: -link.confidence):
        if link.relation != VAGUE and link.confidence >= threshold:
            closure.add(link)
    return {pair: closure.relation(*pair) for pair in scores}


def best_together(
    scores: Scores, label_set: LabelSet, *, known: Sequence[Link] = (), budget: int = BUDGET
) -> dict[Pair, str]:
    """The ILP. Where vague is a label, a pair cannot keep it against transitivity."""
    closed = any(VAGUE in shares for shares in scores.values())
    if not closed:
        scores = {pair: _likely(shares) for pair, shares in scores.items()}
    hard = [(*link.pair, link.relation) for link in known]
    return label_pairs(scores, label_set, known=hard, closed=closed, budget=budget)


def _likely(shares: dict[str, float]) -> dict[str, float]:
    least = min(LEAST_FALLBACK, max(shares.values()))
    return {label: share for label, share in shares.items() if share >= least}


def infer(how: Inference, scores: Scores, label_set: LabelSet, known: Sequence[Link] = ()) -> dict[Pair, str]:
    if how is Inference.LOCAL:
        return best_alone(scores)
    return (greedy_closure if how is Inference.GREEDY else best_together)(scores, label_set, known=known)
