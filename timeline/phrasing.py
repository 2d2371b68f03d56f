"""Ranges of days, written for people and in the Extended Date/Time Format (ISO 8601-2)."""

from datetime import date

from newsline.timeline.days import DayRange
from newsline.timeline.timex import months, years

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def describe_days(days: DayRange) -> str:
    """Such as "8 Mar 2021", "Mar 2021", "2018", "9–12 Aug 2022" or "by 10 Mar 2021", in any locale."""
    if not days.is_closed:
        if days.earliest:
            return f"from {' '.join(_fields(days.earliest))}"
        return f"by {' '.join(_fields(days.latest))}" if days.latest else "undated"
    if _is_decade(days):
        return f"{days.first.year}s"
    kept = _fields_needed(days)
    first, last = _fields(days.first)[-kept:], _fields(days.last)[-kept:]
    while first and first[-1] == last[len(first) - 1]:
        first.pop()
    dash = "–" if len(first) == 1 else " – "
    return dash.join(" ".join(side) for side in (first, last) if side)


def edtf(days: DayRange) -> str:
    """One unknown day of a range is EDTF's "one of a set", [a..b]: a/b would say that it lasted that long."""
    if days == DayRange():
        return "XXXX-XX-XX"
    if not days.is_closed:
        return f"[{days.earliest or ''}..{days.latest or ''}]"
    if _is_decade(days):
        return f"{days.first.year // 10:03}X"
    first, last = (
        "-".join(day.isoformat().split("-")[: _fields_needed(days)]) for day in (days.first, days.last)
    )
    return first if first == last else f"[{first}..{last}]"


def _fields(day: date) -> list[str]:
    return [str(day.day), MONTHS[day.month - 1], str(day.year)]


def _fields_needed(days: DayRange) -> int:
    """1 for whole years, 2 for whole months, else 3."""
    first, last = days.first, days.last
    if days == years(first.year, last.year):
        return 1
    return 2 if first.day == 1 and last == months(last.year, last.month, last.month).last else 3


def _is_decade(days: DayRange) -> bool:
    first = days.first.year
    return first % 10 == 0 and days == years(first, first + 9)
