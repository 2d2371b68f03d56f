"""Constraints that hold together, added an option at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from newsline.timeline.order.solver.problem import NO_FIRST, NO_LAST, Constraint, Precedence, Window

Ground = tuple[int, Constraint]  # an option, and what a conclusion needs of it
Step = tuple[int, Precedence]
Chain = tuple[Ground, "Chain"] | None  # linked from the last ground back to the first
State = tuple[int, bool]  # a point, and whether the way to it had a strict step


def unroll(chain: Chain) -> list[Ground]:
    grounds = []
    while chain:
        ground, chain = chain
        grounds.append(ground)
    return grounds


class _Side:
    """The earliest day of each point, or the negated latest day, with the grounds for it."""

    def __init__(self, unbounded: int) -> None:
        self.bounds: dict[int, tuple[int, Chain]] = defaultdict(lambda: (unbounded, None))
        self.onward: dict[int, list[tuple[int, Step]]] = defaultdict(list)
        self.replaced: list[tuple[int, tuple[int, Chain]]] = []
        self.extended: list[int] = []

    def tighten(self, point: int, day: int, chain: Chain) -> None:
        bounds = self.bounds
        queue = [(point, chain)]
        for point, chain in queue:
            if bounds[point][0] < day:
                self.replaced.append((point, bounds[point]))
                bounds[point] = (day, chain)
                queue += [(other, (step, chain)) for other, step in self.onward[point]]

    def connect(self, point: int, other: int, step: Step) -> None:
        self.onward[point].append((other, step))
        self.extended.append(point)
        day, chain = self.bounds[point]
        if self.bounds[other][0] < day:
            self.tighten(other, day, (step, chain))

    def settle(self, *, keep: bool) -> None:
        if not keep:
            self.bounds.update(reversed(self.replaced))
            for point in self.extended:
                self.onward[point].pop()
        self.replaced.clear()
        self.extended.clear()


class Network:
    def __init__(self, parts: Sequence[int]) -> None:
        """No cycle leaves one of the `parts`, which are given for each point."""
        self._parts = parts
        self._early, self._late = _Side(NO_FIRST), _Side(-NO_LAST)

    def add(self, option: int, constraints: Iterable[Constraint]) -> list[list[Ground]]:
        """Add all the constraints, or else none and return sets of grounds that cannot hold together."""
        conflicts: list[list[Ground]] = []
        for constraint in constraints:
            if isinstance(constraint, Window):
                conflicts = self._place(option, constraint)
            else:
                conflicts = self._order((option, constraint))
            if conflicts:
                break
        self._early.settle(keep=not conflicts)
        self._late.settle(keep=not conflicts)
        return conflicts

    def paths_from(self, start: int, admits: Callable[[int], bool] | None = None) -> dict[State, Chain]:
        """The shortest way to every later or equal point."""
        found: dict[State, Chain] = {(start, False): None}
        queue = list(found)
        for state in queue:
            for point, step in self._early.onward[state[0]]:
                reached = (point, state[1] or step[1].strict)
                if reached not in found and (admits is None or admits(point)):
                    found[reached] = (step, found[state])
                    queue.append(reached)
        return found

    def _place(self, option: int, window: Window) -> list[list[Ground]]:
        point, first, last = window
        chain = ((option, window), None)
        if conflicts := _crossing((first, chain), self._late.bounds[point]) or _crossing(
            self._early.bounds[point], (-last, chain)
        ):
            return conflicts
        self._early.tighten(point, first, chain)
        self._late.tighten(point, -last, chain)
        return []

    def _order(self, step: Step) -> list[list[Ground]]:
        earlier, later, _ = step[1]
        day, chain = self._early.bounds[earlier]
        if conflicts := _crossing((day, (step, chain)), self._late.bounds[later]) or self._cycle(step):
            return conflicts
        self._early.connect(earlier, later, step)
        self._late.connect(later, earlier, step)
        return []

    def _cycle(self, step: Step) -> list[list[Ground]]:
        earlier, later, strict = step[1]
        parts, early, late = self._parts, self._early.bounds, self._late.bounds
        part, first, last = parts[earlier], early[earlier][0], late[earlier][0]

        def may_lead_back(point: int) -> bool:
            return parts[point] == part and early[point][0] <= first and late[point][0] >= last

        if not may_lead_back(later):
            return []
        paths = self.paths_from(later, may_lead_back)
        back = path_to(paths, earlier, strict=not strict)
        return [] if back is None else [[step, *back]]


def path_to(paths: dict[State, Chain], point: int, *, strict: bool) -> list[Ground] | None:
    for state in ((point, True), (point, strict)):
        if state in paths:
            return unroll(paths[state])
    return None


def _crossing(early: tuple[int, Chain], late: tuple[int, Chain]) -> list[list[Ground]]:
    """Any midnight between the two bounds separates them, and so also separates every tighter pair."""
    first, last = early[0], -late[0]
    if first <= last:
        return []
    *forward, (opener, opening) = unroll(early[1])
    *backward, (closer, closing) = unroll(late[1])
    return [
        [
            (opener, Window(opening[0], first=day)),
            *forward,
            *backward,
            (closer, Window(closing[0], last=day - 1)),
        ]
        for day in sorted({first, last + 1})
    ]
