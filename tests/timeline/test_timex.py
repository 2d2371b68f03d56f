from datetime import date

import pytest

from newsline.timeline.days import DayRange, Precision
from newsline.timeline.phrasing import describe_days, edtf
from newsline.timeline.timex import days_of


def days(first: str | None, last: str | None) -> DayRange:
    return DayRange(*(date.fromisoformat(day) if day else None for day in (first, last)))


@pytest.mark.parametrize(
    ("value", "mod", "first", "last", "precision"),
    [
        ("2021-03-08", None, "2021-03-08", "2021-03-08", Precision.DAY),
        ("2021-03-08TMO", "START", "2021-03-08", "2021-03-08", Precision.DAY),
        ("2020-02", None, "2020-02-01", "2020-02-29", Precision.MONTH),
        ("2021-03-XX", None, "2021-03-01", "2021-03-31", Precision.MONTH),
        ("2021-03", "START", "2021-03-01", "2021-03-16", Precision.RANGE),
        ("2021-03", "END", "2021-03-16", "2021-03-31", Precision.RANGE),
        ("2020-W53", None, "2020-12-27", "2021-01-03", Precision.WEEK),
        ("2023-W36-WE", None, "2023-09-08", "2023-09-10", Precision.RANGE),
        ("2021-Q4", None, "2021-10-01", "2021-12-31", Precision.QUARTER),
        ("2021-H1", None, "2021-01-01", "2021-06-30", Precision.RANGE),
        ("2021-WI", None, "2020-12-01", "2021-03-20", Precision.SEASON),
        ("1994", None, "1994-01-01", "1994-12-31", Precision.YEAR),
        ("1994", "BEFORE", None, "1994-12-31", Precision.OPEN),
        ("196", None, "1960-01-01", "1969-12-31", Precision.DECADE),
        ("18XX", None, "1800-01-01", "1900-12-31", Precision.CENTURY),
    ],
)
def test_a_value_covers_its_days(value, mod, first, last, precision):
    assert days_of(value, mod) == (days(first, last), precision)


@pytest.mark.parametrize("value", ["P3D", "PAST_REF", "XXXX-03-08", "2021-02-30", "2021-W60", "0000", ""])
def test_a_value_off_the_calendar_covers_none(value):
    assert days_of(value) is None


@pytest.mark.parametrize(
    ("first", "last", "words", "code"),
    [
        ("2021-03-08", "2021-03-08", "8 Mar 2021", "2021-03-08"),
        ("2021-03-01", "2021-03-31", "Mar 2021", "2021-03"),
        ("2021-03-01", "2021-05-31", "Mar–May 2021", "[2021-03..2021-05]"),
        ("2020-03-01", "2021-03-31", "Mar 2020 – Mar 2021", "[2020-03..2021-03]"),
        ("2018-01-01", "2018-12-31", "2018", "2018"),
        ("2018-01-01", "2020-12-31", "2018–2020", "[2018..2020]"),
        ("1990-01-01", "1999-12-31", "1990s", "199X"),
        ("2022-08-09", "2022-08-12", "9–12 Aug 2022", "[2022-08-09..2022-08-12]"),
        ("2022-07-09", "2022-08-09", "9 Jul – 9 Aug 2022", "[2022-07-09..2022-08-09]"),
        (None, "2021-03-10", "by 10 Mar 2021", "[..2021-03-10]"),
        ("2021-03-10", None, "from 10 Mar 2021", "[2021-03-10..]"),
        (None, None, "undated", "XXXX-XX-XX"),
    ],
)
def test_days_are_written_no_more_exactly_than_they_are_known(first, last, words, code):
    assert (describe_days(days(first, last)), edtf(days(first, last))) == (words, code)
