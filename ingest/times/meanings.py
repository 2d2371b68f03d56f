"""An expression's value and days, and how a modifier or a distance changes them."""

from dataclasses import dataclass, replace
from datetime import timedelta
from math import ceil

from newsline.ingest.times.periods import AVERAGE_DAYS, UNKNOWN_VALUES, Period, Unit
from newsline.ingest.times.pieces import Amount
from newsline.timeline.days import DayRange, Precision
from newsline.timeline.timex import days_of

LONGER = ("MORE_THAN", "EQUAL_OR_MORE")
SHORTER = ("LESS_THAN", "EQUAL_OR_LESS")
ROUGHNESS = 0.15  # how far a round or hedged number may be out


@dataclass(frozen=True, slots=True)
class Meaning:
    value: str
    type: str = "DATE"
    mod: str | None = None
    days: DayRange | None = None
    precision: Precision = Precision.OPEN
    period: Period | None = None  # what later expressions may count from

    @staticmethod
    def of(period: Period) -> "Meaning":
        days, precision = days_of(period.value) or (None, Precision.OPEN)
        return Meaning(period.value, days=days, precision=precision, period=period)

    def over(self, days: DayRange | None) -> "Meaning":
        """The same value, taken to cover other days, or none."""
        if days == self.days:
            return self
        precision = Precision.OPEN if days is None else Precision.DAY if days.day else Precision.RANGE
        return replace(self, days=days, precision=precision)

    def or_else(self, other: Period | None) -> "Meaning":
        """Widened to take in a second reading."""
        days = Meaning.of(other).days if other else None
        return self.over(self.days.hull(days)) if self.days and days else self

    def widened(self, before: int, after: int) -> "Meaning":
        days = self.days
        return (
            self.over(DayRange(days.first - timedelta(before), days.last + timedelta(after)))
            if days
            else self
        )


def unknown(unit: Unit) -> Meaning:
    return Meaning(UNKNOWN_VALUES[max(unit, Unit.DAY)])


def duration(amount: Amount) -> Meaning:
    return Meaning(amount.value, "DURATION", amount.mod)


def part_of(whole: Meaning, mod: str, seen_from: DayRange | None) -> Meaning:
    """`seen_from` is the time that "earlier" or "later" is said of."""
    if mod in ("EARLIER", "LATER"):
        if not (whole.days and seen_from):
            return whole
        side = DayRange(None, seen_from.latest) if mod == "EARLIER" else DayRange(seen_from.earliest, None)
        if whole.period and not whole.period.days.intersection(side):
            return whole  # "later in the quarter", of the one just reported
        return whole.over(whole.days.intersection(side) or whole.days)
    plain, part = days_of(whole.value), days_of(whole.value, mod)
    # Days that were widened for some doubt stay so.
    return replace(whole.over(part[0]) if plain and part and plain[0] == whole.days else whole, mod=mod)


def reach(amount: Amount) -> tuple[int, int]:
    """The fewest and the most days that a writer may mean by a counted amount."""
    count = amount.count or 0
    slack = 0.0 if amount.unit <= Unit.DAY else 0.5
    if _is_rough(amount):
        slack = max(slack, ROUGHNESS * count, min(1.0, count / 2))
    fewest = 0 if amount.mod in SHORTER else count if amount.mod in LONGER else max(0, count - slack)
    most = max(count + 1, count * 1.5) if amount.mod in LONGER else count + slack
    return int(fewest * AVERAGE_DAYS[amount.unit]), ceil(most * AVERAGE_DAYS[amount.unit])


def _is_rough(amount: Amount) -> bool:
    return bool(amount.mod) or (amount.count is not None and amount.count >= 10 and amount.count % 10 == 0)


def moved(days: DayRange, distances: tuple[int, int], step: int) -> DayRange:
    first, last = sorted(distance * step for distance in distances)
    return DayRange(days.first + timedelta(first), days.last + timedelta(last))


def at_distance(origin: Period, amount: Amount, step: int, unit: Unit) -> Meaning:
    """The period of `unit` that lies a counted amount from `origin`, with the days that this may mean."""
    days = moved(origin.days, reach(amount), step)
    if amount.unit < Unit.DAY:
        return duration(amount).over(days)
    if amount.unit >= Unit.YEAR:  # whole months, so as not to look more exact than it is
        days = Period.containing(Unit.MONTH, days.first).days.hull(
            Period.containing(Unit.MONTH, days.last).days
        )
    if origin.unit > unit:  # "in March ... the next day"; from a bare year, the origin is in doubt as well
        return unknown(unit).over(days if origin.unit < Unit.YEAR or unit >= Unit.MONTH else None)
    count = (amount.count or 0) * step
    if unit is amount.unit and count % 1 == 0:
        period = Period.containing(unit, origin.middle).shifted(int(count))
        if origin.unit is unit and not _is_rough(amount):  # "in 1974 ... two years later"
            return Meaning.of(period)
    else:
        period = Period.containing(unit, origin.middle + timedelta(round(count * AVERAGE_DAYS[amount.unit])))
    # "Three years ago" may be counted in calendar years; "a year ago" is not.
    if abs(count) > 1 and amount.unit >= Unit.MONTH:
        days = days.hull(period.days)
    mod = amount.mod
    if mod in LONGER + SHORTER:
        mod = "BEFORE" if (mod in LONGER) == (step < 0) else "AFTER"
    return replace(Meaning.of(period).over(days), mod=mod)
