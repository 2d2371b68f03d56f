"""What holds for any phrase that the grammar can make, and the cases that fuzzing has found."""

import re
from collections import defaultdict
from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsline.ingest.encoder.labels import DEPRELS, WORD_HEADS
from newsline.ingest.times import find_times
from newsline.ingest.times.grammar import EXPRESSIONS, amounts, clocks, dates, relatives
from newsline.ingest.times.lexemes import classes
from newsline.ingest.times.lexicon import CLASSES
from newsline.timeline.days import DayRange
from newsline.timeline.spans import Span
from newsline.timeline.timex import days_of
from newsline.timeline.words import Word

NUMERALS = """0 1 3 12 24 29 31 99 365 1000 2021 2199 9999 999999999 1,000 0.5 0th 2nd 31st 999th 00s 1990s
0:00 24:00 99:99 12.30 1/2 2021-03-04 2021-02-29 2021-03-04T25:61 29/02/00 03/04/21 31.12.21 2019/20
q4 h2 fy21"""
WAYS = defaultdict(list)  # to spell out each symbol
for word in [*CLASSES, *NUMERALS.split()]:
    for symbol, _ in list(classes(word))[1:]:
        WAYS[symbol].append(word)
for rule in [*amounts.RULES, *dates.RULES, *relatives.RULES, *clocks.RULES]:
    WAYS[rule.symbol].append(rule.pattern)
for ways in WAYS.values():
    ways.sort()

AMOUNT = r"(\d+(\.\d+)?|X)"
TIMEX3 = re.compile(
    rf"(PAST|PRESENT|FUTURE)_REF|P({AMOUNT}(Y|M|W|D|DE|CE|Q|WE|H))*(T({AMOUNT}[HMS])+)?"
    r"|[\dX]{2,4}(-([\dX]{2}(-[\dX]{2})?|W[\dX]{2}(-([1-7]|WE))?|[QH][1-4X]|SP|SU|FA|WI))?"
    r"(T(([01]\d|2[0-4]):[0-5]\d|MO|AF|EV|NI))?"
)
DAYS = st.dates(date(1900, 1, 1), date(2099, 12, 31))


def spelled_out(pattern, draw, depth=0):
    for element in pattern.split():
        choice = draw.choice(element.removesuffix("?").split("|"))
        if element.endswith("?") and draw.random() < 0.5:
            continue
        if not choice.isupper():
            yield choice
        elif depth < 6:
            yield from spelled_out(draw.choice(WAYS[choice]), draw, depth + 1)


PHRASES = st.randoms(use_true_random=True).map(
    lambda draw: " ".join(spelled_out(f"on|in|since|for? {'|'.join(EXPRESSIONS)} and|to|,? WHEN", draw))
)


@settings(max_examples=500)
@given(PHRASES, st.none() | DAYS | st.sampled_from([date.min, date.max]))
def test_every_value_is_timeml_and_agrees_with_its_days(text, published):
    for time in find_times(text, [], [], published):
        assert TIMEX3.fullmatch(time.value)
        named = days_of(time.value)
        if named and time.days and not time.mod and "fiscal" not in text:
            assert named[0].intersection(time.days)


def misparsed(text, draw):
    """One sentence, with any tags and any tree."""
    words = []
    for index, match in enumerate(re.finditer(r"\w+|\S", text)):
        tags = (draw.choice(labels) for labels in (WORD_HEADS["upos"], WORD_HEADS["xpos"], DEPRELS))
        words.append(Word(index, 0, Span(*match.span()), match[0], match[0].lower(), *tags))
    downward = draw.sample(words, len(words))
    for place, word in enumerate(downward[1:], 1):
        word.head = draw.choice(downward[:place])
    for word in words:
        if word.head:
            word.head.children.append(word)
    return words


@settings(max_examples=300)
@given(PHRASES, st.none() | DAYS, st.randoms(use_true_random=True))
def test_no_parse_makes_expressions_overlap_or_days_run_backwards(phrase, published, draw):
    text = f'It will have ended {phrase}, she had said "{phrase}" and left'
    words = misparsed(text, draw)
    times = find_times(text, [words], [(word.span, "DATE") for word in words[::2]], published)
    assert all(one.span.end <= other.span.start for one, other in pairwise(times))
    assert all(TIMEX3.fullmatch(time.value) for time in times)
    assert all(time.days.first <= time.days.last for time in times if time.days)


@settings(max_examples=300)
@given(PHRASES, st.none() | DAYS)
def test_spacing_changes_no_value(text, published):
    plain, spaced = (find_times(text.replace(" ", gap), [], [], published) for gap in (" ", "\u00a0 "))
    assert [(time.value, time.days) for time in plain] == [(time.value, time.days) for time in spaced]


@given(
    DAYS,
    st.sampled_from(["%B %d, %Y", "%d %B %Y", "%b %d, %Y", "%A, %B %d, %Y", "%Y-%m-%d"]),
    st.none() | DAYS,
)
def test_a_date_in_full_is_that_day_whenever_it_was_published(day, spelling, published):
    [time] = find_times(f"The dam failed on {day:{spelling}}.", [], [], published)
    assert (time.value, time.days) == (day.isoformat(), DayRange(day, day))


@given(DAYS, st.integers(2, 400))
def test_so_many_days_ago_counts_from_publication_or_from_nowhere(published, count):
    text, day = f"The dam failed {count} days ago.", published - timedelta(count)
    [dated], [undated] = find_times(text, [], [], published), find_times(text, [], [], None)
    assert dated.value == day.isoformat()
    assert dated.days.covers(DayRange(day, day))
    assert undated.days is None


@given(DAYS, st.integers(-6, 0))
def test_a_weekday_is_that_day_of_a_week_beside_publication(published, offset):
    named = published + timedelta(offset)
    [time] = find_times(f"The dam failed on {named:%A}.", [], [], published)
    assert (date.fromisoformat(time.value) - named).days in (0, 7)


@pytest.mark.parametrize(("clock", "kept"), [("25:61", ""), ("24:30", ""), ("23:59:60Z", "T23:59")])
def test_a_stamp_keeps_its_day_and_only_a_possible_time(clock, kept):
    [time] = find_times(f"2021-03-04T{clock}", [], [], None)
    assert time.value == f"2021-03-04{kept}"


def test_later_in_the_quarter_just_reported_is_not_after_publication(times_in):
    [time] = times_in("Sales picked up later in the quarter.", "2021-01-28")
    assert time.days.covers(days_of("2020-Q4", "END")[0])
