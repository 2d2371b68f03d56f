"""Constraints that hold together, to which options are added one at a time."""

from math import inf

from newsline.timeline.order.solver.arrays import Mask
from newsline.timeline.order.solver.problem import Constraint, Precedence, Window
from newsline.timeline.order.solver.table import Direction, Table

Ground = tuple[int, Constraint]  # the number of a constraint, and how much of it a conclusion needs
State = tuple[int, bool]  # a point, and whether the way to it had a strict step
Paths = dict[State, tuple[int, State] | None]  # the last step to each state, and the state before it


class _Side:
    """The earliest day of each point, or the negated latest day."""

    def __init__(self, direction: Direction, held: Mask) -> None:
        days, reasons = direction.bounds(held)
        self.days: list[int] = days.tolist()
        self.reasons: list[int] = reasons.tolist()
        self.onward = direction.onward
        self.replaced: list[tuple[int, int, int]] = []

    def tighten(self, point: int, day: int, reason: int, held: bytearray) -> None:
        days, reasons = self.days, self.reasons
        queue = [(point, reason)]
        for point, reason in queue:
            if days[point] < day and held[reason]:
                self.replaced.append((point, days[point], reasons[point]))
                days[point], reasons[point] = day, reason
                queue += self.onward[point]

    def undo(self, kept: int) -> None:
        while len(self.replaced) > kept:
            point, day, reason = self.replaced.pop()
            self.days[point], self.reasons[point] = day, reason


class Network:
    def __init__(self, table: Table, taken: Mask, offered: Mask) -> None:
        """The options `taken` must hold together. Only those `offered` may be added."""
        held = table.held(taken)
        self._table = table
        self._constraints = table.constraints
        self._held = bytearray(held.tobytes())
        parts = table.parts(taken | offered)
        self._parts: list[int] = parts.tolist()
        self._circling = table.within(parts)
        self._early, self._late = _Side(table.forward, held), _Side(table.backward, held)

    def add(self, option: int) -> list[list[Ground]]:
        """Add all its constraints, or else none and return sets of grounds that cannot hold together."""
        first, end = self._table.firsts[option : option + 2]
        kept = len(self._early.replaced), len(self._late.replaced)
        for number in range(first, end):
            constraint = self._constraints[number]
            if isinstance(constraint, Window):
                conflicts = self._place(number, constraint)
            else:
                conflicts = self._order(number, constraint)
            if conflicts:
                self._held[first:end] = bytes(end - first)
                self._early.undo(kept[0])
                self._late.undo(kept[1])
                return conflicts
        return []

    def paths_from(self, start: int, goal: int | None = None) -> Paths:
        """The shortest way to every later or equal point, or to those that may lie on the way to a goal."""
        held, constraints, early, late = self._held, self._constraints, self._early.days, self._late.days
        onward = self._early.onward if goal is None else self._circling
        first, last = (inf, -inf) if goal is None else (early[goal], late[goal])
        found: Paths = {(start, False): None}
        queue = list(found)
        for state in queue:
            for point, step in onward[state[0]]:
                if held[step] and early[point] <= first and late[point] >= last:
                    reached = (point, state[1] or bool(constraints[step][2]))
                    if reached not in found:
                        found[reached] = (step, state)
                        queue.append(reached)
            if (goal, True) in found:
                break
        return found

    def path_to(self, paths: Paths, point: int, *, strict: bool) -> list[Ground] | None:
        state = (point, True) if (point, True) in paths else (point, strict)
        if state not in paths:
            return None
        grounds = []
        while last := paths[state]:
            step, state = last
            grounds.append((step, self._constraints[step]))
        return grounds

    def _place(self, number: int, window: Window) -> list[list[Ground]]:
        point, first, last = window
        early, late = self._early, self._late
        if first > -late.days[point]:
            return self._crossing([number], self._trace(late, point))
        if early.days[point] > last:
            return self._crossing(self._trace(early, point), [number])
        self._held[number] = True
        early.tighten(point, first, number, self._held)
        late.tighten(point, -last, number, self._held)
        return []

    def _order(self, number: int, step: Precedence) -> list[list[Ground]]:
        earlier, later, _ = step
        early, late = self._early, self._late
        if early.days[earlier] > -late.days[later]:
            return self._crossing([number, *self._trace(early, earlier)], self._trace(late, later))
        if self._parts[earlier] == self._parts[later] and (back := self._way_back(step)) is not None:
            return [[(number, step), *back]]
        self._held[number] = True
        if early.days[earlier] > early.days[later]:
            early.tighten(later, early.days[earlier], number, self._held)
        if late.days[later] > late.days[earlier]:
            late.tighten(earlier, late.days[later], number, self._held)
        return []

    def _way_back(self, step: Precedence) -> list[Ground] | None:
        earlier, later, strict = step
        early, late = self._early.days, self._late.days
        if early[later] > early[earlier] or late[later] < late[earlier]:
            return None
        return self.path_to(self.paths_from(later, earlier), earlier, strict=not strict)

    def _trace(self, side: _Side, point: int) -> list[int]:
        """The steps by which a point got its day, and last the window that the day came from."""
        numbers = [side.reasons[point]]
        while isinstance(step := self._constraints[numbers[-1]], Precedence):
            numbers.append(side.reasons[step.earlier if side is self._early else step.later])
        return numbers

    def _crossing(self, forward: list[int], backward: list[int]) -> list[list[Ground]]:
        """Any midnight between the two windows separates them, and so every tighter pair as well."""
        opening, first, _ = self._constraints[forward[-1]]
        closing, _, last = self._constraints[backward[-1]]
        steps = [(number, self._constraints[number]) for number in forward[:-1] + backward[:-1]]
        return [
            [(forward[-1], Window(opening, first=day)), *steps, (backward[-1], Window(closing, last=day - 1))]
            for day in sorted({first, last + 1})
        ]
