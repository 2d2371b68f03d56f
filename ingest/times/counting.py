"""Resolving what counts from another time: "last week", "that spring", "two days later", "the past year"."""

from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.lexicon import POSSESSIVES
from newsline.ingest.times.meanings import Meaning, at_distance, duration, moved, reach, unknown
from newsline.ingest.times.occurrences import adjacent, gap, nearest
from newsline.ingest.times.periods import SATURDAY, Period, Unit
from newsline.ingest.times.pieces import Amount, Anchor, Offset, Shift, Slot, Steered, Window
from newsline.ingest.times.reference import Reference
from newsline.ingest.times.slots import slot_meaning
from newsline.ingest.times.tense import Lean

A_YEAR = Amount(1, Unit.YEAR)
IN_YEARS = {Unit.DECADE: Amount(10, Unit.YEAR), Unit.CENTURY: Amount(100, Unit.YEAR)}
RESULTS_PASSAGE = 8  # sentences over which "a year earlier" compares with the quarter that was named


def shifted(piece: Shift, at: Candidate, reference: Reference) -> Meaning:
    unit, step, anchor = piece.unit, piece.step, piece.anchor
    if at.wording == ["today"] and _means_nowadays(at, reference):
        return Meaning("PRESENT_REF")
    if at.wording[:2] == ["the", "next"] and unit > Unit.DAY and at.clause.lean >= 0:  # "over the next year"
        return window(Window(IN_YEARS.get(unit, Amount(1, unit)), 1, Anchor.PASSAGE), at, reference)
    if (
        (unit, anchor) == (Unit.QUARTER, Anchor.PASSAGE)
        and reference.published
        and not reference.is_narrative
    ):
        reported = Period.containing(unit, reference.published).shifted(-1)
        return Meaning.of(reported).or_else(reported.shifted(1))
    origin = reference.origin(anchor, unit, at)
    if origin is None and step < 0 and unit >= Unit.MONTH:  # "up 4% on the previous year"
        origin = reference.today(at, is_sure=False)
    if origin is None:
        return unknown(unit)
    if origin.period.unit > unit:
        return origin.vouch(at_distance(origin.period, Amount(abs(step), unit), step, unit))
    period = Period.containing(unit, origin.period.middle).shifted(step)
    # At a weekend, the week just gone is "last week" to some and "this week" to others.
    at_weekend = unit is Unit.WEEK and origin.period.middle.weekday() > SATURDAY - (step < 0)
    may_be_later = (at_weekend and anchor is Anchor.PUBLICATION) or "past" in at.wording
    return origin.vouch(Meaning.of(period).or_else(period.shifted(1) if may_be_later else None))


def _means_nowadays(at: Candidate, reference: Reference) -> bool:
    if reference.is_narrative:
        return not (at.is_quoted and at.clause.lean)
    if at.head is None or at.head.deprel == "nsubj" or at.nearby & {"here", "i", "we"}:
        return False
    if at.after().word == "'s":
        return at.after(2).word in ("world", "society", "economy", "standards", "dollars", "money", "youth")
    return at.clause.is_state or (at.clause.is_present and at.opens_sentence and at.after().word == ",")


def steered(piece: Steered, at: Candidate, reference: Reference) -> Meaning:
    slot, step = piece.slot, piece.step
    origin = reference.origin(piece.anchor, slot.cycle, at)
    if origin is None:
        return Meaning(slot.value)
    told, day = origin.period, origin.period.middle
    if told.unit >= slot.cycle:
        period = slot.within(told.shifted(step)) if told.unit is slot.cycle else None
    elif step:
        period = adjacent(slot, day, step)
    elif piece.anchor is Anchor.TOLD and slot.cycle is Unit.YEAR and not slot.is_winter:
        period = slot.within(Period.year(day.year))
    else:
        period = nearest(slot, day, _lean_of_this(piece, at))
    meaning = slot_meaning(slot, period, at)
    # On a Wednesday, "last Monday" and "next Friday" may each be a week further off.
    is_weekday = slot.cycle is Unit.WEEK and slot.unit is Unit.DAY
    if period and is_weekday and at.wording[0] in ("last", "next") and abs(gap(period, day)) <= 2:
        meaning = meaning.or_else(period.shifted(7 * step))
    return origin.vouch(meaning)


