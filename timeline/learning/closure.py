"""All that follows from a set of links.

Each of Allen's relations is a set of constraints on end points, so closing the order of the points gives
what propagation with his composition table gives.
"""

from collections.abc import Iterable

from newsline.timeline.links import Link
from newsline.timeline.order.algebra import ALLEN, VAGUE, LabelSet, Points
from newsline.timeline.order.solver import Precedence


class Closure:
    """Links are taken in turn. One that contradicts those before it goes to `refused`."""

    def __init__(self, links: Iterable[Link] = (), label_set: LabelSet = ALLEN) -> None:
        self._label_set = label_set
        self._points: Points[str] = Points(label_set)
        self._onward: list[int] = []  # for each point, a bit for every point that is not earlier
        self.refused = [link for link in links if not self.add(link)]

    def add(self, link: Link) -> bool:
        """Whether it fits. If not, nothing changes."""
        steps = self._steps(link.source, link.target, link.relation)
        if any(self._holds(Precedence(later, earlier, not strict)) for earlier, later, strict in steps):
            return False
        for earlier, later, _ in steps:
            if not self._onward[earlier] >> later & 1:
                bit, reached = 1 << earlier, self._onward[later]
                self._onward = [bits | reached if bits & bit else bits for bits in self._onward]
        return True

    def entails(self, link: Link) -> bool:
        return all(map(self._holds, self._steps(link.source, link.target, link.relation)))

    def relation(self, one: str, other: str) -> str:
        """The label that follows for two things, or `VAGUE`."""
        starts = self._start(one), self._start(other)
        if not any(self._onward[a] >> b & 3 for a, b in (starts, starts[::-1])):
            return VAGUE
        return next((label for label in self._label_set if self.entails(Link(one, other, label))), VAGUE)

    def _start(self, node: str) -> int:
        start = self._points.start(node)
        if start == len(self._onward):
            self._onward += [3 << start, 2 << start]
        return start

    def _steps(self, one: str, other: str, label: str) -> tuple[Precedence, ...]:
        self._start(one)
        self._start(other)
        return self._points.constraints(one, other, label)

    def _holds(self, step: Precedence) -> bool:
        """Equal points reach one another, so a way with none back has a strict step."""
        earlier, later, strict = step
        return bool(
            self._onward[earlier] >> later & 1 and not (strict and self._onward[later] >> earlier & 1)
        )
