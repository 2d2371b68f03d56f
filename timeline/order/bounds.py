"""Carries dates along the accepted order, as far as they can be trusted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Step = tuple[int, int, float]  # a point, one that is not earlier, and the doubt of that


class Bound(NamedTuple):
    """An earliest day, or a latest day negated, and the point that it comes from."""

    day: int
    doubt: float
    point: int


def carry(bounds: Iterable[Bound], steps: Sequence[Step], most_doubt: float) -> dict[int, Bound]:
    """The tightest day that reaches each point from a neighbour.

    Doubt adds up along the `steps`, so a wrong relation or merge does not date a whole story.
    """
    onward = defaultdict(list)
    for point, other, doubt in steps:
        onward[point].append((other, doubt))
    carried: dict[int, Bound] = {}
    least: dict[int, float] = {}  # a looser day goes on from a point only if it is surer
    for day, own_doubt, start in sorted(
        (b for b in bounds if b.point in onward), key=lambda b: (-b.day, b.doubt)
    ):
        queue = [(start, own_doubt)]
        for point, doubt in queue:
            if doubt >= least.get(point, most_doubt):
                continue
            least[point] = doubt
            for other, more in onward.get(point, ()):
                if doubt + more < most_doubt:
                    carried.setdefault(other, Bound(day, doubt + more, point))
                    queue.append((other, doubt + more))
    return carried
