"""Ranges of days as the solver takes them: two ordinals."""

from collections.abc import Sequence
from datetime import date

from newsline.timeline.days import DayRange
from newsline.timeline.order.solver import NO_FIRST, NO_LAST

Days = tuple[int, int]

ANY_DAY: Days = (NO_FIRST, NO_LAST)


def ordinals(days: DayRange) -> Days:
    return (
        days.earliest.toordinal() if days.earliest else NO_FIRST,
        days.latest.toordinal() if days.latest else NO_LAST,
    )


def day_range(days: Days) -> DayRange:
    first, last = days
    return DayRange(
        None if first == NO_FIRST else date.fromordinal(first),
        None if last == NO_LAST else date.fromordinal(last),
    )


def covers(outer: Days, inner: Days) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def overlaps(one: Days, other: Days) -> bool:
    return one[0] <= other[1] and other[0] <= one[1]


def common(ranges: list[Days]) -> Days:
    """The days in all the ranges. The first is after the last if there are none."""
    firsts, lasts = zip(ANY_DAY, *ranges, strict=True)
    return max(firsts), min(lasts)


def hull(ranges: Sequence[Days]) -> Days:
    firsts, lasts = zip(*ranges, strict=True)
    return min(firsts), max(lasts)
