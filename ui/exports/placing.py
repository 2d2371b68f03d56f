"""Where an event goes on a calendar or an axis, which has no open end."""

from newsline.timeline.days import DayRange


def known_days(days: DayRange) -> DayRange | None:
    """The range; or its one bound, which the event's text must then explain; or None if it is undated."""
    if days.is_closed:
        return days
    bound = days.earliest or days.latest
    return DayRange(bound, bound) if bound else None
