"""Which Monday, which March: choosing among the times at which a slot comes round."""

from datetime import date

from newsline.ingest.times.periods import MONTHS_APART, Period, Unit
from newsline.ingest.times.pieces import Slot
from newsline.ingest.times.tense import Lean

# What a day of distance costs on the side that the clause leans away from. At 50, a past verb still lets
# "March 11" be tomorrow rather than 364 days ago, which a writer would have marked with the year.
PENALTIES = {
    Lean.PAST: 50.0,
    Lean.LIKELY_PAST: 4.0,
    Lean.NONE: 1.4,
    Lean.LIKELY_FUTURE: 4.0,
    Lean.FUTURE: 50.0,
}
MOST_COST = 1500
HALF_A_YEAR = 175


def gap(period: Period, day: date) -> int:
    """Days from `day` to the period, negative for the past. Months are a whole month apart or none."""
    if period.start <= day <= period.end:
        return 0
    origin = Period.containing(period.unit, day).start if period.unit in MONTHS_APART else day
    return (period.start - origin).days


def occurrences(slot: Slot, day: date) -> list[Period]:
    cycle = Period.containing(slot.cycle, day)
    found = [period for step in range(-1, 2 + slot.is_winter) if (period := slot.within(cycle.shifted(step)))]
    return [period for period in found if period.start.weekday() == slot.weekday] or found


def nearest(slot: Slot, day: date, lean: Lean) -> Period | None:
    def cost(period: Period) -> float:
        distance = gap(period, day)
        return abs(distance) * (PENALTIES[lean] if (distance > 0) == (lean <= 0) else 1)

    # Feb. 29 may have no year within reach on the side that is meant.
    return min((each for each in occurrences(slot, day) if cost(each) < MOST_COST), key=cost, default=None)


def adjacent(slot: Slot, day: date, step: int) -> Period | None:
    """The last before the day or the first after it, never the one in which the day lies."""
    beyond = [period for period in occurrences(slot, day) if gap(period, day) * step > 0]
    return min(beyond, key=lambda period: abs(gap(period, day)), default=None)


def continuing(slot: Slot, told: Period, lean: Lean) -> Period | None:
    """The occurrence meant in a narrative that has reached `told`; `lean` is against that time.

    A narrative stays in its year unless that would take it far back: writers mark any other change.
    """
    if told.unit >= slot.cycle:
        return slot.within(told) if told.unit is slot.cycle else None
    if slot.cycle is not Unit.YEAR or slot.is_winter or lean or slot.weekday is not None:
        return nearest(slot, told.middle, lean or Lean.LIKELY_FUTURE)
    same_year = slot.within(Period.year(told.middle.year))
    if same_year and gap(same_year, told.middle) < -HALF_A_YEAR:
        return adjacent(slot, told.middle, 1)
    return same_year
