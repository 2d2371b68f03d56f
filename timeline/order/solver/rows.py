"""The ILP's rows. Each option is a variable of 0 or 1."""

from typing import NamedTuple

from newsline.timeline.order.solver.network import Ground
from newsline.timeline.order.solver.repair import Violation
from newsline.timeline.order.solver.table import Table


class Row(NamedTuple):
    """At most `limit` of the options are taken, or one more if `unless` is."""

    options: tuple[int, ...]
    limit: int
    unless: int | None = None

    def terms(self) -> list[tuple[int, int]]:
        return [(option, 1) for option in self.options] + ([] if self.unless is None else [(self.unless, -1)])


class RowWriter:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._option_of: list[int] = table.option_of.tolist()
        self._givers: dict[Ground, frozenset[int]] = {}

    def one_option_per_choice(self, option: int) -> Row:
        return Row(tuple(self._table.siblings(option)), 1)

    def transitivity(self, violation: Violation) -> Row:
        """One row for a whole cycle or path. Every option of a choice that gives its grounds counts alike."""
        givers: dict[int, frozenset[int]] = {}
        for ground in violation.grounds:
            if (option := self._option_of[ground[0]]) != self._table.hard:
                others = self._givers_of(ground, option)
                givers[option] = givers[option] & others if option in givers else others
        options = sorted(option for others in givers.values() for option in others)
        return Row(tuple(options), len(givers) - 1, violation.unless)

    def _givers_of(self, ground: Ground, option: int) -> frozenset[int]:
        if ground not in self._givers:
            options = self._table.options
            self._givers[ground] = frozenset(
                other
                for other in self._table.siblings(option)
                if other == option or options[other].implies(ground[1])
            )
        return self._givers[ground]
