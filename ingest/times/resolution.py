"""Placing the expressions of one article on the calendar, in the order of the text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from newsline.ingest.times import counting
from newsline.ingest.times.absolute import readings, settled_order
from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.genre import is_narrative
from newsline.ingest.times.meanings import Meaning, duration, part_of, unknown
from newsline.ingest.times.periods import Period, Unit
from newsline.ingest.times.pieces import (
    Amount,
    Anchor,
    Constant,
    Fiscal,
    Fixed,
    Numeric,
    Offset,
    Part,
    Piece,
    Shift,
    Slot,
    Steered,
    Timed,
    Window,
    Within,
    anchor_of,
    core,
)
from newsline.ingest.times.reference import Reference, Told
from newsline.ingest.times.slots import SlotPlacer
from newsline.ingest.times.tense import Lean
from newsline.timeline.days import DayRange

FISCAL_SLACK = (335, 90)  # a fiscal year may start 11 months before the year it is named for, or end 3 after
YEARS_AHEAD = 20  # beyond them, a two-digit year is of the century before


class Resolver:
    def __init__(self, found: Sequence[Candidate], published: date | None) -> None:
        self._found = found
        self._reference = Reference(published, is_narrative=is_narrative(found, published))
        self._slots = SlotPlacer(found, self._reference)
        pieces = (core(each.piece) for each in found)
        self._order = settled_order(piece.text for piece in pieces if isinstance(piece, Numeric))
        self._sayings = {
            each.sentence: each
            for each in found
            if each.clause.is_speech and not each.is_quoted and isinstance(each.piece, Slot | Fixed)
        }
        self._next = {left.span: right for left, right in pairwise(found) if left.sentence == right.sentence}

    def meanings(self) -> Iterator[Meaning]:
        for candidate in self._found:
            piece = candidate.piece
            try:
                self._reference.spoken = self._day_of_quotation(candidate)
                meaning = self._credible(self._meaning(piece, candidate), candidate)
                self._reference.remember(meaning, candidate)
            except (ValueError, OverflowError):  # off the calendar: "65 million years ago"
                amount = piece.amount if isinstance(piece, Offset | Window) else None
                meaning = duration(amount) if amount and amount.count else unknown(Unit.DAY)
            yield meaning

    def _meaning(self, piece: Piece, at: Candidate) -> Meaning:
        reference = self._reference
        match piece:
            case Fixed(period, through):
                return Meaning.of(period).or_else(through)
            case Numeric(text):
                return self._numeric(text)
            case Slot():
                return self._slots.place(piece, at)
            case Within(slot, whole):
                return _within(slot, self._meaning(whole, at))
            case Part(whole, mod):
                origin = reference.origin(anchor, whole.unit, at) if (anchor := anchor_of(whole)) else None
                return part_of(self._meaning(whole, at), mod, origin.period.days if origin else None)
            case Fiscal(named):
                return replace(self._meaning(named, at).widened(*FISCAL_SLACK), period=None)
            case Timed():
                return self._timed(piece, at)
            case Shift():
                return counting.shifted(piece, at, reference)
            case Steered():
                return counting.steered(piece, at, reference)
            case Offset(amount, step, base):
                if isinstance(base, Anchor):
                    return counting.offset(piece, base, at, reference)
                return counting.from_named_day(self._meaning(base, at), amount, step)
            case Window():
                return counting.window(piece, at, reference)
            case Amount() if self._is_time_to_go(at):
                return counting.window(Window(piece, 1, Anchor.PUBLICATION), at, reference)
            case Amount():
                return duration(piece)
        assert isinstance(piece, Constant)
        return Meaning(piece.value, piece.type)

    def _day_of_quotation(self, at: Candidate) -> Told | None:
        """In '"We signed yesterday," she said on Monday', the signing was on Sunday."""
        saying = self._sayings.get(at.sentence) if at.is_quoted else None
        if saying is None or not _names_a_day(saying):
            return None
        said = self._meaning(saying.piece, saying)
        is_sure = said.days is not None and said.days.day is not None
        return Told(said.period, at.sentence, is_sure=is_sure) if said.period else None

    def _credible(self, meaning: Meaning, at: Candidate) -> Meaning:
        """Takes back what was counted from the wrong time."""
        published, period = self._reference.published, meaning.period
        is_ahead = period and published and period.start > published
        if period and is_ahead and anchor_of(at.piece) is Anchor.TOLD and at.clause.lean <= Lean.NONE:
            return unknown(period.unit)  # "75 years later" goes on from an event, and not from today
        is_unsaid = at.symbol == "FAINT_PIECE" and isinstance(at.piece, Shift)  # "for the year": which?
        return meaning.over(None) if is_unsaid else meaning

    def _is_time_to_go(self, at: Candidate) -> bool:
        """ "The trial will open in two weeks"."""
        is_ahead = at.clause.lean is Lean.FUTURE and not self._reference.is_narrative
        return is_ahead and at.before().word == "in" and "first" not in at.nearby

    def _numeric(self, text: str) -> Meaning:
        days, published = readings(text), self._reference.published
        possible = [days[self._order]] if self._order in days else sorted(set(days.values()))
        if published and not text[-4:].isdigit() and possible[0].year > published.year + YEARS_AHEAD:
            possible = [day.replace(year=day.year - 100) for day in possible]
        if len(possible) == 1:
            return Meaning.of(Period(Unit.DAY, possible[0]))
        year = Period.year(possible[0].year)
        return Meaning(f"{year.value}-XX-XX", period=year).over(DayRange(*possible))

    def _timed(self, piece: Timed, at: Candidate) -> Meaning:
        day = self._meaning(piece.day, at) if piece.day else self._day_of_time(piece, at)
        if piece.overnight or piece.time == "24:00":
            day = day.widened(piece.day is not None, 1)
        return replace(day, type="TIME", value=f"{day.value}T{piece.time}")

    def _day_of_time(self, piece: Timed, at: Candidate) -> Meaning:
        """The day of a time that names none: one in its own sentence, else the last one told."""
        reference = self._reference
        last = reference.last(Unit.DAY)
        if last and last.sentence == at.sentence and not last.is_speech:
            return last.vouch(Meaning.of(last.period))
        following = self._next.get(at.span)
        if following and _names_a_day(following) and not following.clause.is_speech:
            return self._meaning(_day_of(following.piece), following)
        if piece.overnight and not reference.is_narrative:
            today = reference.today(at)
            return Meaning.of(today.period.shifted(-1)) if today else unknown(Unit.DAY)
        origin = reference.origin(Anchor.TOLD, Unit.DAY, at)
        if origin and origin.period.unit is Unit.DAY and not origin.is_speech:
            return origin.vouch(Meaning.of(origin.period))
        is_news_day = last and reference.published and abs((reference.published - last.period.start).days) < 7
        return Meaning(last.period.value) if last and is_news_day else unknown(Unit.DAY)


def _day_of(piece: Piece) -> Piece:
    return piece.day if isinstance(piece, Timed) and piece.day else piece


def _names_a_day(candidate: Candidate) -> bool:
    piece = _day_of(candidate.piece)
    is_day = isinstance(piece, Fixed | Slot | Steered | Shift | Within) and piece.unit is Unit.DAY
    return is_day and anchor_of(piece) is not Anchor.TOLD


def _within(slot: Slot, whole: Meaning) -> Meaning:
    period = slot.within(whole.period) if whole.period else None
    if period is None or whole.period is None:
        return Meaning(slot.value)
    meaning = Meaning.of(period)
    if whole.days is None:
        return meaning.over(None)
    # "The winter of 1941" may start or end in that year, and "spring 2019-20" names two years.
    if slot.is_winter or whole.days.last > whole.period.end:
        return meaning.or_else(slot.within(whole.period.shifted(1)))
    return meaning
