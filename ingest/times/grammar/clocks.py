"""Times of day: "2:30 p.m. EST Monday", "1430 GMT", "that evening"."""

from dataclasses import replace

from newsline.ingest.times.chart import Rule
from newsline.ingest.times.periods import Unit
from newsline.ingest.times.pieces import Anchor, Offset, Shift, Timed, When

Dial = tuple[int, int]
TODAY = Shift(Unit.DAY, 0, Anchor.PUBLICATION)


def _twenty_four_hour(dial: Dial) -> str | None:
    hour, minute = dial
    return f"{hour:02}:{minute:02}" if minute < 60 and dial <= (24, 0) else None


def _twelve_hour(dial: Dial, meridiem: int) -> str | None:
    hour, minute = dial
    return _twenty_four_hour((hour % 12 + meridiem, minute)) if 1 <= hour <= 12 else None


def _in_day_part(dial: Dial, part: str) -> str | None:
    after_midnight = part == "NI" and dial[0] % 12 < 5
    return _twelve_hour(dial, 0 if part == "MO" or after_midnight else 12)


def _is_day(when: When) -> bool:
    return when.unit is Unit.DAY and not (isinstance(when, Offset) and when.amount.count is None)


def _on(time: str, day: When) -> Timed | None:
    """A clock time also takes the day of "Monday night", and is turned to that half of the day."""
    if isinstance(day, Timed) and day.time.isalpha() and not time.isalpha():
        hour, minute = map(int, time.split(":"))
        if day.time == "NI" and hour < 5:
            return Timed(time, day.day, overnight=True)
        return replace(day, time=(hour < 12 and _in_day_part((hour, minute), day.time)) or time)
    return Timed(time, day) if _is_day(day) else None


def _overnight(day: When) -> Timed | None:
    return Timed("NI", day, overnight=True) if _is_day(day) else None


def _told_day(step: int, part: str) -> Timed:
    return Timed(part, Shift(Unit.DAY, step, Anchor.TOLD))


RULES = [
    Rule("HANDS", "DIAL|DOTTED_DIAL", lambda dial: dial),
    Rule("HANDS", "NUMBER o'clock?", lambda hour: (int(hour), 0) if hour in range(1, 13) else None),
    Rule("PAST_HOUR", "half past NUMBER", lambda hour: (int(hour), 30)),
    Rule("PAST_HOUR", "a? quarter past NUMBER", lambda hour: (int(hour), 15)),
    Rule("HANDS", "PAST_HOUR", lambda dial: dial),
    Rule("CLOCK", "HANDS MERIDIEM", _twelve_hour),
    Rule("CLOCK", "HANDS in the DAY_PART", _in_day_part),
    Rule("CLOCK", "HANDS at night", lambda dial: _in_day_part(dial, "NI")),
    Rule("CLOCK", "12|twelve noon", lambda: "12:00"),
    Rule("CLOCK", "DIAL|DOTTED_DIAL|FOUR_DIGITS ZONE", lambda dial, _: _twenty_four_hour(dial)),
    Rule("CLOCK", "DIAL|FOUR_DIGITS hrs", _twenty_four_hour),
    Rule("CLOCK", "DIAL hours", _twenty_four_hour),
    Rule("CLOCK", "CLOCK ZONE", lambda time, _: time),
    Rule("CLOCK", "CLOCK local|eastern|central|mountain|pacific standard|daylight? time", lambda time: time),
    Rule("CLOCK", "CLOCK eastern|pacific", lambda time: time),
    # "1:30 p.m. (1830 GMT) Monday" is one time.
    Rule("CLOCK", "CLOCK ( CLOCK )", lambda time, _: time),
    Rule("BARE_CLOCK", "DIAL|PAST_HOUR", _twenty_four_hour),
    Rule("BARE_CLOCK", "NUMBER o'clock", lambda hour: _twenty_four_hour((int(hour), 0))),
    Rule("WHEN", "CLOCK", Timed),
    Rule("FAINT_PIECE", "BARE_CLOCK", Timed),
    Rule("WHEN", "CLOCK|BARE_CLOCK ,? on? WHEN", _on),
    Rule("WHEN", "WHEN ,? at about|around? CLOCK|BARE_CLOCK", lambda day, time: _on(time, day)),
    Rule("WHEN", "WHEN ,? CLOCK", lambda day, time: _on(time, day)),
    Rule("WHEN", "WHEN DAY_PART", lambda day, part: _on(part, day)),
    Rule("WHEN", "the DAY_PART of WHEN", _on),
    Rule("WHEN", "the early|small morning? hours of|on WHEN", lambda day: _on("MO", day)),
    Rule("WHEN", "this DAY_PART", lambda part: Timed(part, TODAY)),
    Rule("WHEN", "tonight", lambda: Timed("NI", TODAY)),
    Rule("WHEN", "last night", lambda: Timed("NI", Shift(Unit.DAY, -1, Anchor.PUBLICATION))),
    Rule("WHEN", "TOLD DAY_PART", _told_day),
    Rule("WHEN", "next morning", lambda: _told_day(1, "MO")),
    Rule("WHEN", "the DAY_PART AWAY", lambda part, step: _told_day(step, part)),
    Rule("WHEN", "overnight", lambda: Timed("NI", overnight=True)),
    Rule("WHEN", "overnight on? WHEN", _overnight),
    Rule("FAINT_PIECE", "the DAY_PART", Timed),
]
