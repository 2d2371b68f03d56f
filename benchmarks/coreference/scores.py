"""MUC, B-cubed and CEAF-e, and their mean, the CoNLL score. Singletons count."""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

Clusters = Sequence[Collection[Hashable]]


def _shared(ours: Clusters, theirs: Clusters) -> list[Counter[int]]:
    """For each of our clusters, how many of its mentions lie in each of theirs."""
    home = {mention: number for number, cluster in enumerate(theirs) for mention in cluster}
    return [Counter(home[mention] for mention in cluster if mention in home) for cluster in ours]


def _f1(precision: float, recall: float) -> float:
    return 200 * precision * recall / (precision + recall) if precision + recall else 0.0


def muc(found: Clusters, wanted: Clusters) -> float:
    def recalled(ours: Clusters, theirs: Clusters) -> float:
        kept = sum(counts.total() - len(counts) for counts in _shared(ours, theirs))
        return kept / max(sum(len(cluster) - 1 for cluster in ours), 1)

    return _f1(recalled(found, wanted), recalled(wanted, found))


def b_cubed(found: Clusters, wanted: Clusters) -> float:
    def recalled(ours: Clusters, theirs: Clusters) -> float:
        shares = zip(ours, _shared(ours, theirs), strict=True)
        kept = sum(count**2 / len(cluster) for cluster, counts in shares for count in counts.values())
        return kept / max(sum(map(len, ours)), 1)

    return _f1(recalled(found, wanted), recalled(wanted, found))


def ceaf_e(found: Clusters, wanted: Clusters) -> float:
    likeness = np.zeros((len(found), len(wanted)))
    for ours, counts in enumerate(_shared(found, wanted)):
        for theirs, count in counts.items():
            likeness[ours, theirs] = 2 * count / (len(found[ours]) + len(wanted[theirs]))
    best = float(likeness[linear_sum_assignment(likeness, maximize=True)].sum())
    return _f1(best / max(len(found), 1), best / max(len(wanted), 1))


def conll(found: Clusters, wanted: Clusters) -> float:
    """In percent."""
    return sum(score(found, wanted) for score in (muc, b_cubed, ceaf_e)) / 3
