"""Carries dates along the accepted order, as far as they can be trusted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Bound(NamedTuple):
    """A point's earliest day, or its latest day negated."""

    day: int
    doubt: float
    point: int


def carry(
    bounds: Iterable[Bound], steps: Sequence[tuple[int, int, float]], most_doubt: float
) -> dict[int, tuple[int, int]]:
    """The tightest day that reaches each point from another, with the neighbour that it came through.

    Doubt adds up along the `steps`, so a wrong relation or merge does not date a whole story.
    """
    onward = defaultdict(list)
    for point, other, doubt in steps:
        onward[point].append((other, doubt))
    carried: dict[int, tuple[int, int]] = {}
    least: dict[int, float] = {}  # a looser day goes on from a point only if it is surer
    for day, own_doubt, start in sorted(bounds, key=lambda bound: (-bound.day, bound.doubt)):
        queue = [(start, own_doubt)]
        for point, doubt in queue:
            if doubt >= least.get(point, most_doubt):
                continue
            least[point] = doubt
            for other, more in onward.get(point, ()):
                if doubt + more < most_doubt:
                    carried.setdefault(other, (day, point))
                    queue.append((other, doubt + more))
    return carried
