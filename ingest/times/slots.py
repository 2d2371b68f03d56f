"""Placing a bare weekday, month or day: by the story's thread in a narrative, by tense in news."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.holidays import NAMESAKES
from newsline.ingest.times.meanings import Meaning
from newsline.ingest.times.occurrences import HALF_A_YEAR, adjacent, continuing, gap, nearest
from newsline.ingest.times.periods import Period, Unit
from newsline.ingest.times.pieces import Fixed, Slot, core
from newsline.ingest.times.ranges import CLOSED_RANGES, link
from newsline.ingest.times.reference import NEAR, Reference
from newsline.ingest.times.tense import Lean

TOPICAL_DAYS = 14  # a date so close to publication is the news itself
DAYS_AROUND_HOLIDAY = 4


class SlotPlacer:
    def __init__(self, found: Sequence[Candidate], reference: Reference) -> None:
        self._reference = reference
        self._placed: dict[int, Period] = {}
        self._range_starts = {
            right.span.start: left for left, right in pairwise(found) if link(left, right) in CLOSED_RANGES
        }
        self._leans: Counter[Slot] = Counter()
        self._known_days: dict[Slot, date] = {}
        for each in found:
            match core(each.piece):
                case Fixed(period=Period(unit=Unit.DAY, start=day)):
                    self._known_days[Slot(Unit.DAY, day.month, day.day)] = day
                case Slot() as slot:
                    self._leans[slot] += int(each.clause.lean / 2)
                    for day, cues in NAMESAKES.items():
                        is_past = reference.published is not None and day < reference.published
                        if (slot.month, slot.day) == (day.month, day.day) and is_past and cues & each.nearby:
                            self._known_days.setdefault(slot, day)

    def place(self, slot: Slot, at: Candidate) -> Meaning:
        published = self._reference.published
        topical = self._by_tense(slot, at, published) if published else None
        narrated = self._by_thread(slot, at)
        if self._reference.is_narrative and self._follows_thread(at):
            period = self._after_range_start(slot, at) or narrated
        elif slot in self._known_days and at.clause.lean < Lean.FUTURE and not self._is_topical(topical):
            period = Period(Unit.DAY, self._known_days[slot])
        elif narrated and self._runs_on(narrated, at) and not self._is_topical(topical):
            self._placed[at.span.start] = narrated
            meaning = self.meaning(slot, narrated, at)
            # In news, a month alone may yet mean the latest one.
            return meaning if slot.unit is Unit.DAY else meaning.or_else(topical)
        else:
            period = self._after_range_start(slot, at) or topical
        if period:
            self._placed[at.span.start] = period
        return self.meaning(slot, period, at)

    @staticmethod
    def meaning(slot: Slot, period: Period | None, at: Candidate) -> Meaning:
        if period is None:
            return Meaning(slot.value)
        meaning = Meaning.of(period)
        if slot.holiday and slot.holiday.varies_by_country:
            return meaning.over(None)
        if slot.holiday and slot.holiday.is_season and at.piece is slot and at.preposition != "on":
            return meaning.widened(DAYS_AROUND_HOLIDAY, DAYS_AROUND_HOLIDAY)
        return meaning

    def _by_tense(self, slot: Slot, at: Candidate, published: date) -> Period | None:
        lean = at.clause.lean
        if abs(lean) < 2 and self._leans[slot]:  # as the article's plainer mentions of that day have it
            lean = Lean.FUTURE if self._leans[slot] > 0 else Lean.PAST
        if at.preposition == "since" and slot.unit is not Unit.DAY:
            return adjacent(slot, published, -1)
        if slot.cycle is Unit.WEEK and lean is Lean.NONE:
            lean = Lean.LIKELY_PAST
        return nearest(slot, published, lean)

    def _by_thread(self, slot: Slot, at: Candidate) -> Period | None:
        thread = self._reference.thread
        if thread is None:
            return None
        lean = Lean.NONE
        if at.preposition == "since":
            lean = Lean.PAST
        elif at.preposition in ("until", "till") or at.clause.lean is Lean.FUTURE:
            lean = Lean.LIKELY_FUTURE if at.preposition not in ("until", "till", "for") else Lean.FUTURE
        elif at.clause.pluperfect and at.preposition != "by":
            lean = Lean.LIKELY_PAST
        return continuing(slot, thread.period, lean)

    def _follows_thread(self, at: Candidate) -> bool:
        thread = self._reference.thread
        return thread is not None and self._reference.is_remote(thread.period)

    def _runs_on(self, narrated: Period, at: Candidate) -> bool:
        """Whether a passage of news has turned to telling an older story, and this date goes on with it."""
        thread = self._reference.thread
        if thread is None or not self._follows_thread(at) or thread.is_aside or at.clause.lean > Lean.NONE:
            return False
        if thread.period.unit >= Unit.YEAR or at.sentence - thread.sentence > NEAR:
            return False
        is_weekday = isinstance(slot := core(at.piece), Slot) and slot.cycle is Unit.WEEK
        if self._reference.published is None:
            return not is_weekday
        return (
            not is_weekday
            and -31 * at.clause.pluperfect <= gap(narrated, thread.period.middle) <= HALF_A_YEAR
        )

    def _is_topical(self, period: Period | None) -> bool:
        published = self._reference.published
        return period is not None and published is not None and abs(gap(period, published)) <= TOPICAL_DAYS

    def _after_range_start(self, slot: Slot, at: Candidate) -> Period | None:
        start = self._range_starts.get(at.span.start)
        begun = self._placed.get(start.span.start) if start else None
        if begun is None or begun.unit is not slot.unit or at.preposition not in CLOSED_RANGES:
            return None
        return adjacent(slot, begun.start, 1)
