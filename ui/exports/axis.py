"""The strip of time on which the html export draws each event of a story."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from newsline.db.queries.accounts import Account
from newsline.timeline.days import DayRange

FENCE = 3  # interquartile ranges; background from decades ago would squeeze the story itself into a dot
THINNEST = 1.5


class Bar(NamedTuple):
    """In hundredths of the axis."""

    left: float
    width: float
    runs_off_left: bool
    runs_off_right: bool


@dataclass(frozen=True, slots=True)
class Axis:
    first: date
    last: date

    @classmethod
    def fitting(cls, events: Iterable[Account]) -> "Axis | None":
        bounds = sorted(day for a in events for day in (a.entry.days.earliest, a.entry.days.latest) if day)
        if not bounds:
            return None
        low, high = bounds[len(bounds) // 4], bounds[len(bounds) * 3 // 4]
        reach = FENCE * max((high - low).days, 7)
        near = [day for day in bounds if (low - day).days <= reach and (day - high).days <= reach]
        return cls(near[0], near[-1])

    def bar(self, days: DayRange) -> Bar:
        length = (self.last - self.first).days + 1
        left, right = (
            min(max(100 * offset / length, 0.0), 100.0)
            for offset in ((days.first - self.first).days, (days.last - self.first).days + 1)
        )
        width = max(right - left, THINNEST)
        return Bar(
            round(min(left, 100 - width), 2), round(width, 2), days.first < self.first, days.last > self.last
        )