def _lean_of_this(piece: Steered, at: Candidate) -> Lean:
    if piece.anchor is Anchor.TOLD:
        return Lean.LIKELY_FUTURE if piece.slot.is_winter else Lean.NONE
    lean = at.clause.lean if piece.slot.cycle is Unit.WEEK else at.clause.lean.weakened
    return lean or Lean.LIKELY_FUTURE


def offset(piece: Offset, anchor: Anchor, at: Candidate, reference: Reference) -> Meaning:
    amount, step = piece.amount, piece.step
    if amount.count is None and anchor is Anchor.PUBLICATION:
        return Meaning("PAST_REF" if step < 0 else "FUTURE_REF")
    if amount.count is None:
        return duration(amount)
    origin = reference.origin(anchor, amount.unit, at)
    if (amount, step) == (A_YEAR, -1) and reference.published and not reference.is_narrative:
        if quarter := _quarter_compared(at, reference):
            return Meaning.of(quarter).or_else(
                Period.containing(Unit.MONTH, reference.published).shifted(-12)
            )
        if origin is None or not origin.is_sure or origin.is_aside:
            origin = reference.today(at, is_sure=False)
    if origin is None:
        return duration(amount) if amount.unit < Unit.DAY else unknown(amount.unit)
    from_a_day = anchor is Anchor.TOLD and origin.period.unit is Unit.DAY
    unit = Unit.DAY if amount.unit is Unit.WEEK and from_a_day else amount.unit
    return origin.vouch(at_distance(origin.period, amount, step, unit))


def _quarter_compared(at: Candidate, reference: Reference) -> Period | None:
    """In a company's results, "a year earlier" is the same quarter of the year before."""
    told = reference.last(Unit.QUARTER)
    if told is None or reference.published is None or at.sentence - told.sentence > RESULTS_PASSAGE:
        return None
    is_last_years = (reference.published - told.period.end).days > 365
    return told.period.shifted(0 if is_last_years else -4)


def from_named_day(day: Meaning, amount: Amount, step: int) -> Meaning:
    """ "Two days before Christmas"; with a count of 0, "the week of June 4" or "Easter weekend"."""
    if day.period is None:
        return unknown(amount.unit)
    if amount.count:
        meaning = at_distance(day.period, amount, step, Unit.DAY if amount.unit < Unit.MONTH else amount.unit)
    elif amount.unit is Unit.WEEKEND:
        weekend = nearest(Slot(Unit.WEEKEND), day.period.start, Lean.NONE)
        meaning = Meaning.of(weekend or day.period).or_else(day.period)
    else:  # the week may start on that day
        meaning = Meaning.of(Period.containing(amount.unit, day.period.start)).or_else(day.period.shifted(6))
    return meaning if day.days else meaning.over(None)


def window(piece: Window, at: Candidate, reference: Reference) -> Meaning:
    meaning, anchor = duration(piece.amount), piece.anchor
    is_part_of_something = at.before().word in POSSESSIVES or at.after().word in ("of", "before")
    if piece.amount.count is None or is_part_of_something:  # "his last two years"
        return meaning
    if anchor is Anchor.PASSAGE and not reference.is_narrative:
        # "It rained for the next three days" and "had rained for the past three" count from the story's time.
        is_told = at.clause.lean is Lean.PAST if piece.step > 0 else at.clause.pluperfect
        anchor = Anchor.TOLD if is_told else Anchor.PUBLICATION
    origin = reference.origin(anchor, piece.amount.unit, at)
    if origin is None:
        return meaning
    return origin.vouch(meaning.over(moved(origin.period.days, (0, reach(piece.amount)[1]), piece.step)))
