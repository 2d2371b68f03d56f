"""What the calendar names: "Thursday 27 June", "the fall of 2018", "the '80s", "Good Friday"."""

from dataclasses import replace
from datetime import date
from functools import partial

from newsline.ingest.times.absolute import read_date, readings
from newsline.ingest.times.chart import Rule
from newsline.ingest.times.holidays import HOLIDAYS
from newsline.ingest.times.lexemes import YEARS
from newsline.ingest.times.periods import MONTHS_APART, Period, Unit
from newsline.ingest.times.pieces import (
    Constant,
    Fiscal,
    Fixed,
    Impossible,
    Numeric,
    Slot,
    Timed,
    When,
    Within,
    core,
)
from newsline.timeline.vocabulary import MONTHS

MONTH_NAMES = {month: name for name, month in MONTHS.items()}
LEAP_YEAR = Period.year(2000)
SHORT_WEEKDAY = "mon|tue|tues|wed|thu|thur|thurs|fri|sat|sun"


def _year(year: int) -> Fixed:
    return Fixed(Period.year(year))


def _day(day: date | None) -> Fixed | None:
    return Fixed(Period(Unit.DAY, day)) if day else None


def _full_date(slot: Slot, year: int) -> Fixed | None:
    if not slot.day or not slot.month:
        return None
    return _day(read_date(f"{slot.day} {MONTH_NAMES[slot.month]} {year}", "DMY"))


def _iso(fields: tuple[str, str | None]) -> When | None:
    day = _day(read_date(fields[0], "YMD"))
    return Timed(fields[1], day) if day and fields[1] else day


def _numeric(text: str) -> Numeric | None:
    return Numeric(text) if readings(text) else None


def _in_full(year: int, *, earliest: int) -> int:
    """The first year from `earliest` on that ends in the two digits."""
    return earliest + (year - earliest) % 100


def _split_year(first: int, second: int) -> Fixed | None:
    """ "2019-20" and "2019/2020": a school year, a season or a budget."""
    return (
        Fixed(Period.year(first), Period.year(first + 1))
        if second in (first + 1, (first + 1) % 100) and first in YEARS
        else None
    )


def _decade(year: int) -> Fixed:
    """ "The 1800s" are a century and "the 2000s" a decade; "the 1900s" may be either."""
    decade, century = (Period(unit, date(year, 1, 1)) for unit in (Unit.DECADE, Unit.CENTURY))
    if year % 100 or year >= 2000:
        return Fixed(decade)
    return Fixed(decade, century) if year == 1900 else Fixed(century)


def _century(ordinal: int) -> Fixed | None:
    return Fixed(Period(Unit.CENTURY, date(ordinal * 100 - 100, 1, 1))) if 1 < ordinal < 25 else None


def _share(unit: Unit, ordinal: int) -> Slot | None:
    month = (ordinal - 1) * MONTHS_APART[unit] + 1
    return Slot(unit, month) if 1 <= month <= 12 else None


def _within(slot: Slot, whole: When) -> When | None:
    has_own_rule = slot.day and isinstance(core(whole), Fixed | Slot)  # "9th April", "April 9 2020"
    if whole.unit is not slot.cycle or has_own_rule:
        return None
    return Fiscal(Within(slot, whole.named)) if isinstance(whole, Fiscal) else Within(slot, whole)


def _after_its_year(year: int, slot: Slot) -> When | None:
    return _within(slot, _year(year)) if slot.unit is Unit.MONTH else _full_date(slot, year)


def _on_weekday(weekday: int, when: When) -> When | None:
    if isinstance(when, Slot) and when.day:
        return replace(when, weekday=weekday)
    return when if when.unit is Unit.DAY and isinstance(core(when), Fixed | Numeric) else None


def _same(meaning: object) -> object:
    return meaning


def _impossible_unless(possible: object) -> Impossible | None:
    return None if possible else Impossible()


def _month_day(month: int, day: int) -> Slot | None:
    return Slot(Unit.DAY, month, day) if 1 <= day <= 39 else None


