"""Turns any selection of options into a consistent one, and gives the rows that the selection violates."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, cast

import numpy as np

from newsline.timeline.order.solver.network import Ground, Network, path_to
from newsline.timeline.order.solver.problem import Constraint, Precedence
from newsline.timeline.order.solver.program import Row
from newsline.timeline.order.solver.table import Mask, Numbers, Table


class Repair(NamedTuple):
    taken: Mask
    rows: list[Row]
    examined: int  # options that had to be tried one by one


def repair(table: Table, ranked: Numbers) -> Repair:
    """Take the options in the order given, each unless it conflicts with those before it."""
    offered = np.zeros(table.hard, dtype=np.bool_)
    offered[ranked] = True
    suspects, parts = table.screen(offered)
    choices = table.choice_of[ranked]
    # Closed choices need every path, not only those of conflicts.
    doubtful = suspects[ranked] | (np.bincount(choices)[choices] > 1) | bool(table.closed)
    taken = offered.copy()
    taken[ranked[doubtful]] = False
    network = Network(parts.tolist())
    if network.add(table.hard, table.problem.hard):
        raise ValueError("The hard constraints contradict one another.")
    rows, decided = [], set()
    for option, choice in zip(ranked[doubtful].tolist(), choices[doubtful].tolist(), strict=True):
        if choice in decided:
            continue
        if conflicts := network.add(option, table.options[option].constraints):
            rows += [_row(table, grounds) for grounds in conflicts]
        else:
            taken[option] = True
            decided.add(choice)
    for option, grounds in _entailed(table, network, [c for c in table.closed if c not in decided]):
        taken[option] = True
        rows.append(_row(table, grounds, unless=option))
    return Repair(taken, rows, int(doubtful.sum()))


def _entailed(table: Table, network: Network, choices: list[int]) -> Iterator[tuple[int, list[Ground]]]:
    paths_from = cache(network.paths_from)
    for choice in choices:
        for option in range(table.starts[choice], table.starts[choice + 1]):
            grounds: list[Ground] = []
            for earlier, later, strict in cast(tuple[Precedence, ...], table.options[option].constraints):
                if (path := path_to(paths_from(earlier), later, strict=strict)) is None:
                    break
                grounds += path
            else:
                yield option, grounds


def _row(table: Table, grounds: list[Ground], unless: int | None = None) -> Row:
    """Not all the grounds may hold. Any option of the same choice that gives a ground counts for it."""
    needs: dict[int, list[Constraint]] = defaultdict(list)
    for option, constraint in grounds:
        if option != table.hard:
            needs[option].append(constraint)
    options = [
        other
        for option, constraints in needs.items()
        for other in table.siblings(option)
        if other == option or all(map(table.options[other].implies, constraints))
    ]
    return Row(tuple(sorted(options)), len(needs) - 1, unless)
