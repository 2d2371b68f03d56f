"""What the solver is asked and what it answers. Points are numbers from zero; days are ordinals."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

NO_FIRST = date.min.toordinal() - 1
NO_LAST = date.max.toordinal() + 1
TOLERANCE = 1e-6


class Precedence(NamedTuple):
    """`earlier` comes before `later`, or with it unless strict."""

    earlier: int
    later: int
    strict: bool = True


class Window(NamedTuple):
    """The point falls on one of these days. A day has room for any number of ordered points."""

    point: int
    first: int = NO_FIRST
    last: int = NO_LAST


Constraint = Precedence | Window


class Option(NamedTuple):
    weight: float  # what taking it gains over taking none
    constraints: tuple[Constraint, ...]


class Choice(NamedTuple):
    """At most one option is taken.

    A closed choice must take an option whose precedences follow from the others taken, as a pair may not
    stay vague where transitivity orders it. Its options exclude one another and hold no windows.
    """

    options: tuple[Option, ...]
    closed: bool = False


@dataclass(frozen=True, slots=True)
class Problem:
    points: int
    choices: Sequence[Choice]
    hard: Sequence[Constraint] = ()  # they must agree with one another


@dataclass(frozen=True, slots=True)
class Solution:
    taken: tuple[int | None, ...]  # for each choice, the position of its option
    value: float
    bound: float  # no solution is worth more

    @property
    def optimal(self) -> bool:
        return self.bound - self.value <= TOLERANCE

    @property
    def gap(self) -> float:
        return 0.0 if self.optimal else (self.bound - self.value) / max(abs(self.bound), abs(self.value))
