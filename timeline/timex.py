"""The calendar days that a TimeML TIMEX3 value covers."""

import re
from calendar import monthrange
from datetime import date, timedelta

from newsline.timeline.days import DayRange, Precision

VALUE = re.compile(
    r"(?P<year>\d{4})(?:-(?:(?P<month>\d\d)(?:-(?P<day>\d\d|XX))?|W(?P<week>\d\d)(?:-(?P<weekday>[1-7]|WE))?"
    r"|(?P<part>Q[1-4]|H[12]|SP|SU|FA|WI)|XX(?:-XX)?|[QH]X|WXX))?(?:T.*)?"
    r"|(?P<decade>\d{3})X?|(?P<century>\d\d)(?:XX)?",
    re.ASCII,
)
# From the first of the month to the solstice or equinox, which takes in both ways of counting seasons.
SEASONS = {"SP": (3, 6, 21), "SU": (6, 9, 23), "FA": (9, 12, 21), "WI": (12, 3, 20)}
# Readers draw the lines of "early", "mid" and "late" in different places, so the shares overlap.
SHARES = {"START": (0.0, 0.5), "MID": (0.25, 0.75), "END": (0.5, 1.0)}


def days_of(value: str, mod: str | None = None) -> tuple[DayRange, Precision] | None:
    """None for a value that is not on the calendar: a duration, PAST_REF, XXXX-03-08 or 2021-02-30."""
    match = VALUE.fullmatch(value)
    try:
        return _modified(*_period(match), mod) if match else None
    except (ValueError, OverflowError):
        return None


def months(year: int, first: int, last: int) -> DayRange:
    return DayRange(date(year, first, 1), date(year, last, monthrange(year, last)[1]))


def years(first: int, last: int) -> DayRange:
    return DayRange(date(first, 1, 1), date(last, 12, 31))


def _period(match: re.Match[str]) -> tuple[DayRange, Precision]:
    if match["century"]:
        first = int(match["century"]) * 100
        return years(max(first, 1), first + 100), Precision.CENTURY
    if match["decade"]:
        first = int(match["decade"]) * 10
        return years(first, first + 9), Precision.DECADE
    year = int(match["year"])
    if match["week"]:
        return _week(date.fromisocalendar(year, int(match["week"]), 1), match["weekday"])
    if match["part"]:
        return _part_of_year(year, match["part"])
    if not match["month"]:
        return years(year, year), Precision.YEAR
    month = int(match["month"])
    if match["day"] in (None, "XX"):
        return months(year, month, month), Precision.MONTH
    day = date(year, month, int(match["day"]))
    return DayRange(day, day), Precision.DAY


def _week(monday: date, weekday: str | None) -> tuple[DayRange, Precision]:
    sunday = monday + timedelta(6)
    if weekday is None:  # a week starts on Sunday for some writers and on Monday for others
        return DayRange(monday - timedelta(1), sunday), Precision.WEEK
    if weekday == "WE":  # a weekend starts on Friday evening
        return DayRange(monday + timedelta(4), sunday), Precision.RANGE
    day = monday + timedelta(int(weekday) - 1)
    return DayRange(day, day), Precision.DAY


def _part_of_year(year: int, part: str) -> tuple[DayRange, Precision]:
    if part in SEASONS:
        first, last, day = SEASONS[part]
        # A winter bears the year of its January.
        return DayRange(date(year - (first > last), first, 1), date(year, last, day)), Precision.SEASON
    length, precision = (3, Precision.QUARTER) if part[0] == "Q" else (6, Precision.RANGE)
    last = int(part[1]) * length
    return months(year, last - length + 1, last), precision


def _modified(days: DayRange, precision: Precision, mod: str | None) -> tuple[DayRange, Precision]:
    length = (days.last - days.first).days
    if mod in SHARES and length > 2:
        start, end = SHARES[mod]
        first, last = (
            days.first + timedelta(int(length * start)),
            days.last - timedelta(int(length * (1 - end))),
        )
        if length > 3000:  # the parts of long periods are whole years or months, not to look exact
            return years((first + timedelta(7)).year, (last - timedelta(7)).year), Precision.RANGE
        if precision is Precision.YEAR:
            return months(first.year, int(12 * start) + 1, int(12 * end)), Precision.RANGE
        return DayRange(first, last), Precision.RANGE
    if mod == "APPROX":
        slack = timedelta(length + 1)
        return DayRange(days.first - slack, days.last + slack), Precision.RANGE
    # "More than a year ago" may still fall in the year that the value names, so that year is kept.
    if mod in ("BEFORE", "ON_OR_BEFORE"):
        return DayRange(None, days.latest), Precision.OPEN
    if mod in ("AFTER", "ON_OR_AFTER"):
        return DayRange(days.earliest, None), Precision.OPEN
    return days, precision
