"""News counts from its day of publication; a narrative follows its own dates."""

from collections.abc import Sequence
from datetime import date

from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.periods import Period, Unit
from newsline.ingest.times.pieces import Anchor, Fixed, Slot, Within, anchor_of, core

NEAR = 2  # sentences; beyond them, "the next day" may count from an event that the text left undated
REMOTE_DAYS = 300  # so long before publication, a date belongs to another year's story
ENOUGH = 5  # marks of a narrative that it takes to start with, and to outweigh each mark of news


def is_remote(period: Period, published: date | None) -> bool:
    return published is None or (published - period.end).days > REMOTE_DAYS


def is_narrative(found: Sequence[Candidate], published: date | None) -> bool:
    """A history dates its line with years long past, and hardly ever counts from the day of writing."""
    narrative = news = 0.0
    last_dated = -NEAR - 1  # the last sentence that gave a day of a month
    for candidate in found:
        piece = core(candidate.piece)
        match piece:
            case Fixed(period) if period.unit <= Unit.YEAR and is_remote(period, published):
                narrative += 3 if period.unit < Unit.YEAR or isinstance(candidate.piece, Within) else 1
            case Fixed(period) if period.unit <= Unit.YEAR:
                news += 0.5
            case Slot(cycle=Unit.WEEK):
                news += 3 * (not narrative or candidate.sentence - last_dated > NEAR)
            case Slot():
                news += not narrative
            case _ if anchor_of(piece) is Anchor.PUBLICATION:
                news += not candidate.is_quoted and candidate.wording != ["today"]
        if isinstance(piece, Fixed | Slot) and piece.unit is Unit.DAY and narrative:
            last_dated = candidate.sentence
    return narrative >= ENOUGH * (1 + news)
