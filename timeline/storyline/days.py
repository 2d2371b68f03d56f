"""How much each day matters to a story, from the independent articles that point at it."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from newsline.timeline.analysis import Report
from newsline.timeline.storyline.coverage import NEWS_DAYS
from newsline.timeline.storyline.openings import Opening

WEIGHTS = Path(__file__).parent.parent / "models" / "days.json"
SIGNS = ("named", "named_in_lead", "recalled", "awaited", "published", "published_next_day")


def day_signs(reports: Sequence[Report], openings: Sequence[Opening]) -> dict[date, list[float]]:
    """For each day, the logarithm of how many sources give each of the signs."""
    sources: dict[date, dict[str, set[str]]] = defaultdict(lambda: {sign: set() for sign in SIGNS})
    for report, opening in zip(reports, openings, strict=True):
        for day, sign in _signs(report, opening):
            sources[day][sign].add(report.origin)
    return {day: [math.log1p(len(each)) for each in signs.values()] for day, signs in sources.items()}


@cache
def shipped_weights() -> tuple[float, ...]:
    weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return tuple(weights[sign] for sign in SIGNS)


def _signs(report: Report, opening: Opening) -> Iterator[tuple[date, str]]:
    published = report.article.published
    if published and published > date.min and report.copy_of is None:
        yield published, "published"
        yield published - timedelta(1), "published_next_day"
    lead_end = report.analysis.sentences[opening.lead[-1]].end if opening.lead else 0
    for time in report.analysis.times:
        if day := time.days and time.days.day:
            age = (published - day).days if published else 0
            yield day, "awaited" if age < 0 else "recalled" if age > NEWS_DAYS else "named"
            if time.span.start < lead_end and age >= 0:
                yield day, "named_in_lead"
