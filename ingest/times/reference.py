"""The times that a text has told of so far, from which later expressions count."""

from collections import deque
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.periods import Period, Unit
from newsline.ingest.times.pieces import Anchor, Fixed, Offset, Shift, Slot, Steered, Within, core

REMEMBERED = 12
NEAR = 2  # sentences; beyond them, "the next day" may count from an event that the text left undated
REMOTE_DAYS = 300  # so long before publication, a date belongs to another year's story


class Told(NamedTuple):
    period: Period
    sentence: int
    is_aside: bool = False
    is_speech: bool = False
    is_sure: bool = True


class Reference:
    def __init__(self, found: Sequence[Candidate], published: date | None) -> None:
        self.published = published
        self.is_narrative = self._is_narrative(found)
        self.thread: Told | None = None  # the last time on the story's own line
        self._told: deque[Told] = deque(maxlen=REMEMBERED)

    def is_remote(self, period: Period) -> bool:
        return self.published is None or (self.published - period.end).days > REMOTE_DAYS

    def tell(self, told: Told) -> None:
        self._told.append(told)
        if not told.is_aside or self.thread is None:
            self.thread = told

    def forget(self) -> None:
        """After a jump of unknown length, such as "years later"."""
        self._told.clear()
        self.thread = None

    def antecedent(self, sentence: int, unit: Unit) -> Told | None:
        """The time that "that day" or "a year later" counts from. It may be coarser than `unit`."""
        if not self._told:
            return None
        if self.is_narrative and self.thread and self._told[-1].sentence < sentence:
            return self.thread

        def remoteness(told: Told) -> tuple[int, bool]:
            # "Police said Monday" dates the saying, which the story seldom counts from.
            distance = sentence - told.sentence + (NEAR + 1) * told.is_speech
            return distance, (told.is_aside and distance > 0) or told.period.unit > unit

        return min(reversed(self._told), key=remoteness)

    def _is_narrative(self, found: Sequence[Candidate]) -> bool:
        """A history dates its own line with years, and hardly ever counts from the day of writing."""
        remote = detailed = topical = 0
        for candidate in found:
            match core(candidate.piece):
                case Fixed(period=period) if self.is_remote(period) and period.unit <= Unit.YEAR:
                    remote += 1
                    detailed += period.unit < Unit.YEAR or isinstance(candidate.piece, Within)
                case Slot(cycle=Unit.YEAR):
                    topical += not remote
                case Slot():
                    topical += 1 if remote else 3
                case (
                    Shift(anchor=Anchor.PUBLICATION)
                    | Steered(anchor=Anchor.PUBLICATION)
                    | Offset(anchor=Anchor.PUBLICATION)
                ):
                    topical += not candidate.is_quoted and candidate.wording != ["today"]
        return remote + detailed >= 4 + 5 * topical
