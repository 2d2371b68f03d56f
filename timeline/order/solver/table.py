"""A problem's options and constraints, numbered and laid out in arrays."""

from functools import cached_property
from itertools import accumulate, chain

import numpy as np

from newsline.timeline.order.solver.arrays import Mask, Neighbours, Numbers, columns, components, spread
from newsline.timeline.order.solver.problem import NO_FIRST, NO_LAST, Constraint, Problem, Window


class Direction:
    """The constraints as they carry earliest days forward in time, or negated latest days backward."""

    def __init__(self, size: int, unbounded: int, steps: Numbers, windows: Numbers) -> None:
        self._size, self._unbounded = size, unbounded
        self._steps, self._windows = steps, windows

    @cached_property
    def onward(self) -> Neighbours:
        numbers, tails, heads = self._steps
        return Neighbours(self._size, tails, heads, numbers)

    def bounds(self, held: Mask) -> tuple[Numbers, Numbers]:
        """Each point's day under the constraints held, and the constraint that last passed it on."""
        steps, tails, heads = self._steps.compress(held[self._steps[0]], axis=1)
        windows, points, days = self._windows.compress(held[self._windows[0]], axis=1)
        own, reasons = np.full(self._size, self._unbounded), np.full(self._size, -1)
        np.maximum.at(own, points, days)
        tightest = days == own[points]
        reasons[points[tightest]] = windows[tightest]
        bounds, via = spread(own, tails, heads)
        reasons[via >= 0] = steps[via[via >= 0]]
        return bounds, reasons


class Table:
    """Options are numbered through all choices. The hard constraints are one more option, the last."""

    def __init__(self, problem: Problem) -> None:
        self.size = problem.points
        self.options = [option for choice in problem.choices for option in choice.options]
        self.hard = len(self.options)
        self.weights = np.array([option.weight for option in self.options], dtype=np.float64)
        self._by_weight = np.argsort(-self.weights, kind="stable")
        sizes = [len(choice.options) for choice in problem.choices]
        self.starts = [0, *accumulate(sizes)]
        self.choice_of = np.repeat(np.arange(len(sizes)), sizes)
        self.closed = [number for number, choice in enumerate(problem.choices) if choice.closed]

        by_option = [*(option.constraints for option in self.options), problem.hard]
        counts = list(map(len, by_option))
        self.constraints = list(chain.from_iterable(by_option))
        self.firsts = [0, *accumulate(counts)]
        self.option_of = np.repeat(np.arange(len(counts)), counts)
        is_window = np.array([type(item) is Window for item in self.constraints], dtype=np.bool_)
        fields = np.vstack([np.arange(len(self.constraints)), columns(self.constraints, 3)])
        self._steps, self._windows = fields.compress(~is_window, axis=1), fields.compress(is_window, axis=1)
        self._fields, self._is_window = fields, is_window
        numbers, points, _, lasts = self._windows
        self.forward = Direction(self.size, NO_FIRST, self._steps[:3], self._windows[:3])
        self.backward = Direction(
            self.size, -NO_LAST, self._steps[[0, 2, 1]], np.array([numbers, points, -lasts])
        )

    def siblings(self, option: int) -> range:
        """The options of its choice, itself included."""
        choice = self.choice_of[option]
        return range(self.starts[choice], self.starts[choice + 1])

    def implying(self, needed: Constraint, option: int) -> list[int]:
        """The options of its choice that have this constraint or a tighter one."""
        siblings = self.siblings(option)
        if len(siblings) == 1:
            return [option]
        own = slice(self.firsts[siblings.start], self.firsts[siblings.stop])
        _, points, seconds, thirds = self._fields[:, own]
        if isinstance(needed, Window):
            is_tighter = self._is_window[own] & (seconds >= needed.first) & (thirds <= needed.last)
        else:
            is_tighter = ~self._is_window[own] & (seconds == needed.later) & (thirds >= needed.strict)
        return [option, *self.option_of[own][is_tighter & (points == needed[0])].tolist()]

    def mask(self, options: Numbers) -> Mask:
        taken = np.zeros(self.hard, dtype=np.bool_)
        taken[options] = True
        return taken

    def heaviest_first(self, options: Mask) -> Numbers:
        return self._by_weight[options[self._by_weight]]

    def first_of_each_choice(self, ranked: Numbers) -> Numbers:
        choices, places = self.choice_of[ranked], np.arange(len(ranked))
        firsts = np.full(len(self.starts), len(ranked))
        np.minimum.at(firsts, choices, places)
        return ranked.compress(firsts[choices] == places)

    def held(self, taken: Mask) -> Mask:
        """The constraints of the options taken, and the hard ones."""
        return np.append(taken, True)[self.option_of]

    def parts(self, taken: Mask) -> Numbers:
        """Each point's strongly connected component. No cycle leaves one."""
        _, tails, heads, _ = self._steps.compress(self.held(taken)[self._steps[0]], axis=1)
        return components(self.size, tails, heads, "strong")

    def within(self, parts: Numbers) -> Neighbours:
        """The steps that stay in one part."""
        numbers, tails, heads, _ = self._steps.compress(
            parts[self._steps[1]] == parts[self._steps[2]], axis=1
        )
        return Neighbours(self.size, tails, heads, numbers)

    def suspects(self, taken: Mask) -> Mask:
        """The options that may be part of a conflict. It is empty only if there is none.

        A conflict is a cycle with a strict step, or a path from one window to another that ends earlier.
        """
        held, parts = self.held(taken), self.parts(taken)
        earliest, latest = self.forward.bounds(held)[0], -self.backward.bounds(held)[0]
        steps, tails, heads, strict = self._steps.compress(held[self._steps[0]], axis=1)
        windows, points, firsts, lasts = self._windows.compress(held[self._windows[0]], axis=1)
        inside = parts[tails] == parts[heads]
        circular = inside & np.isin(parts[tails], parts[tails[inside & (strict > 0)]])
        suspects = np.zeros(self.hard + 1, dtype=np.bool_)
        suspects[self.option_of[steps[circular | (earliest[tails] > latest[heads])]]] = True
        suspects[self.option_of[windows[(firsts > latest[points]) | (lasts < earliest[points])]]] = True
        return suspects
