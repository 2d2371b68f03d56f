"""Dates reckoned from another event: "on Friday, five days after a pump failed"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from newsline.ingest.encoder.reading import Reading
from newsline.timeline.analysis import ClaimKind, DateClaim, TimeExpression
from newsline.timeline.days import DayRange, Precision
from newsline.timeline.words import Word

# The days in a unit, and how many a writer's rounding may be off by.
UNITS = {"D": (1, 1), "W": (7, 4), "M": (30, 20), "Y": (365, 220)}
DIRECTIONS = {"after": -1, "before": 1}
COUNTED = re.compile(r"P(\d{1,3})([DWMY])")
CONFIDENCE = 0.85


def reckoned_dates(
    reading: Reading, times: Sequence[TimeExpression], stated: Mapping[Word, list[DateClaim]]
) -> Iterator[tuple[Word, DateClaim]]:
    for time in times:
        counted = COUNTED.fullmatch(time.value)
        if not counted or time.mod not in (None, "APPROX"):
            continue
        words = reading.words_in(time.span)
        marker = reading.words[min(words[-1].index + 1, len(reading.words) - 1)]
        inner = marker.head
        # "was held for two days after his arrest" tells how long, not when.
        if marker.lemma not in DIRECTIONS or inner is None or reading.words[words[0].index - 1].upos == "ADP":
            continue
        outer = next((word for word in inner.ancestors() if word.upos == "VERB"), None)
        length, slack = UNITS[counted[2]]
        shift = DIRECTIONS[marker.lemma] * int(counted[1]) * length
        for known, unknown, days in ((outer, inner, shift), (inner, outer, -shift)):
            for claim in stated.get(known, ()) if known else ():
                first, last = (
                    claim.days.first.toordinal() + days - slack,
                    claim.days.last.toordinal() + days + slack,
                )
                if unknown and claim.days.is_closed and first > 0 and last < date.max.toordinal():
                    reckoned = DayRange(date.fromordinal(first), date.fromordinal(last))
                    yield (
                        unknown,
                        DateClaim(reckoned, Precision.RANGE, ClaimKind.CONTEXT, CONFIDENCE, time.span),
                    )
