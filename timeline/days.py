"""Ranges of calendar days, which may be open on either side."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum


class Precision(StrEnum):
    """The unit in which a date was given. `RANGE` is any other span, `OPEN` lacks a bound."""

    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    QUARTER = "quarter"
    SEASON = "season"
    YEAR = "year"
    DECADE = "decade"
    CENTURY = "century"
    RANGE = "range"
    OPEN = "open"


@dataclass(frozen=True, slots=True)
class DayRange:
    """Both bounds are inclusive; None leaves that side open."""

    earliest: date | None = None
    latest: date | None = None

    @property
    def first(self) -> date:
        return self.earliest or date.min

    @property
    def last(self) -> date:
        return self.latest or date.max

    @property
    def is_closed(self) -> bool:
        return self.earliest is not None and self.latest is not None

    @property
    def day(self) -> date | None:
        """The day, if the range is exactly one."""
        return self.earliest if self.earliest == self.latest else None

    def overlaps(self, other: "DayRange") -> bool:
        return self.first <= other.last and other.first <= self.last

    def covers(self, other: "DayRange") -> bool:
        return self.first <= other.first and other.last <= self.last

    def intersection(self, other: "DayRange") -> "DayRange | None":
        if not self.overlaps(other):
            return None
        return DayRange(max(self, other, key=_first).earliest, min(self, other, key=_last).latest)

    def hull(self, other: "DayRange") -> "DayRange":
        """The smallest range that covers both."""
        return DayRange(min(self, other, key=_first).earliest, max(self, other, key=_last).latest)


def _first(days: DayRange) -> date:
    return days.first


def _last(days: DayRange) -> date:
    return days.last
