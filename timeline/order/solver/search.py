"""Solves the ILP by adding only the rows that its answers violate."""

import numpy as np

from newsline.timeline.order.solver.problem import TOLERANCE, Problem, Solution
from newsline.timeline.order.solver.program import Answer, Program
from newsline.timeline.order.solver.repair import repair
from newsline.timeline.order.solver.table import Mask, Table

# Work is counted, not timed, so that a run repeats. A unit is one option tried or one simplex step.
BUDGET = 400_000
OPTIONS_SCREENED_A_UNIT = 20
UNITS_AN_INTEGER_ROW = 20


def solve(problem: Problem, *, budget: int = BUDGET) -> Solution:
    """The heaviest consistent selection. If the budget runs out, the best one found and a bound."""
    search = _Search(Table(problem), budget)
    search.run()
    taken: list[int | None] = [None] * len(problem.choices)
    table, options = search.table, np.flatnonzero(search.best)
    for option, choice in zip(options.tolist(), table.choice_of[options].tolist(), strict=True):
        taken[choice] = option - table.starts[choice]
    return Solution(tuple(taken), search.value, max(search.bound, search.value))


class _Search:
    def __init__(self, table: Table, budget: int) -> None:
        self.table = table
        self.budget = budget
        favourites = table.favourites()
        self.bound = float(table.weights @ favourites)
        self.best, self.rows, _ = repair(table, table.heaviest_first(np.flatnonzero(favourites)))
        self.value = float(table.weights @ self.best)

    @property
    def is_proved(self) -> bool:
        return self.bound - self.value <= TOLERANCE

    def run(self) -> None:
        if self.is_proved:
            return
        program = Program(self.table)
        answer = None
        while not self.is_proved and self.budget > 0:
            if program.add(self.rows):
                answer, steps = program.relax(self.budget)
                self.budget -= steps
            elif answer:
                answer = self._make_whole(program, answer)
            if answer is None:
                break
            self._try(answer)
        if not self.is_proved:
            self._fill()

    def _make_whole(self, program: Program, answer: Answer) -> Answer | None:
        """Branching is costly, so it waits until rounding the relaxation shows no new row."""
        whole = None
        for part in sorted(program.fractional_parts(answer.shares), key=len):
            cost = 0 if program.is_solved(part) else UNITS_AN_INTEGER_ROW * len(part)
            if cost <= self.budget:
                self.budget -= cost
                whole = program.make_whole(whole or answer, part, self.best)
        return whole

    def _try(self, answer: Answer) -> None:
        self.bound = min(self.bound, answer.bound)
        ranked = self.table.heaviest_first(np.flatnonzero(answer.shares > 0.5 - TOLERANCE))
        ranked = ranked[np.argsort(-answer.shares[ranked].round(3), kind="stable")]
        taken, self.rows, examined = repair(self.table, ranked)
        self.budget -= 1 + examined + self.table.hard // OPTIONS_SCREENED_A_UNIT
        self._keep_if_better(taken)

    def _fill(self) -> None:
        """Offer their other options to the choices that were left with none."""
        table, kept = self.table, np.flatnonzero(self.best)
        spare = np.flatnonzero((table.weights > 0) & ~np.isin(table.choice_of, table.choice_of[kept]))
        self._keep_if_better(repair(table, np.concatenate([kept, table.heaviest_first(spare)])).taken)

    def _keep_if_better(self, taken: Mask) -> None:
        if (value := float(self.table.weights @ taken)) > self.value:
            self.best, self.value = taken, value
