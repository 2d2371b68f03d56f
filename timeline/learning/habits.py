"""TemProb's part in learning: as features of a pair, and as a regulariser of the ILP."""

from functools import cache

from newsline.timeline.learning.documents import Document, Features, Kind, hash_features
from newsline.timeline.learning.roles import with_shared_roles
from newsline.timeline.links import Pair, Scores
from newsline.timeline.prior import Estimate, verb_order

STEPS = 10  # from even odds to certainty


def habit(document: Document, pair: Pair, estimate: Estimate) -> float | None:
    """The chance that the first of two events starts first, going by what kinds of event they are."""
    one, other = document.nodes[pair[0]], document.nodes[pair[1]]
    if one.kind is not Kind.EVENT or other.kind is not Kind.EVENT:
        return None
    names = one.lemma, other.lemma
    if estimate is Estimate.ROLES:
        names = with_shared_roles(names, *map(document.cast, pair)) or names
    return verb_order().estimate(*names, estimate)


def habit_features(document: Document, pair: Pair, estimate: Estimate) -> Features:
    share = habit(document, pair, estimate)
    return _steps(0 if share is None else round((2 * share - 1) * STEPS))


@cache
def _steps(height: int) -> Features:
    """A share turns on every step up to its own, so that close shares have most features in common."""
    return hash_features(f"habit {height > 0} {step}" for step in range(abs(height)))


def regularised(scores: Scores, document: Document, estimate: Estimate, weight: float) -> Scores:
    """The objective of Ning's equation 7, scaled so that a pair's shares still sum to 1.

    The prior knows only before and after, so it divides what the classifier gives to those two.
    """
    found = dict(scores)
    for pair, shares in scores.items():
        if (usual := habit(document, pair, estimate)) is not None:
            ordered = shares["before"] + shares["after"]
            before = (shares["before"] + weight * usual * ordered) / (1 + weight)
            found[pair] = shares | {"before": before, "after": ordered - before}
    return found