RULES = [
    Rule("MONTH", "MONTH_NAME", _same),
    Rule("MONTH", "SHORT_MONTH .?", _same),
    Rule("MONTH_DAY", "MONTH the? DIGITS|NTH", _month_day),
    # "In March first reports came in" names no day.
    Rule("MONTH_DAY", "MONTH ORDINAL", lambda month, day: _month_day(month, day) if day > 3 else None),
    Rule("MONTH_DAY", "DIGITS|NTH MONTH", lambda day, month: _month_day(month, day)),
    Rule("MONTH_DAY", "the NTH MONTH", lambda day, month: _month_day(month, day)),
    Rule("MONTH_DAY", "the? ORDINAL day? of MONTH", lambda day, month: _month_day(month, day)),
    Rule("SLOT", "MONTH_DAY", lambda slot: slot if slot.within(LEAP_YEAR) else None),
    Rule("SLOT", "MONTH_NAME", lambda month: Slot(Unit.MONTH, month)),
    Rule("SLOT", "the month of MONTH_NAME", lambda month: Slot(Unit.MONTH, month)),
    Rule("SLOT", "WEEKDAY", lambda weekday: Slot(Unit.DAY, weekday=weekday)),
    Rule("SLOT", "the? SEASON", lambda month: Slot(Unit.SEASON, month)),
    Rule("SLOT", "the? weekend", lambda: Slot(Unit.WEEKEND)),
    Rule("SLOT", "the? ORDINAL -? quarter", partial(_share, Unit.QUARTER)),
    Rule("SLOT", "the? final quarter", lambda: _share(Unit.QUARTER, 4)),
    Rule("SLOT", "QUARTER", partial(_share, Unit.QUARTER)),
    *(Rule("HOLIDAY", name, partial(Slot, Unit.DAY, holiday=holiday)) for name, holiday in HOLIDAYS.items()),
    Rule("SLOT", "HOLIDAY", _same),
    Rule("WHEN", "SLOT", _same),
    # These are dates only within a year or a month.
    Rule("INNER_SLOT", "the? ORDINAL half", partial(_share, Unit.HALF)),
    Rule("INNER_SLOT", "the? last|latter half", lambda: _share(Unit.HALF, 2)),
    Rule("INNER_SLOT", "the last quarter", lambda: _share(Unit.QUARTER, 4)),
    Rule(
        "INNER_SLOT",
        "the ORDINAL WEEKDAY",
        lambda nth, day: Slot(Unit.DAY, weekday=day, nth=nth) if 1 <= nth <= 4 else None,
    ),
    Rule("WHEN", "INNER_SLOT in WHEN", lambda slot, month: _within(slot, month) if slot.nth else None),
    Rule("INNER_SLOT", "HALF", partial(_share, Unit.HALF)),
    Rule("INNER_SLOT", "SHORT_MONTH .?", lambda month: Slot(Unit.MONTH, month)),
    Rule("DAY_NUMBER", "the? NTH", lambda day: Slot(Unit.DAY, day=day) if 1 <= day <= 31 else None),
    Rule(
        "YEAR",
        "TEEN TENS -? ONES?",
        lambda hundreds, tens, ones: hundreds * 100 + tens + (ones or 0) if hundreds > 16 else None,
    ),
    Rule("WHEN", "YEAR", _year),
    Rule("WHEN", "the year YEAR|NUMBER", lambda year: _year(int(year)) if year in YEARS else None),
    Rule("WHEN", "YEAR - DIGITS", _split_year),
    Rule("WHEN", "TWO_YEARS", lambda pair: _split_year(*pair)),
    Rule("WHEN", "ad NUMBER", lambda year: _year(int(year)) if 1 <= year < 2200 else None),
    Rule("WHEN", "NUMBER ad|ce", lambda year: _year(int(year)) if 1 <= year < 2200 else None),
    Rule("OTHER", "NUMBER bc|bce", lambda _: Constant("DATE", "XXXX")),
    Rule("DECADE", "YEAR 's", lambda year: year if year % 10 == 0 and year < 2000 else None),
    Rule("SHORT_DECADE", "DIGITS 's", lambda tens: tens if tens % 10 == 0 else None),
    Rule("WHEN", "the? DECADE", _decade),
    Rule("WHEN", "the? '? SHORT_DECADE", lambda tens: _decade(_in_full(tens, earliest=1920))),
    Rule("WHEN", "the? ORDINAL -? century", _century),
    Rule("WHEN", "MONTH_DAY ,|of? YEAR", _full_date),
    Rule(
        "WHEN", "DIGITS - MONTH - YEAR", lambda day, month, year: _full_date(Slot(Unit.DAY, month, day), year)
    ),
    Rule("WHEN", "ISO", _iso),
    Rule("WHEN", "NUMERIC", _numeric),
    Rule("FAINT_PIECE", "DOTTED_NUMERIC", _numeric),
    Rule("WHEN", "YEAR , on|in SLOT", _after_its_year),
    Rule("WHEN", "SLOT ' DIGITS", lambda slot, year: _within(slot, _year(_in_full(year, earliest=1940)))),
    Rule("WHEN", "SLOT|INNER_SLOT|DAY_NUMBER of? WHEN", _within),
    Rule("WHEN", "SLOT|INNER_SLOT ,|in YEAR", lambda slot, year: _within(slot, _year(year))),
    Rule(
        "WHEN", "WHEN 's? SLOT", lambda year, slot: _within(slot, year) if slot.unit is Unit.QUARTER else None
    ),
    Rule("WHEN", "WEEKDAY ,? WHEN|DAY_NUMBER", _on_weekday),
    Rule("WHEN", f"{SHORT_WEEKDAY} .? ,? MONTH_DAY ,? YEAR", _full_date),
    Rule(
        "WHEN",
        "the? fiscal|financial|tax year? WHEN",
        lambda when: Fiscal(when) if when.unit in (Unit.YEAR, Unit.QUARTER) else None,
    ),
    Rule(
        "WHEN",
        "the? WHEN fiscal|financial|tax|budget year",
        lambda when: Fiscal(when) if isinstance(when, Fixed) and when.unit is Unit.YEAR else None,
    ),
    Rule("WHEN", "fy YEAR", lambda year: Fiscal(_year(year))),
    Rule("WHEN", "FISCAL_YEAR", lambda year: Fiscal(_year(year))),
    Rule("FAINT_PIECE", "DAY_NUMBER", _same),
    Rule("FAINT_PIECE", "SHORT_MONTH .", lambda month: Slot(Unit.MONTH, month)),
    Rule("LOOSE_END", "DIGITS", lambda number: Slot(Unit.DAY, day=number) if number else None),
    Rule(
        "LOOSE_END",
        "DIGITS|NTH ,? YEAR",
        lambda day, year: Within(Slot(Unit.DAY, day=day), _year(year)) if day else None,
    ),
    Rule("IMPOSSIBLE", "MONTH_DAY", lambda slot: _impossible_unless(slot.within(LEAP_YEAR))),
    Rule("IMPOSSIBLE", "MONTH_DAY ,|of? YEAR", lambda slot, year: _impossible_unless(_full_date(slot, year))),
    Rule("IMPOSSIBLE", "WEEKDAY ,? IMPOSSIBLE", lambda _, impossible: impossible),
]
