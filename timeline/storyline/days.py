"""How much each day matters to a story. Every day is news once; the days that matter are brought up again."""

import json
import math
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path

from newsline.timeline.analysis import Report
from newsline.timeline.storyline.coverage import NEWS_DAYS

WEIGHTS = Path(__file__).parent.parent / "models" / "days.json"
SIGNS = ("sources", "occasions")


def day_signs(reports: Sequence[Report]) -> dict[date, tuple[float, float]]:
    """For each day, the logarithms of how many sources look back at it, and on how many days they do."""
    sources, occasions = defaultdict(set), defaultdict(set)
    for report in reports:
        published = report.article.published
        for time in report.analysis.times:
            day = time.days.day if time.days else None
            if day and published and (published - day).days > NEWS_DAYS:
                sources[day].add(report.origin)
                if report.copy_of is None:
                    occasions[day].add(published)
    return {day: (math.log1p(len(sources[day])), math.log1p(len(occasions[day]))) for day in sources}


@cache
def shipped_weights() -> tuple[float, ...]:
    weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return tuple(weights[sign] for sign in SIGNS)
