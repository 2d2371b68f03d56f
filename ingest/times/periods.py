"""Calendar periods, such as one week or one quarter, and arithmetic on them."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import IntEnum, auto

from newsline.timeline.days import DayRange


class Unit(IntEnum):
    """From short to long."""

    SECOND = auto()
    MINUTE = auto()
    HOUR = auto()
    DAY = auto()
    WEEKEND = auto()
    WEEK = auto()
    MONTH = auto()
    SEASON = auto()
    QUARTER = auto()
    HALF = auto()
    YEAR = auto()
    DECADE = auto()
    CENTURY = auto()


DAYS_APART = {Unit.DAY: 1, Unit.WEEKEND: 7, Unit.WEEK: 7}
MONTHS_APART = {
    Unit.MONTH: 1,
    Unit.SEASON: 3,
    Unit.QUARTER: 3,
    Unit.HALF: 6,
    Unit.YEAR: 12,
    Unit.DECADE: 120,
    Unit.CENTURY: 1200,
}
AVERAGE_DAYS = {
    Unit.SECOND: 1 / 86400,
    Unit.MINUTE: 1 / 1440,
    Unit.HOUR: 1 / 24,
    **DAYS_APART,
    **{unit: months * 365.25 / 12 for unit, months in MONTHS_APART.items()},
}
SEASON_CODES = {3: "SP", 6: "SU", 9: "FA", 12: "WI"}
UNKNOWN_VALUES = {
    Unit.DAY: "XXXX-XX-XX",
    Unit.WEEKEND: "XXXX-WXX-WE",
    Unit.WEEK: "XXXX-WXX",
    Unit.MONTH: "XXXX-XX",
    Unit.SEASON: "XXXX-XX",
    Unit.QUARTER: "XXXX-QX",
    Unit.HALF: "XXXX-HX",
    Unit.YEAR: "XXXX",
    Unit.DECADE: "XXX",
    Unit.CENTURY: "XX",
}
SATURDAY = 5


@dataclass(frozen=True, slots=True)
class Period:
    unit: Unit  # a day or longer
    start: date

    @staticmethod
    def containing(unit: Unit, day: date) -> "Period":
        """For `Unit.WEEKEND`, the weekend that ends the day's week."""
        if unit is Unit.DAY:
            return Period(unit, day)
        if unit in DAYS_APART:
            return Period(unit, day + timedelta(SATURDAY * (unit is Unit.WEEKEND) - day.weekday()))
        month = _month_number(day)
        return Period(unit, _first_of(month - (month + (unit is Unit.SEASON)) % MONTHS_APART[unit]))

    @staticmethod
    def year(year: int) -> "Period":
        return Period(Unit.YEAR, date(year, 1, 1))

    def shifted(self, steps: int) -> "Period":
        if self.unit in DAYS_APART:
            return Period(self.unit, self.start + timedelta(steps * DAYS_APART[self.unit]))
        return Period(self.unit, _first_of(_month_number(self.start) + steps * MONTHS_APART[self.unit]))

    @property
    def end(self) -> date:
        if self.unit is Unit.WEEKEND:
            return self.start + timedelta(1)
        return self.shifted(1).start - timedelta(1)

    @property
    def middle(self) -> date:
        return self.start + (self.end - self.start) // 2

    @property
    def days(self) -> DayRange:
        return DayRange(self.start, self.end)

    @property
    def value(self) -> str:
        """As in TimeML's TIMEX3."""
        year, month = f"{self.start.year:04}", self.start.month
        match self.unit:
            case Unit.DAY:
                return self.start.isoformat()
            case Unit.WEEK | Unit.WEEKEND:
                week = self.start.isocalendar()
                return f"{week.year:04}-W{week.week:02}" + "-WE" * (self.unit is Unit.WEEKEND)
            case Unit.MONTH:
                return f"{year}-{month:02}"
            case Unit.SEASON:
                return f"{self.end.year:04}-{SEASON_CODES[month]}"
            case Unit.QUARTER:
                return f"{year}-Q{month // 3 + 1}"
            case Unit.HALF:
                return f"{year}-H{month // 6 + 1}"
        return year[: len(UNKNOWN_VALUES[self.unit])]


def _month_number(day: date) -> int:
    return day.year * 12 + day.month - 1


def _first_of(month_number: int) -> date:
    return date(month_number // 12, month_number % 12 + 1, 1)


def first_weekday(weekday: int, earliest: date) -> date:
    return earliest + timedelta((weekday - earliest.weekday()) % 7)
