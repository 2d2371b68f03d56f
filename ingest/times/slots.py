"""Placing a bare weekday, month or day: by the story's thread in a narrative, by tense in news."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise

from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.genre import NEAR, is_remote
from newsline.ingest.times.holidays import NAMESAKES
from newsline.ingest.times.meanings import Meaning
from newsline.ingest.times.occurrences import HALF_A_YEAR, adjacent, continuing, gap, nearest
from newsline.ingest.times.periods import Period, Unit
from newsline.ingest.times.pieces import Fixed, Slot, core
from newsline.ingest.times.ranges import CLOSED_RANGES, link
from newsline.ingest.times.reference import Reference, Told
from newsline.ingest.times.tense import Lean
from newsline.timeline.spans import Span

TOPICAL_DAYS = 14  # a date so close to publication is the news itself
CLOSE_DAYS = 45  # so close, a date is taken for the nearer one even where the tense says nothing
DAYS_AROUND_HOLIDAY = 4
RESULTS_LAG = timedelta(45)  # a quarter is in the news for some weeks after it ends
LIVING_YEARS = 15  # a story that has come so near the present may step into it without saying so


def slot_meaning(slot: Slot, period: Period | None, at: Candidate) -> Meaning:
    if period is None:
        return Meaning(slot.value)
    meaning = Meaning.of(period)
    if slot.holiday and slot.holiday.varies_by_country:
        return meaning.over(None)
    if (
        slot.holiday
        and slot.holiday.is_season
        and at.preposition != "on"
        and at.wording[0] != "the"
        and len(at.wording) <= 2
    ):
        return meaning.widened(DAYS_AROUND_HOLIDAY, DAYS_AROUND_HOLIDAY)
    return meaning


class SlotPlacer:
    def __init__(self, found: Sequence[Candidate], reference: Reference) -> None:
        self._reference, self._published = reference, reference.published
        self._placed: dict[Span, tuple[Slot, Period | None]] = {}
        self._range_starts = {
            right.span: left.span for left, right in pairwise(found) if link(left, right) in CLOSED_RANGES
        }
        self._leans: Counter[Slot] = Counter()  # by the mentions whose tense is plain
        self._dated_in_full: dict[Slot, date] = {}
        for each in found:
            match core(each.piece):
                case Fixed(Period(Unit.DAY, day)):
                    self._dated_in_full[Slot(Unit.DAY, day.month, day.day)] = day
                case Slot() as slot:
                    self._leans[slot] += int(each.clause.lean / 2)
                    if (famous := self._namesake(slot)) and NAMESAKES[famous] & each.nearby:
                        self._dated_in_full.setdefault(slot, famous)

    def place(self, slot: Slot, at: Candidate) -> Meaning:
        meaning = self._place(slot, at)
        self._placed[at.span] = slot, meaning.period
        return meaning

    def _place(self, slot: Slot, at: Candidate) -> Meaning:
        if _is_any(slot, at):
            return Meaning(slot.value)
        if ending := self._range_end(slot, at):
            return slot_meaning(slot, ending, at)
        topical, thread = self._by_tense(slot, at), self._reference.thread
        if thread and self._reference.is_narrative and self._keeps_to_thread(slot, thread, at):
            meaning = slot_meaning(slot, _by_thread(slot, thread, at), at)
            return meaning.or_else(topical) if self._may_have_reached_the_present(thread) else meaning
        if topical and self._published and abs(gap(topical, self._published)) <= TOPICAL_DAYS:
            return self._with_doubt(slot, topical, at)
        if at.clause.lean < Lean.FUTURE and slot in self._dated_in_full:
            return Meaning.of(Period(Unit.DAY, self._dated_in_full[slot]))
        if thread and (narrated := self._older_story(slot, thread, at)):
            # In news, a month alone may yet mean the latest one.
            return slot_meaning(slot, narrated, at).or_else(None if slot.unit is Unit.DAY else topical)
        if self._namesake(slot) and (at.clause.is_aside or at.preposition != "on"):
            return slot_meaning(slot, topical, at).over(None)
        return self._with_doubt(slot, topical, at)

    def _with_doubt(self, slot: Slot, period: Period | None, at: Candidate) -> Meaning:
        """Where the text leaves a second occurrence open, the days take in both."""
        meaning, clause = slot_meaning(slot, period, at), at.clause
        if period is None or self._published is None or at.preposition == "since":
            return meaning
        distance = gap(period, self._published)
        other = adjacent(slot, self._published, -1 if distance > 0 else 1)
        if slot.cycle is Unit.WEEK:
            # "On Saturday", in Friday's article, is as often a late update or another time zone.
            in_doubt = slot.unit is Unit.DAY and distance == -6 and not clause.pluperfect
            in_doubt |= clause.is_two_sided and distance != 0 and not self._leans[slot]
        else:
            is_led_there = distance * clause.lean > 0
            is_sure = is_led_there and (clause.is_direct or abs(distance) < HALF_A_YEAR)
            in_doubt = not is_sure and abs(distance) > CLOSE_DAYS and slot.unit is not Unit.QUARTER
        return meaning.or_else(other if in_doubt else None)

    def _by_tense(self, slot: Slot, at: Candidate) -> Period | None:
        day, lean = self._published, at.clause.lean
        if day is None:
            return None
        if at.preposition == "since" and slot.unit is not Unit.DAY:
            return adjacent(slot, day, -1)
        if slot.unit is Unit.WEEKEND and at.preposition == "over" and lean < Lean.FUTURE:
            lean = Lean.PAST
        if slot.unit is Unit.QUARTER:  # "expects to report a third-quarter loss"
            return nearest(slot, day - RESULTS_LAG, lean.weakened)
        if slot.cycle is Unit.YEAR and not at.clause.is_direct and at.preposition != "since":
            lean = lean.weakened  # a wrong guess here is out by a year
        elif lean is Lean.FUTURE and not at.clause.is_direct:
            lean = Lean.LIKELY_FUTURE  # yesterday is likelier than six days ahead
        elif lean == lean.weakened and self._leans[slot]:
            lean = Lean.FUTURE if self._leans[slot] > 0 else Lean.PAST
        return nearest(slot, day, lean or (Lean.LIKELY_PAST if slot.cycle is Unit.WEEK else Lean.NONE))

    def _keeps_to_thread(self, slot: Slot, thread: Told, at: Candidate) -> bool:
        if slot.cycle is Unit.WEEK and at.sentence - thread.sentence > NEAR:
            return self._published is None
        return is_remote(thread.period, self._published) and not (
            at.clause.is_present and not at.is_quoted and at.clause.lean > 0
        )

    def _may_have_reached_the_present(self, thread: Told) -> bool:
        is_year = thread.period.unit is Unit.YEAR
        return (
            is_year
            and self._published is not None
            and self._published.year - thread.period.start.year < LIVING_YEARS
        )

    def _older_story(self, slot: Slot, thread: Told, at: Candidate) -> Period | None:
        """Where a passage of news has turned to an older story, the date that goes on with it."""
        is_told = is_remote(thread.period, self._published) and not thread.is_aside and at.clause.lean <= 0
        if not is_told or at.sentence - thread.sentence > NEAR or thread.period.unit >= Unit.QUARTER:
            return None
        narrated = (
            None if slot.cycle is Unit.WEEK or slot.unit is Unit.QUARTER else _by_thread(slot, thread, at)
        )
        if narrated is None or self._published is None:
            return narrated
        earliest = -31 if at.clause.pluperfect else 0
        return narrated if earliest <= gap(narrated, thread.period.middle) <= HALF_A_YEAR else None

    def _range_end(self, slot: Slot, at: Candidate) -> Period | None:
        """The end of "from Dec. 28 to Jan. 3" is the first such day after its start."""
        if self._range_starts.get(at.span) not in self._placed:
            return None
        start, begun = self._placed[self._range_starts[at.span]]
        if begun is None or start == slot or (start.unit, start.cycle) != (slot.unit, slot.cycle):
            return None
        return adjacent(slot, begun.start, 1)

    def _namesake(self, slot: Slot) -> date | None:
        passed = (day for day in NAMESAKES if self._published and day < self._published)
        return next((day for day in passed if slot == Slot(Unit.DAY, day.month, day.day)), None)


def _is_any(slot: Slot, at: Candidate) -> bool:
    """ "On a Sunday", "open Monday to Friday" and "Easter is a holiday" name no day in particular."""
    if slot.holiday:
        return at.clause.is_state and at.clause.lean is Lean.NONE
    if slot.cycle is not Unit.WEEK:
        return False
    is_working_week = {"monday", "friday"} <= {at.before(2).word, *at.wording, at.after(2).word}
    is_indefinite = at.before().word in ("a", "any", "one", "most") and not at.tag(at.after()).startswith(
        ("NN", "JJ")
    )
    return is_indefinite or (is_working_week and at.clause.is_present)


def _by_thread(slot: Slot, thread: Told, at: Candidate) -> Period | None:
    if at.preposition == "since":
        lean = Lean.PAST
    elif at.preposition in ("until", "till"):
        lean = Lean.FUTURE
    elif at.clause.lean is Lean.FUTURE or at.preposition == "for":
        lean = Lean.LIKELY_FUTURE
    else:
        lean = Lean.LIKELY_PAST if at.clause.pluperfect and at.preposition != "by" else Lean.NONE
    return continuing(slot, thread.period, lean)
