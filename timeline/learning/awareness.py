"""Temporal awareness, the measure of TempEval-3: each side's links checked against the other's closure."""

from collections.abc import Iterable
from typing import NamedTuple

from newsline.timeline.learning.closure import Closure
from newsline.timeline.learning.labels import TIMEML_TYPES
from newsline.timeline.links import Link
from newsline.timeline.order.algebra import ALLEN, converse

# The task reads DURING as SIMULTANEOUS.
SCORED = {label: label for label in ALLEN} | TIMEML_TYPES | {"DURING": "equal", "DURING_INV": "equal"}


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


def as_scored(links: Iterable[Link]) -> list[Link]:
    """Under Allen's labels, as the task reads them. A link of no known type says nothing."""
    return [Link(*link.pair, SCORED[link.relation]) for link in links if link.relation in SCORED]


class _Side:
    def __init__(self, links: Iterable[Link]) -> None:
        scored = as_scored(links)
        self._stated = {
            *scored,
            *(Link(link.target, link.source, converse(link.relation)) for link in scored),
        }
        self._closure = Closure()
        self.reduced = []  # without what earlier links entail, but with what contradicts them
        for link in scored:
            if not self._closure.entails(link):
                self.reduced.append(link)
                self._closure.add(link)

    def bears_out(self, link: Link) -> bool:
        """Labellers contradict themselves, so what is stated counts even where the closure refused it."""
        return link in self._stated or self._closure.entails(link)


def compare(found: Iterable[Link], wanted: Iterable[Link]) -> Counts:
    ours, theirs = _Side(found), _Side(wanted)
    verified, recovered = sum(map(theirs.bears_out, ours.reduced)), sum(map(ours.bears_out, theirs.reduced))
    return Counts(verified, len(ours.reduced), recovered, len(theirs.reduced))


def awareness(counts: Iterable[Counts]) -> float:
    return total(counts).f1
