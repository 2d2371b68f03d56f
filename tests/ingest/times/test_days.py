"""The days that an expression covers are never narrower than its words."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsline.ingest.times import find_times
from newsline.ingest.times.grammar import grammar
from newsline.ingest.times.lexicon import CLASSES
from newsline.timeline.phrasing import describe_days

NUMERALS = (
    "0 1 5 29 31 99 0000 1999 2020 9999 0th 3rd 1990s 00s 2.5 12:30 1/2 2/29/21 0001-01-01 9999-12-31 ² ٣"
)
VOCABULARY = sorted({word for word in grammar().words if not word.isupper()} | {*CLASSES, *NUMERALS.split()})


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("The dam failed in January.", "Jan 2021"),
        ("The dam failed in early January.", "1–16 Jan 2021"),
        ("The dam failed in late 2019.", "Jul–Dec 2019"),
        ("The dam failed in the early 1970s.", "1970–1974"),
        ("The dam failed last week.", "28 Feb – 7 Mar 2021"),
        ("The dam failed three days ago.", "7 Mar 2021"),
        ("The dam failed two weeks ago.", "20–28 Feb 2021"),
        ("The dam failed a year ago.", "Sep 2019 – Sep 2020"),
        ("The dam failed earlier this year.", "1 Jan – 10 Mar 2021"),
        ("The dam will open later this month.", "10–31 Mar 2021"),
        ("The dam failed last summer.", "1 Jun – 23 Sep 2020"),
        ("The dam failed last Monday.", "1–8 Mar 2021"),
        ("The dam failed on Thursday.", "4–11 Mar 2021"),
        ("The dam failed overnight.", "9–10 Mar 2021"),
        ("The dam failed over Christmas.", "21–29 Dec 2020"),
        ("The dam failed in 2018-19.", "2018–2019"),
        ("The dam failed in the winter of 1962.", "1 Dec 1961 – 20 Mar 1963"),
        ("The dam failed on 03/04/2019.", "4 Mar – 3 Apr 2019"),
        ("The dam has leaked since Monday.", "8 Mar 2021"),
        ("The dam has leaked for the past three days.", "7–10 Mar 2021"),
    ],
)
def test_days_are_what_a_careful_reader_would_take(times_in, text, days):
    [time] = times_in(text)
    assert describe_days(time.days) == days


@pytest.mark.parametrize(
    "text",
    [
        "The dam failed recently.",
        "The dam failed a few years ago.",
        "The dam leaked for three days.",
        "The dam failed on a Sunday.",
        "The dam failed at 4 p.m.",
        "The dam failed on Independence Day.",
        "The lake formed 65 million years ago.",
        "He spent his last two years in exile.",
        "It was built in May 2001. It was tall. It was grey. It leaked. A year later it was gone.",
    ],
)
def test_a_vague_or_unanchored_expression_dates_nothing(times_in, text):
    assert times_in(text)[-1].days is None


def test_last_week_on_a_sunday_may_be_the_week_just_ending(times_in):
    [time] = times_in("The dam failed last week.", "2021-03-14")
    assert describe_days(time.days) == "28 Feb – 14 Mar 2021"


def test_modifiers_are_timemls(times_in):
    found = times_in("Work began in mid-January, more than two years ago, and took at least six hours.")
    assert [(time.type, time.mod) for time in found] == [
        ("DATE", "MID"),
        ("DATE", "BEFORE"),
        ("DURATION", "EQUAL_OR_MORE"),
    ]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from(VOCABULARY), max_size=30),
    st.none() | st.sampled_from([date.min, date.max]) | st.dates(),
)
def test_any_jumble_of_time_words_gives_ordered_expressions(words, published):
    found = find_times(" ".join(words), [], [], published)
    offsets = [offset for time in found for offset in time.span]
    assert offsets == sorted(offsets)
    assert all(time.days.first <= time.days.last for time in found if time.days)
