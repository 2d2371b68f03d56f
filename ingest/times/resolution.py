"""Placing the expressions of one article on the calendar, in the order of the text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from newsline.ingest.times.absolute import readings, settled_order
from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.meanings import Meaning, at_distance, duration, moved, part_of, reach, unknown
from newsline.ingest.times.occurrences import adjacent, gap, nearest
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
    core,
)
from newsline.ingest.times.reference import NEAR, Reference, Told
from newsline.ingest.times.slots import SlotPlacer
from newsline.ingest.times.tense import Lean
from newsline.ingest.times.vetoes import POSSESSIVES
from newsline.timeline.days import DayRange

FISCAL_SLACK = (335, 90)  # a fiscal year may start 11 months before the year it is named for, or end 3 after
ASIDE_PREPOSITIONS = ("since", "than", "for")


class Resolver:
    def __init__(self, found: Sequence[Candidate], published: date | None) -> None:
        self._found = found
        self._today = Period(Unit.DAY, published) if published else None
        self._reference = Reference(found, published)
        self._slots = SlotPlacer(found, self._reference)
        self._order = settled_order(
            piece.text for each in found if isinstance(piece := core(each.piece), Numeric)
        )
        self._quarter: Period | None = None  # that a company's results are about
        self._days_by_sentence: dict[int, list[Candidate]] = defaultdict(list)
        for each in found:
            if (
                isinstance(each.piece, Slot | Fixed | Steered | Shift | Within)
                and each.piece.unit is Unit.DAY
            ):
                self._days_by_sentence[each.sentence].append(each)

    def meanings(self) -> Iterator[Meaning]:
        for candidate in self._found:
            try:
                meaning = self._meaning(candidate.piece, candidate)
                self._remember(meaning, candidate)
            except (ValueError, OverflowError):  # off the calendar: "65 million years ago"
                piece = candidate.piece
                meaning = duration(piece.amount) if isinstance(piece, Offset | Window) else unknown(Unit.DAY)
            yield meaning

    def _meaning(self, piece: Piece, at: Candidate) -> Meaning:
        match piece:
            case Fixed(period, through):
                return Meaning.of(period).or_else(through)
            case Slot():
                return self._slots.place(piece, at)
            case Steered():
                return self._steered(piece, at)
            case Within(slot, whole):
                return self._within(slot, self._meaning(whole, at))
            case Shift():
                return self._shift(piece, at)
            case Offset():
                return self._offset(piece, at)
            case Part(whole, mod):
                anchor = inner.anchor if isinstance(inner := core(whole), Shift) else None
                origin = self._origin(anchor, whole.unit, at) if anchor else None
                return part_of(self._meaning(whole, at), mod, origin.period.days if origin else None)
            case Fiscal(named):
                return replace(self._meaning(named, at).widened(*FISCAL_SLACK), period=None)
            case Numeric(text):
                return self._numeric(text)
            case Timed():
                return self._timed(piece, at)
            case Window():
                return self._window(piece, at)
            case Amount():
                ahead = (
                    at.before().word in ("in", "within")
                    and at.clause.lean is Lean.FUTURE
                    and at.after().word != "of"
                )
                return (
                    self._window(Window(piece, 1, Anchor.PASSAGE), at)
                    if ahead and not self._reference.is_narrative
                    else duration(piece)
                )
        assert isinstance(piece, Constant)
        return Meaning(piece.value, piece.type)

    def _origin(self, anchor: Anchor, unit: Unit, at: Candidate) -> Told | None:
        """The time from which an expression of `unit` counts."""
        reference = self._reference
        today = Told(self._today, at.sentence) if self._today else None
        if anchor is Anchor.PUBLICATION and not (reference.is_narrative and at.is_quoted):
            return today
        told = reference.antecedent(at.sentence, unit)
        is_near = told is not None and at.sentence - told.sentence <= NEAR
        if anchor is Anchor.PASSAGE:
            in_the_past = (
                told
                and at.clause.lean < 0
                and is_near
                and (unit is Unit.DAY or reference.is_remote(told.period))
            )
            if not (in_the_past or (reference.is_narrative and told)):
                return today
        if told is None or is_near:
            return told
        return told._replace(is_sure=told.is_sure and reference.is_narrative and unit > Unit.WEEK)

    def _shift(self, piece: Shift, at: Candidate) -> Meaning:
        unit, step, anchor = piece.unit, piece.step, piece.anchor
        if at.wording == ["today"] and (
            not at.is_quoted if self._reference.is_narrative else at.clause.is_state
        ):
            return Meaning("PRESENT_REF")
        if (
            unit is Unit.QUARTER
            and anchor is Anchor.PASSAGE
            and self._today
            and not self._reference.is_narrative
        ):
            return Meaning.of(self._quarter or Period.containing(unit, self._today.start).shifted(-1))
        if (
            anchor is Anchor.TOLD
            and step > 0
            and at.wording[1] == "next"
            and unit > Unit.DAY
            and at.clause.lean >= 0
        ):
            return self._window(
                Window(Amount(*_in_counted_units(unit)), 1, Anchor.PASSAGE), at
            )  # "over the next year"
        origin = self._origin(anchor, unit, at)
        if origin is None and anchor is Anchor.TOLD and step < 0 and unit >= Unit.MONTH and self._today:
            origin = Told(self._today, at.sentence, is_sure=False)  # "up 4% on the previous year"
        if origin is None:
            return unknown(unit)
        if origin.period.unit > unit:
            around = (
                at_distance(origin.period, Amount(abs(step), unit, None), step or 1, unit)
                if unit <= Unit.MONTH
                else unknown(unit)
            )
            return _if_sure(around, origin)
        return _if_sure(Meaning.of(Period.containing(unit, origin.period.middle).shifted(step)), origin)

    def _steered(self, piece: Steered, at: Candidate) -> Meaning:
        slot, step = piece.slot, piece.step
        origin = self._origin(piece.anchor, slot.cycle, at)
        if origin is None:
            return (
                self._slots.place(slot, at)
                if piece.anchor is Anchor.TOLD and not step
                else Meaning(slot.value)
            )
        told, day = origin.period, origin.period.middle
        if told.unit >= slot.cycle:
            period = slot.within(told.shifted(step)) if told.unit is slot.cycle else None
        elif step:
            period = adjacent(slot, day, step)
        elif piece.anchor is Anchor.TOLD:
            period = (
                nearest(slot, day, Lean.NONE)
                if slot.is_winter or slot.cycle is not Unit.YEAR
                else slot.within(Period.year(day.year))
            )
        else:
            lean = at.clause.lean if slot.cycle is Unit.WEEK else at.clause.lean.weakened
            period = nearest(slot, day, lean or Lean.LIKELY_FUTURE)
        meaning = self._slots.meaning(slot, period, at)
        # On a Wednesday, "last Monday" and "next Friday" may each be a week further off.
        if (
            period
            and step
            and slot.cycle is Unit.WEEK
            and slot.unit is Unit.DAY
            and at.wording[0] in ("last", "next")
            and abs(gap(period, day)) <= 2
        ):
            meaning = meaning.or_else(period.shifted(7 * step))
        return _if_sure(meaning, origin)

    def _within(self, slot: Slot, whole: Meaning) -> Meaning:
        period = slot.within(whole.period) if whole.period else None
        if period is None or whole.period is None:
            return Meaning(slot.value)
        meaning = Meaning.of(period)
        if whole.days is None:
            return meaning.over(None)
        # "The winter of 1941" may start or end in that year, and "spring 2019-20" names two years.
        if slot.is_winter or whole.days.last.year > whole.period.end.year:
            return meaning.or_else(slot.within(whole.period.shifted(1)))
        return meaning

    def _offset(self, piece: Offset, at: Candidate) -> Meaning:
        amount, step, anchor = piece.amount, piece.step, piece.anchor
        if amount.count is None:
            return (
                Meaning("PAST_REF" if step < 0 else "FUTURE_REF")
                if anchor is Anchor.PUBLICATION
                else duration(amount)
            )
        if not isinstance(anchor, Anchor):
            return _from_named_day(self._meaning(anchor, at), amount, step)
        a_year_back = (amount, step) == (Amount(1, Unit.YEAR), -1)
        if a_year_back and self._quarter and not self._reference.is_narrative:
            return Meaning.of(self._quarter.shifted(-4))
        origin = self._origin(anchor, amount.unit, at)
        if (
            a_year_back
            and self._today
            and not self._reference.is_narrative
            and (origin is None or not origin.is_sure)
        ):
            origin = Told(self._today, at.sentence, is_sure=False)
        if origin is None:
            return duration(amount) if amount.unit < Unit.DAY else unknown(amount.unit)
        unit = amount.unit
        if unit is Unit.WEEK and anchor is Anchor.TOLD and origin.period.unit is Unit.DAY:
            unit = Unit.DAY
        return _if_sure(at_distance(origin.period, amount, step, unit), origin)

    def _numeric(self, text: str) -> Meaning:
        days = readings(text)
        possible = sorted({days[self._order]} if self._order in days else set(days.values()))
        if self._today and not text[-4:].isdigit() and possible[0].year > self._today.start.year + 20:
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
        """The day of a time that names none: one in its sentence, else the last one told."""
        beside = [each for each in self._days_by_sentence[at.sentence][:8] if not each.clause.is_speech]
        if beside:
            day = min(beside, key=lambda each: abs(each.span.start - at.span.start))
            return self._meaning(day.piece, day)
        if piece.overnight and not self._reference.is_narrative:
            return Meaning.of(self._today.shifted(-1)) if self._today else unknown(Unit.DAY)
        origin = self._origin(Anchor.TOLD, Unit.DAY, at)
        if origin is None or origin.period.unit is not Unit.DAY:
            return unknown(Unit.DAY)
        return _if_sure(
            Meaning.of(origin.period), origin._replace(is_sure=origin.is_sure and not origin.is_speech)
        )

    def _window(self, piece: Window, at: Candidate) -> Meaning:
        meaning = duration(piece.amount)
        of_something = at.before().word in POSSESSIVES or at.after().word in (
            "of",
            "before",
        )  # "his last two years"
        if piece.amount.count is None or of_something:
            return meaning
        anchor = piece.anchor
        if anchor is Anchor.PASSAGE and not self._reference.is_narrative:
            # "The next three days" go on from the story's time if they are past, and "the last three" if they had been.
            is_told = at.clause.lean is Lean.PAST if piece.step > 0 else at.clause.pluperfect
            anchor = Anchor.TOLD if is_told else Anchor.PUBLICATION
        origin = self._origin(anchor, piece.amount.unit, at)
        if origin is None or not origin.is_sure:
            return meaning
        return meaning.over(moved(origin.period.days, 0, reach(piece.amount)[1], piece.step))

    def _remember(self, meaning: Meaning, at: Candidate) -> None:
        reference, piece, period = self._reference, core(at.piece), meaning.period
        if (
            isinstance(piece, Offset)
            and piece.anchor is Anchor.TOLD
            and period is None
            and piece.step > 0
            and piece.unit >= Unit.DAY
        ):
            self._blur(piece.unit, at)
        if period is None or period.unit > Unit.YEAR:
            return
        if period.unit is Unit.QUARTER and isinstance(piece, Slot):
            self._quarter = period
        counts_from_told = (
            isinstance(piece, Shift | Offset | Steered) and piece.anchor is not Anchor.PUBLICATION
        )
        if (
            counts_from_told
            and isinstance(at.piece, Shift | Part)
            and isinstance(piece, Shift)
            and not piece.step
            and period.unit > Unit.DAY
        ):
            return  # "that year" leaves the story where it was
        looks_back = (counts_from_told and getattr(piece, "step", 0) < 0) or (
            at.clause.pluperfect and at.preposition != "by"
        )
        is_aside = at.clause.is_aside or looks_back or at.preposition in ASIDE_PREPOSITIONS
        is_speech = at.clause.is_speech and self._today is not None and not reference.is_remote(period)
        is_sure = meaning.days is not None and (period.unit is not Unit.DAY or meaning.days.day is not None)
        reference.tell(Told(period, at.sentence, is_aside, is_speech, is_sure))

    def _blur(self, unit: Unit, at: Candidate) -> None:
        """After "days later" the story's day is unknown, and after "years later" its year."""
        told = self._reference.antecedent(at.sentence, unit)
        self._reference.forget()
        if told and unit < Unit.YEAR:
            coarser = max(told.period.unit, Unit.MONTH)
            self._reference.tell(
                Told(Period.containing(coarser, told.period.middle), at.sentence, is_sure=False)
            )


def _in_counted_units(unit: Unit) -> tuple[int, Unit]:
    return {Unit.DECADE: (10, Unit.YEAR), Unit.CENTURY: (100, Unit.YEAR)}.get(unit, (1, unit))


def _if_sure(meaning: Meaning, origin: Told) -> Meaning:
    """A value that rests on a doubtful origin is the best guess, and dates no event."""
    return meaning if origin.is_sure else meaning.over(None)


def _from_named_day(day: Meaning, amount: Amount, step: int) -> Meaning:
    if day.period is None:
        return unknown(amount.unit)
    if amount.count:
        meaning = at_distance(day.period, amount, step, Unit.DAY if amount.unit < Unit.MONTH else amount.unit)
    elif amount.unit is Unit.WEEKEND:
        weekend = nearest(Slot(Unit.WEEKEND), day.period.start, Lean.NONE)
        meaning = Meaning.of(weekend or day.period).or_else(day.period)
    else:  # "the week of June 4" may start on that day
        meaning = Meaning.of(Period.containing(amount.unit, day.period.start)).or_else(day.period.shifted(6))
    return meaning if day.days else meaning.over(None)
