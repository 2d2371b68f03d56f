"""Texts that repeat one piece of a time, on which a careless pattern would take quadratic time."""

import time
from datetime import date
from functools import partial
from timeit import repeat

from newsline.ingest.times import find_times

FOLD = 10
PIECES = (
    *("1", "1,", "1.", "1:", "1/", "1-", "1 ", "1a", "a", "A ", " ", "\n", "a.m. ", "2021-", "03/04/21 "),
    *("Monday ", "Monday\n", "Christmas ", "Easter and ", "one hundred ", "the day before ", "early "),
    *("the end of ", "two days and ", "10:30 GMT ", "3 March 2021 to ", '"yesterday" '),
)
LEAST_SECONDS = 0.004  # a shorter time is mostly noise


def growth(piece: str) -> float:
    """How many times longer the time grammar takes on `FOLD` times the text."""
    count = 50
    while (seconds := _seconds(piece * count)) < LEAST_SECONDS:
        count *= 2
    return _seconds(piece * count * FOLD) / seconds


def _seconds(text: str) -> float:
    read = partial(find_times, f"On {text}_ Monday", [], [], date(2021, 3, 10))
    return min(repeat(read, timer=time.process_time, number=1, repeat=3))
