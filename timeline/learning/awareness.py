"""Temporal awareness, the measure of TempEval-3: each side's links checked against the other's closure."""

from collections.abc import Iterable
from typing import NamedTuple

from newsline.timeline.learning.closure import Closure
from newsline.timeline.learning.labels import TIMEML_TYPES
from newsline.timeline.links import Link
from newsline.timeline.order.algebra import ALLEN

# The task reads DURING as SIMULTANEOUS.
SCORED = {
    **ALLEN,
    **{name: ALLEN["equal" if "DURING" in name else label] for name, label in TIMEML_TYPES.items()},
}


class Counts(NamedTuple):
    """Of the links found, those that gold bears out; of those wanted, those that were recovered."""

    verified: int
    found: int
    recovered: int
    wanted: int

    @property
    def precision(self) -> float:
        return 100 * self.verified / max(self.found, 1)

    @property
    def recall(self) -> float:
        return 100 * self.recovered / max(self.wanted, 1)

    @property
    def f1(self) -> float:
        both = self.precision + self.recall
        return 2 * self.precision * self.recall / both if both else 0.0


def total(counts: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip(Counts(0, 0, 0, 0), *counts, strict=True)))


def reduction(links: Iterable[Link]) -> tuple[Closure, list[Link]]:
    """The closure, and the links that earlier ones do not entail. A contradicting one is among those."""
    closure, core = Closure(label_set=SCORED), []
    for link in links:
        if link.relation in SCORED and not closure.entails(link):
            core.append(link)
            closure.add(link)
    return closure, core


def compare(found: Iterable[Link], wanted: Iterable[Link]) -> Counts:
    (ours, our_core), (theirs, their_core) = reduction(found), reduction(wanted)
    verified, recovered = sum(map(theirs.entails, our_core)), sum(map(ours.entails, their_core))
    return Counts(verified, len(our_core), recovered, len(their_core))


def awareness(counts: Iterable[Counts]) -> float:
    return total(counts).f1
