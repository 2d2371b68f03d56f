"""The times that a text has told of so far, from which later expressions count."""

from collections import deque
from datetime import date
from typing import NamedTuple

from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.genre import NEAR, is_remote
from newsline.ingest.times.meanings import Meaning
from newsline.ingest.times.periods import Period, Unit
from newsline.ingest.times.pieces import Anchor, Fixed, Offset, Shift, Steered, anchor_of, core
from newsline.ingest.times.tense import Lean

REMEMBERED = 12
ASIDE_PREPOSITIONS = ("since", "than", "for")
NEXT_IN_STORY = range(400)  # days ahead within which even an aside carries the story on


class Told(NamedTuple):
    period: Period
    sentence: int
    is_aside: bool = False
    is_speech: bool = False
    is_sure: bool = True

    def vouch(self, meaning: Meaning) -> Meaning:
        """A value that rests on a doubtful origin is a best guess, and dates no event."""
        return meaning if self.is_sure else meaning.over(None)


class Reference:
    def __init__(self, published: date | None, *, is_narrative: bool) -> None:
        self.published, self.is_narrative = published, is_narrative
        self.thread: Told | None = None  # the last time on the story's own line
        self.spoken: Told | None = None  # the day on which the quotation at hand was said
        self._told: deque[Told] = deque(maxlen=REMEMBERED)

    def today(self, at: Candidate, *, is_sure: bool = True) -> Told | None:
        return (
            Told(Period(Unit.DAY, self.published), at.sentence, is_sure=is_sure) if self.published else None
        )

    def origin(self, anchor: Anchor, unit: Unit, at: Candidate) -> Told | None:
        """The time from which an expression of `unit` counts. It may be coarser than that."""
        is_old_quotation = self.is_narrative and at.is_quoted
        if self.is_narrative and at.wording[0] == "next" and at.clause.lean is Lean.PAST:
            anchor = Anchor.TOLD  # "Next year the circuit reopened"
        if anchor is Anchor.PUBLICATION and not is_old_quotation:
            return self.spoken if self.spoken and unit is Unit.DAY else self.today(at)
        told = self._antecedent(at.sentence, unit)
        if anchor is Anchor.PASSAGE and not (told and self._sets_the_scene(told, unit, at)):
            return self.today(at)
        if told is None or (at.sentence - told.sentence <= NEAR and anchor is not Anchor.PUBLICATION):
            return told
        holds_for_long = self.is_narrative and unit > Unit.WEEK and anchor is not Anchor.PUBLICATION
        return told._replace(is_sure=told.is_sure and holds_for_long)

    def last(self, unit: Unit) -> Told | None:
        return next((told for told in reversed(self._told) if told.period.unit is unit), None)

    def remember(self, meaning: Meaning, at: Candidate) -> None:
        piece, period = core(at.piece), meaning.period
        if period is None:
            if isinstance(piece, Offset) and piece.anchor is Anchor.TOLD and piece.step > 0:
                self._lose_track(piece.unit, at)
            return
        restates = piece in (Shift(period.unit, 0, Anchor.TOLD), Shift(period.unit, 0, Anchor.PASSAGE))
        if period.unit > Unit.YEAR or (restates and period.unit > Unit.DAY):
            return  # "that year" leaves the story where it was
        self._tell(
            Told(
                period,
                at.sentence,
                is_aside=self._is_aside(period, at),
                is_speech=at.clause.is_speech and not is_remote(period, self.published),
                is_sure=meaning.days is not None and (period.unit > Unit.DAY or meaning.days.day is not None),
            )
        )

    def _tell(self, told: Told) -> None:
        self._told.append(told)
        if not told.is_aside or self.thread is None:
            self.thread = told

    def _antecedent(self, sentence: int, unit: Unit) -> Told | None:
        if not self._told:
            return None
        latest = self._told[-1]
        is_stray_year = latest.is_aside and latest.period.unit is Unit.YEAR
        if self.is_narrative and (latest.sentence < sentence or is_stray_year):
            return self.thread

        def remoteness(told: Told) -> tuple[int, bool]:
            # "Police said Monday" dates the saying, which the story seldom counts from.
            is_stray = told.is_aside and told.period.unit > unit
            distance = sentence - told.sentence + (NEAR + 1) * told.is_speech + (NEAR + 2) * is_stray
            return distance, (told.is_aside and distance > 0) or told.period.unit > unit

        return min(reversed(self._told), key=remoteness)

    def _sets_the_scene(self, told: Told, unit: Unit, at: Candidate) -> bool:
        """Whether "the end of the year" is the end of the year last told of, and not of this one."""
        if self.is_narrative:
            return True
        goes_on = at.clause.lean < 0 and at.sentence - told.sentence <= NEAR and not told.is_aside
        return goes_on and (unit is Unit.DAY or is_remote(told.period, self.published))

    def _is_aside(self, period: Period, at: Candidate) -> bool:
        piece = core(at.piece)
        counts_back = isinstance(piece, Shift | Offset | Steered) and piece.step < 0
        if (counts_back and anchor_of(piece) is Anchor.TOLD) or at.preposition in ASIDE_PREPOSITIONS:
            return True
        if at.opens_sentence:
            return False
        ahead = (period.start - self.thread.period.start).days if self.thread else 0
        if self.is_narrative and ahead in NEXT_IN_STORY and period.unit < Unit.YEAR:
            return False
        names_a_thing = isinstance(piece, Fixed) and period.unit is Unit.YEAR and at.preposition == "of"
        return at.clause.is_aside or names_a_thing or (at.clause.pluperfect and at.preposition != "by")

    def _lose_track(self, unit: Unit, at: Candidate) -> None:
        """After "days later" the story's day is unknown, and after "years later" its year."""
        if unit < Unit.DAY:
            return
        told = self._antecedent(at.sentence, unit)
        self._told.clear()
        if told and unit < Unit.YEAR:
            coarser = Period.containing(max(told.period.unit, Unit.MONTH), told.period.middle)
            self._tell(Told(coarser, at.sentence, is_sure=False))
        elif self.thread:
            self.thread = Told(Period.containing(Unit.DECADE, self.thread.period.start), at.sentence)
