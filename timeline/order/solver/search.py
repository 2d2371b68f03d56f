"""Solves the ILP by adding only the rows that its answers violate."""

import numpy as np

from newsline.timeline.order.solver.arrays import Mask, Numbers
from newsline.timeline.order.solver.problem import TOLERANCE, Problem, Solution
from newsline.timeline.order.solver.program import Answer, Program
from newsline.timeline.order.solver.repair import Repair, extend, repair
from newsline.timeline.order.solver.table import Table

# Work is counted, not timed, so that a run repeats. A unit is about what one simplex step costs.
BUDGET = 40_000
OPTIONS_SWEPT_A_UNIT = 50
UNITS_AN_INTEGER_ROW = 20
UNITS_A_CONFLICT = 16  # a proof takes at least so many for each conflict that the search starts with


def solve(problem: Problem, *, budget: int = BUDGET) -> Solution:
    """The heaviest consistent selection. If the budget runs out, the best one found and a bound."""
    table = Table(problem)
    if problem.hard and table.suspects(np.zeros(table.hard, dtype=np.bool_)).any():
        raise ValueError("The hard constraints contradict one another.")
    search = _Search(table, budget)
    if not search.is_proved:
        search.run()
    taken: list[int | None] = [None] * len(problem.choices)
    options = np.flatnonzero(search.best)
    for option, choice in zip(options.tolist(), table.choice_of[options].tolist(), strict=True):
        taken[choice] = option - table.starts[choice]
    return Solution(tuple(taken), search.value, max(search.bound, search.value))


class _Search:
    """It starts from what each choice would take alone, repaired with the heaviest options first."""

    def __init__(self, table: Table, budget: int) -> None:
        self.table = table
        self.budget = budget
        ranked = table.first_of_each_choice(table.heaviest_first(table.weights > 0))
        self.favourites = table.mask(ranked)
        self.bound = float(table.weights @ self.favourites)
        self.last = repair(table, ranked)
        self.best = self.last.taken
        self.value = float(table.weights @ self.best)

    @property
    def is_proved(self) -> bool:
        return self.bound - self.value <= TOLERANCE

    def run(self) -> None:
        """With no proof in reach, the first relaxation is rounded: later ones would gain about 0.01%."""
        program = Program(self.table, self.favourites)
        is_provable = len(self.last.violations) * UNITS_A_CONFLICT <= self.budget
        answer = None
        while not self.is_proved and self.budget > 0:
            if program.add(self.last.violations):
                better, steps = program.relax(self.budget)
                self.budget -= steps
            else:
                better = answer and self._make_whole(program, answer)
            if better is None:
                break
            answer = better
            self.bound = min(self.bound, answer.bound)
            if not is_provable:
                break
            self._check(self._rounded(answer))
        if not self.is_proved:
            self._keep_if_better(
                self._filled(repair(self.table, self._rounded(answer)).taken if answer else self.best)
            )

    def _make_whole(self, program: Program, answer: Answer) -> Answer | None:
        """Branching is costly, so it waits until rounding the relaxation shows no new row."""
        whole = None
        for part in sorted(program.fractional_parts(answer.shares), key=len):
            cost = 0 if program.is_solved(part) else UNITS_AN_INTEGER_ROW * len(part)
            if cost <= self.budget:
                self.budget -= cost
                whole = program.make_whole(whole or answer, part, self.best)
        return whole

    def _rounded(self, answer: Answer) -> Numbers:
        ranked = self.table.heaviest_first(answer.shares > 0.5 - TOLERANCE)
        return self.table.first_of_each_choice(
            ranked[np.argsort(-answer.shares[ranked].round(3), kind="stable")]
        )

    def _check(self, ranked: Numbers) -> None:
        """Every conflict has an option that the last repair did not take, so few need be tried.

        Those of the last conflicts are tried again, so that the weakest gives way and not the newest.
        """
        grounds = [number for violation in self.last.violations for number, _ in violation.grounds]
        unchanged = self.last.taken & self.table.mask(ranked)
        troubled = self.table.option_of[grounds]
        unchanged[troubled[troubled != self.table.hard]] = False
        changed = ranked[~unchanged[ranked]]
        self.last = extend(self.table, unchanged, changed)
        self.budget -= 1 + len(changed) + len(self.last.violations) + self.table.hard // OPTIONS_SWEPT_A_UNIT
        self._keep_if_better(self.last)

    def _filled(self, taken: Mask) -> Repair:
        """Offer their other options to the choices that were left with none."""
        table = self.table
        spare = (table.weights > 0) & ~np.isin(table.choice_of, table.choice_of[taken])
        return extend(table, taken, table.heaviest_first(spare))

    def _keep_if_better(self, found: Repair) -> None:
        if (value := float(self.table.weights @ found.taken)) > self.value:
            self.best, self.value = found.taken, value
