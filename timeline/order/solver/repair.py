"""Turns any selection of options into a consistent one, and says what stood in the way."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from newsline.timeline.order.solver.arrays import Mask, Numbers
from newsline.timeline.order.solver.network import Ground, Network
from newsline.timeline.order.solver.table import Table


class Violation(NamedTuple):
    """The grounds cannot all hold, or can only if the option `unless` is taken."""

    grounds: list[Ground]
    unless: int | None = None


class Repair(NamedTuple):
    taken: Mask
    violations: list[Violation]


def repair(table: Table, ranked: Numbers) -> Repair:
    """Take the options, which are of different choices, in turn. Those clear of all conflict need no look."""
    offered = table.mask(ranked)
    suspects = table.suspects(offered)[:-1]
    if not suspects.any() and not table.closed:
        return Repair(offered, [])
    return extend(table, offered & ~suspects, ranked[suspects[ranked]])


def extend(table: Table, consistent: Mask, ranked: Numbers) -> Repair:
    """Add each option in turn, unless its choice is made or it conflicts with what is taken by then."""
    network = Network(table, consistent, table.mask(ranked))
    taken = consistent.copy()
    violations: list[Violation] = []
    is_made = np.zeros(len(table.starts), dtype=np.bool_)
    is_made[table.choice_of[consistent]] = True
    for option, choice in zip(ranked.tolist(), table.choice_of[ranked].tolist(), strict=True):
        if is_made[choice]:
            continue
        if conflicts := network.add(option):
            violations += map(Violation, conflicts)
        else:
            taken[option] = is_made[choice] = True
    for option, grounds in _entailed(
        table, network, [choice for choice in table.closed if not is_made[choice]]
    ):
        taken[option] = True
        violations.append(Violation(grounds, option))
    return Repair(taken, violations)


def _entailed(table: Table, network: Network, choices: list[int]) -> Iterator[tuple[int, list[Ground]]]:
    paths_from = cache(network.paths_from)
    for choice in choices:
        for option in range(table.starts[choice], table.starts[choice + 1]):
            grounds: list[Ground] = []
            for earlier, later, strict in table.options[option].constraints:
                if (path := network.path_to(paths_from(earlier), later, strict=bool(strict))) is None:
                    break
                grounds += path
            else:
                yield option, grounds
