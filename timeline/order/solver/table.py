"""A problem's options, numbered and laid out in arrays, to find in one sweep where they conflict."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from newsline.timeline.order.solver.problem import NO_FIRST, NO_LAST, Option, Precedence, Problem, Window

Numbers = NDArray[np.int64]
Mask = NDArray[np.bool_]


def components(size: int, tails: Numbers, heads: Numbers, connection: str) -> Numbers:
    """The number of each node's component, `strong` or `weak`."""
    graph = coo_array((np.ones(len(tails)), (tails, heads)), shape=(size, size))
    labels: Numbers = connected_components(graph, connection=connection)[1]
    return labels


def spread(values: Numbers, tails: Numbers, heads: Numbers) -> Numbers:
    """For each node, the greatest value of any node that leads to it."""
    values = values.copy()
    while (rising := np.flatnonzero(values[tails] > values[heads])).size:
        np.maximum.at(values, heads[rising], values[tails[rising]])
    return values


def columns(rows: Sequence[Sequence[int]], width: int) -> Numbers:
    return np.fromiter(chain.from_iterable(rows), np.int64, width * len(rows)).reshape(-1, width).T


class Table:
    """Options are numbered through all choices. The hard constraints are one more option, the last."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.options = [option for choice in problem.choices for option in choice.options]
        self.hard = len(self.options)
        self.weights = np.array([option.weight for option in self.options], dtype=np.float64)
        sizes = np.array([len(choice.options) for choice in problem.choices], dtype=np.int64)
        self.starts: list[int] = [0, *np.cumsum(sizes).tolist()]
        self.choice_of = np.repeat(np.arange(len(sizes)), sizes)
        self.closed = [number for number, choice in enumerate(problem.choices) if choice.closed]
        held = [option.constraints for option in (*self.options, Option(0, tuple(problem.hard)))]
        constraints = list(chain.from_iterable(held))
        owners = np.repeat(np.arange(len(held)), list(map(len, held)))
        is_window = np.array([type(constraint) is Window for constraint in constraints], dtype=np.bool_)
        fields = np.vstack([owners, columns(constraints, len(Precedence._fields))])
        self._precedences, self._windows = fields[:, ~is_window], fields[:, is_window]

    def siblings(self, option: int) -> range:
        """The options of its choice, itself included."""
        choice = self.choice_of[option]
        return range(self.starts[choice], self.starts[choice + 1])

    def heaviest_first(self, options: Numbers) -> Numbers:
        return options[np.argsort(-self.weights[options], kind="stable")]

    def favourites(self) -> Mask:
        """What each choice would take on its own."""
        ranked = self.heaviest_first(np.flatnonzero(self.weights > 0))
        taken = np.zeros(self.hard, dtype=np.bool_)
        taken[ranked[np.unique(self.choice_of[ranked], return_index=True)[1]]] = True
        return taken

    def screen(self, taken: Mask) -> tuple[Mask, Numbers]:
        """The options that may be part of a conflict, and each point's strongly connected component.

        A conflict is a cycle with a strict step, or a path from one window to another that ends earlier.
        """
        active = np.append(taken, True)
        steppers, tails, heads, strict = self._precedences[:, active[self._precedences[0]]]
        placers, points, firsts, lasts = self._windows[:, active[self._windows[0]]]
        size = self.problem.points
        earliest, latest = np.full(size, NO_FIRST), np.full(size, NO_LAST)
        np.maximum.at(earliest, points, firsts)
        np.minimum.at(latest, points, lasts)
        earliest, latest = spread(earliest, tails, heads), -spread(-latest, heads, tails)
        parts = components(size, tails, heads, "strong")
        inside = parts[tails] == parts[heads]
        circular = inside & np.isin(parts[tails], parts[tails[inside & (strict > 0)]])
        suspects = np.zeros_like(active)
        suspects[steppers[circular | (earliest[tails] > latest[heads])]] = True
        suspects[placers[(firsts > latest[points]) | (lasts < earliest[points])]] = True
        return suspects[:-1], parts
