"""Ranges, whose two ends lend each other what they leave out: "March 3-5", "from April to August 2020"."""

from dataclasses import replace
from datetime import date
from itertools import pairwise

from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.periods import Period, Unit
from newsline.ingest.times.pieces import Fixed, Impossible, Part, Piece, Shift, Slot, Timed, Within
from newsline.timeline.names import word_set

LINKS = word_set("- to through thru until till and or & /")
CLOSED_RANGES = LINKS - {"and", "or", "&"}


def link(left: Candidate, right: Candidate) -> str | None:
    """The word that joins two neighbours into a range or a pair, if there is one."""
    joined = left.paragraph is right.paragraph and right.first - left.last == 1 and left.after().word in LINKS
    return left.after().word if joined else None


def complete_ranges(found: list[Candidate]) -> list[Candidate]:
    """Fill in the ends of ranges, and drop the numbers that turn out to end none."""
    for left, right in pairwise(found):
        if joint := link(left, right):
            _complete(left, right, joint)
    return [each for each in found if each.symbol != "LOOSE_END" and not isinstance(each.piece, Impossible)]


def _complete(left: Candidate, right: Candidate, joint: str) -> None:
    if left.symbol == "LOOSE_END":
        _settle(left, _first_end(left, right.piece))
    elif right.symbol == "LOOSE_END":
        _settle(right, _last_end(left.piece, right, joint))
    if "LOOSE_END" not in (left.symbol, right.symbol):
        left.piece = _with_year_of(left.piece, right.piece)


def _settle(end: Candidate, piece: Piece | None) -> None:
    if piece:
        end.symbol, end.piece = "WHEN", piece


def _split(piece: Piece) -> tuple[Slot, Fixed | Shift | None] | None:
    """A date as its place in the year, and its year if it gives one."""
    match piece:
        case Slot(month=int()):
            return piece, None
        case Fixed(period=Period(unit=Unit.DAY, start=day)):
            return Slot(Unit.DAY, day.month, day.day), Fixed(Period.year(day.year))
        case Within(slot=slot, whole=Fixed() | Shift() as year) if year.unit is Unit.YEAR:
            return slot, year
        case Part(whole=whole):
            return _split(whole)
    return None


def _on_day(slot: Slot, day: int, year: Fixed | Shift | None) -> Piece | None:
    moved = replace(slot, day=day, weekday=None)
    if not moved.within(year.period if isinstance(year, Fixed) else Period.year(2000)):
        return None
    return Within(moved, year) if year else moved


def _first_end(number: Candidate, last: Piece) -> Piece | None:
    """The 9 of "9-11 May", or of "9 to 11 a.m."."""
    first = number.piece
    if not isinstance(first, Slot) or not first.day:
        return None
    if isinstance(last, Timed) and number.after(2).word[0].isdigit() and not last.time.isalpha():
        hour = int(last.time[:2])
        hours = [each for each in (first.day % 12, first.day % 12 + 12) if each < hour and first.day <= 12]
        return replace(last, time=f"{hours[-1]:02}:00") if hours else None
    slot, year = _split(last) or (None, None)
    day_comes_first = number.after(2).word[0].isdigit() or number.after(2).word == "the"
    return (
        _on_day(slot, first.day, year)
        if slot and slot.day and first.day < slot.day and day_comes_first
        else None
    )


def _last_end(first: Piece, number: Candidate, joint: str) -> Piece | None:
    """The 5 of "March 3-5", or the 18 of "1914-18"."""
    last, year = _split(number.piece) or (number.piece, None)
    counts = number.tag(number.after())[:2] in ("NN", "JJ") or number.after().word in ("%", "of", "percent")
    glued = joint == "-" and number.before().end == number.span.start
    if not isinstance(last, Slot) or not last.day or (counts and not glued and not year):
        return None
    if isinstance(first, Fixed) and first.unit is Unit.YEAR:
        begun = first.period.start.year
        ended = begun - begun % 100 + last.day
        return (
            Fixed(Period(Unit.YEAR, date(ended, 1, 1)))
            if joint == "-" and ended > begun and not year
            else None
        )
    slot, _ = _split(first) or (None, None)
    month_comes_first = number.before(2).word[0].isdigit()
    return (
        _on_day(slot, last.day, year)
        if slot and slot.day and slot.day < last.day and month_comes_first
        else None
    )


def _with_year_of(first: Piece, last: Piece) -> Piece:
    if isinstance(first, Part) and isinstance(whole := _with_year_of(first.whole, last), Within):
        return replace(first, whole=whole)
    slot, year = _split(last) or (None, None)
    if not isinstance(first, Slot) or not first.month or slot is None or year is None:
        return first
    if (first.month, first.day or 1) > (slot.month or 12, slot.day or 31):  # "from December to March 2020"
        year = (
            Fixed(year.period.shifted(-1)) if isinstance(year, Fixed) else replace(year, step=year.step - 1)
        )
    return Within(first, year)
