"""The ILP's rows. Each option is a variable of 0 or 1."""

from itertools import chain
from typing import NamedTuple

from newsline.timeline.order.solver.network import Ground
from newsline.timeline.order.solver.repair import Violation
from newsline.timeline.order.solver.table import Table


class Row(NamedTuple):
    """At most `limit` of the options are taken, or one more if `unless` is."""

    options: tuple[int, ...]
    limit: int
    unless: int | None = None

    @property
    def named(self) -> tuple[int, ...]:
        return self.options if self.unless is None else (*self.options, self.unless)

    @property
    def signs(self) -> list[int]:
        return [1] * len(self.options) + [-1] * (self.unless is not None)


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
        options = sorted(chain.from_iterable(givers.values()))
        return Row(tuple(options), len(givers) - 1, violation.unless)

    def _givers_of(self, ground: Ground, option: int) -> frozenset[int]:
        if ground not in self._givers:
            self._givers[ground] = frozenset(self._table.implying(ground[1], option))
        return self._givers[ground]
