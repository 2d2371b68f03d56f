"""The links among an article's times that the calendar settles."""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import combinations

from newsline.timeline.days import DayRange
from newsline.timeline.links import Link


def calendar_links(times: Iterable[tuple[str, str, DayRange | None]]) -> Iterator[Link]:
    """Each time (id, TIMEX3 type, days) is tied to its range of days, and the ranges to one another."""
    ranges = {}
    for name, kind, days in times:
        if days and days.is_closed and kind in ("DATE", "TIME"):
            ranges[days] = node = f"{days.first}/{days.last}"
            yield Link(name, node, "equal" if kind == "DATE" else "is_included")
    for one, other in combinations(sorted(ranges, key=lambda days: (days.first, date.max - days.last)), 2):
        if one.last < other.first:
            yield Link(ranges[one], ranges[other], "before")
        elif one.covers(other):
            yield Link(ranges[one], ranges[other], "includes")


def labellers_calendar(times: Iterable[tuple[str, str, DayRange | None]]) -> list[Link]:
    """Labellers take "today" or "Friday" for some part of that day, so only the order of days binds them."""
    return list(
        calendar_links((name, "TIME", days) for name, kind, days in times if kind in ("DATE", "TIME"))
    )
