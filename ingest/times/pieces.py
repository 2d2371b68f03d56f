"""What the grammar makes of an expression, before it is placed on the calendar."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto

from newsline.ingest.times.holidays import Holiday
from newsline.ingest.times.periods import UNKNOWN_VALUES, Period, Unit, first_weekday

ISO_LETTERS = {
    Unit.SECOND: "S",
    Unit.MINUTE: "M",
    Unit.HOUR: "H",
    Unit.DAY: "D",
    Unit.WEEK: "W",
    Unit.MONTH: "M",
    Unit.QUARTER: "Q",
    Unit.YEAR: "Y",
}
SUBDIVISIONS = {
    Unit.MINUTE: (Unit.SECOND, 60),
    Unit.HOUR: (Unit.MINUTE, 60),
    Unit.DAY: (Unit.HOUR, 24),
    Unit.MONTH: (Unit.DAY, 30),
    Unit.YEAR: (Unit.MONTH, 12),
}


class Anchor(Enum):
    PUBLICATION = auto()  # "last year"
    TOLD = auto()  # "that year": the date that the text last told of
    PASSAGE = auto()  # "the end of the year": either, as the passage is news or narrative


@dataclass(frozen=True, slots=True)
class Amount:
    """ "Three days"; with no count, "a few days"."""

    count: float | None
    unit: Unit  # decades and centuries are counted in years
    mod: str | None = None

    @property
    def value(self) -> str:
        prefix, letter = "PT" if self.unit < Unit.DAY else "P", ISO_LETTERS[self.unit]
        if self.count is None:
            return f"{prefix}X{letter}"
        if self.count % 1 and self.unit is Unit.WEEK:
            return f"P{round(self.count * 7)}D"
        whole, share = divmod(self.count, 1)
        if not share or self.unit not in SUBDIVISIONS:  # TimeML has no fractions
            return f"{prefix}{self.count:.0f}{letter}"
        smaller, parts = SUBDIVISIONS[self.unit]
        rest = "T" * (self.unit is Unit.DAY) + f"{share * parts:.0f}{ISO_LETTERS[smaller]}"
        return prefix + f"{whole:.0f}{letter}" * bool(whole) + rest


@dataclass(frozen=True, slots=True)
class Fixed:
    """ "2019", "Feb. 27, 2020"; with `through`, "2019-20"."""

    period: Period
    through: Period | None = None

    @property
    def unit(self) -> Unit:
        return self.period.unit


@dataclass(frozen=True, slots=True)
class Slot:
    """A place that comes round in the calendar: "Monday", "the 5th", "March 8", "spring", "Easter"."""

    unit: Unit
    month: int | None = None  # in which it starts
    day: int | None = None
    weekday: int | None = None  # Monday is 0
    holiday: Holiday | None = None
    nth: int | None = None  # of that weekday in a month

    @property
    def cycle(self) -> Unit:
        if self.month or self.holiday:
            return Unit.YEAR
        return Unit.MONTH if self.day or self.nth else Unit.WEEK

    @property
    def is_winter(self) -> bool:
        return self.unit is Unit.SEASON and self.month == 12

    def within(self, cycle: Period) -> Period | None:
        """None where that year or month has no such day."""
        start = cycle.start
        if self.holiday:
            return Period(Unit.DAY, self.holiday.in_year(start.year))
        if self.nth and self.weekday is not None:
            return Period(Unit.DAY, first_weekday(self.weekday, start + timedelta(7 * (self.nth - 1))))
        if self.cycle is Unit.WEEK:
            return Period.containing(self.unit, start + timedelta(self.weekday or 0))
        try:
            return Period(
                self.unit, date(start.year - self.is_winter, self.month or start.month, self.day or 1)
            )
        except ValueError:
            return None

    @property
    def value(self) -> str:
        """With its year, month or week left open."""
        if self.cycle is Unit.MONTH:
            return f"XXXX-XX-{self.day or 'XX':0>2}"
        if self.cycle is Unit.WEEK:
            return UNKNOWN_VALUES[self.unit] if self.weekday is None else f"XXXX-WXX-{self.weekday + 1}"
        examples = {period.value[4:] for year in (2000, 2001) if (period := self.within(Period.year(year)))}
        return f"XXXX{examples.pop()}" if len(examples) == 1 else UNKNOWN_VALUES[self.unit]


@dataclass(frozen=True, slots=True)
class Steered:
    """ "Last March", "this spring", "the following Monday"."""

    slot: Slot
    step: int
    anchor: Anchor

    @property
    def unit(self) -> Unit:
        return self.slot.unit


@dataclass(frozen=True, slots=True)
class Within:
    """ "March last year", "the second quarter of 2023"."""

    slot: Slot
    whole: "When"

    @property
    def unit(self) -> Unit:
        return self.slot.unit


@dataclass(frozen=True, slots=True)
class Shift:
    """A whole period of the calendar: "yesterday", "next month", "the previous year"."""

    unit: Unit
    step: int
    anchor: Anchor


@dataclass(frozen=True, slots=True)
class Offset:
    """A distance: "two weeks ago", "two days later", "the day before Christmas"."""

    amount: Amount
    step: int
    anchor: "Anchor | When"

    @property
    def unit(self) -> Unit:
        return self.amount.unit


@dataclass(frozen=True, slots=True)
class Part:
    """ "Early March", "the end of 2019", "later this year"."""

    whole: "When"
    mod: str  # START, MID, END, or EARLIER or LATER than the day from which the whole is seen

    @property
    def unit(self) -> Unit:
        return self.whole.unit


@dataclass(frozen=True, slots=True)
class Fiscal:
    """A year or a quarter of a calendar that the text does not give."""

    named: "When"

    @property
    def unit(self) -> Unit:
        return self.named.unit


@dataclass(frozen=True, slots=True)
class Numeric:
    """ "03/04/2021", in which day and month may stand either way round."""

    text: str
    unit = Unit.DAY


@dataclass(frozen=True, slots=True)
class Timed:
    """ "2:30 p.m.", "Sunday night"."""

    time: str  # what follows the T of the value
    day: "When | None" = None
    overnight: bool = False  # it may fall on the day before or the day after
    unit = Unit.HOUR


@dataclass(frozen=True, slots=True)
class Window:
    """ "The past three days", "the next two years"."""

    amount: Amount
    step: int
    anchor: Anchor


@dataclass(frozen=True, slots=True)
class Constant:
    """What needs no resolving: "now", "every Monday", "44 BC"."""

    type: str
    value: str


@dataclass(frozen=True, slots=True)
class Impossible:
    """ "February 30". It takes up its words, so that no part of them is read as a date."""


When = Fixed | Slot | Steered | Within | Shift | Offset | Part | Fiscal | Numeric | Timed
Piece = When | Amount | Window | Constant | Impossible


def core(piece: Piece) -> Piece:
    """The piece that decides where an expression falls: "last year" in "late March last year"."""
    match piece:
        case Part(whole=inner) | Within(whole=inner) | Fiscal(named=inner):
            return core(inner)
        case Timed(day=day) if day:
            return core(day)
    return piece


def anchor_of(piece: Piece) -> Anchor | None:
    inner = core(piece)
    return (
        inner.anchor
        if isinstance(inner, Shift | Steered | Offset) and isinstance(inner.anchor, Anchor)
        else None
    )
