"""The one adapter to PuLP and HiGHS.

PuLP states the integer programs. The relaxation lives in HiGHS, which takes new rows and goes on from its
last basis, where PuLP would build and solve the whole model again.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import highspy
import numpy as np
import pulp
from numpy.typing import NDArray

from newsline.timeline.order.solver.arrays import Mask, columns, components
from newsline.timeline.order.solver.problem import TOLERANCE
from newsline.timeline.order.solver.repair import Violation
from newsline.timeline.order.solver.rows import Row, RowWriter
from newsline.timeline.order.solver.table import Table

Shares = NDArray[np.float64]

# One thread and no time limit, so that runs repeat.
SETTINGS = {"output_flag": False, "threads": 1}
MAX_NODES = 200


class Answer(NamedTuple):
    shares: Shares  # of every option
    bound: float


class Program:
    """Holds only the choices that some row names. Every other one keeps its favourite."""

    def __init__(self, table: Table, favourites: Mask) -> None:
        self._table = table
        self._favourites = favourites
        self._writer = RowWriter(table)
        self._columns: dict[int, int] = {}
        self._rows: dict[Row, None] = {}
        self._solved: dict[tuple[Row, ...], tuple[dict[int, int], float]] = {}
        self._relaxation = highspy.Highs()  # type: ignore[no-untyped-call]
        for name, value in SETTINGS.items():
            self._relaxation.setOptionValue(name, value)
        self._relaxation.changeObjectiveSense(highspy.ObjSense.kMaximize)

    def add(self, violations: Iterable[Violation]) -> bool:
        """Whether any row was new."""
        fresh = [
            row for row in dict.fromkeys(map(self._writer.transitivity, violations)) if row not in self._rows
        ]
        fresh += self._add_choices(dict.fromkeys(chain.from_iterable(row.named for row in fresh)))
        self._rows.update(dict.fromkeys(fresh))
        named = [row.named for row in fresh]
        indices = np.fromiter(map(self._columns.__getitem__, chain.from_iterable(named)), np.int32)
        signs = np.fromiter(chain.from_iterable(row.signs for row in fresh), np.float64)
        starts = np.cumsum([0, *map(len, named)])[:-1]
        limits = np.array([row.limit for row in fresh], dtype=np.float64)
        self._relaxation.addRows(
            len(fresh), np.full(len(fresh), -np.inf), limits, len(indices), starts, indices, signs
        )
        return bool(fresh)

    def _add_choices(self, options: Iterable[int]) -> list[Row]:
        rows: list[Row] = []
        added: list[int] = []
        for option in options:
            if option not in self._columns:
                siblings = self._table.siblings(option)
                self._columns.update(
                    {other: len(self._columns) + step for step, other in enumerate(siblings)}
                )
                added += siblings
                if len(siblings) > 1:
                    rows.append(self._writer.one_option_per_choice(option))
        count, nothing = len(added), np.empty(0, np.int32)
        weights = self._table.weights[added]
        self._relaxation.addCols(
            count, weights, np.zeros(count), np.ones(count), 0, nothing, nothing, np.empty(0)
        )
        return rows

    def relax(self, max_steps: int) -> tuple[Answer | None, int]:
        """The optimum with fractions allowed, if the simplex steps suffice, and how many were taken."""
        self._relaxation.setOptionValue("simplex_iteration_limit", max_steps)
        self._relaxation.run()
        steps = self._relaxation.getInfo().simplex_iteration_count
        if self._relaxation.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            return None, steps
        shares = self._favourites.astype(np.float64)
        shares[list(self._columns)] = self._relaxation.getSolution().col_value
        return Answer(shares, float(shares @ self._table.weights)), steps

    def fractional_parts(self, shares: Shares) -> list[tuple[Row, ...]]:
        """Sets of rows that share no option with any other row, and that the relaxation left unsettled."""
        links = [(first, option) for first, *others in (row.named for row in self._rows) for option in others]
        firsts, others = columns(links, 2)
        part_of = components(len(shares), firsts, others, "weak")
        unsettled = set(part_of[np.abs(shares - shares.round()) > TOLERANCE].tolist())
        parts = defaultdict(list)
        for row in self._rows:
            if (part := part_of[row.named[0]]) in unsettled:
                parts[part].append(row)
        return [tuple(rows) for rows in parts.values()]

    def is_solved(self, part: tuple[Row, ...]) -> bool:
        return part in self._solved

    def make_whole(self, relaxed: Answer, part: tuple[Row, ...], start: Mask) -> Answer:
        """Replace one part's fractions with its integer optimum. `start` is a selection that fits."""
        if part not in self._solved:
            self._solved[part] = _solve_integer(part, self._table.weights, start)
        taken, bound = self._solved[part]
        options, shares = list(taken), relaxed.shares.copy()
        relaxed_bound = float(shares[options] @ self._table.weights[options])
        shares[options] = list(taken.values())
        return Answer(shares, relaxed.bound - max(0.0, relaxed_bound - bound))


def _solve_integer(rows: Sequence[Row], weights: Shares, start: Mask) -> tuple[dict[int, int], float]:
    model = pulp.LpProblem("order", pulp.LpMinimize)
    options = sorted({option for row in rows for option in row.named})
    takes = {option: model.add_variable(f"take_{option}", cat=pulp.LpBinary) for option in options}
    model += pulp.LpAffineExpression([(takes[option], -weights[option]) for option in options])
    for row in rows:
        terms = zip(map(takes.__getitem__, row.named), row.signs, strict=True)
        model += pulp.LpAffineExpression(list(terms)) <= row.limit
    solver = pulp.HiGHS(msg=False, gapRel=0, gapAbs=0, mip_max_nodes=MAX_NODES, **SETTINGS)
    solver.createAndConfigureSolver(model)
    solver.buildSolverModel(model)
    # PuLP passes no start to HiGHS and calls a search that was cut short optimal, so HiGHS is asked itself.
    highs = model.solverModel
    indices = np.array([take.index for take in takes.values()])
    highs.setSolution(len(options), indices, start[options].astype(np.float64))
    highs.run()
    values = np.array(highs.getSolution().col_value)[indices].round().astype(int).tolist()
    return dict(zip(options, values, strict=True)), -highs.getInfo().mip_dual_bound
