"""How much an event matters to its story. Counts enter as logarithms: each further source adds less."""

import re
from collections.abc import Mapping
from datetime import date
from math import log1p

from newsline.timeline.analysis import Status
from newsline.timeline.storyline.coverage import Told
from newsline.timeline.storyline.openings import Agenda
from newsline.timeline.storyline.worth import SAYING, has_usable_date

_BE = re.compile(r"\b(?:is|are|was|were|be|been)\b")
UNSETTLED = {Status.PLANNED: 1.0, Status.NEGATED: 1.0, Status.POSSIBLE: 2.0, Status.BACKGROUND: 3.0}


def salience(told: Told, agenda: Agenda, day_scores: Mapping[date, float]) -> float:
    of_day = day_scores.get(told.day, 0.0) * (2 if told.event.days.day else 1) if told.day else 0.0
    return round(_attention(told, agenda) + of_day - _flaws(told), 3)


def _attention(told: Told, agenda: Agenda) -> float:
    return (
        0.3 * log1p(told.sources)
        + 0.7 * log1p(told.narrating)
        + 0.7 * log1p(told.leads)
        + 0.8 * log1p(told.headlines)
        + 0.6 * log1p(told.dating)
        + 0.2 * log1p(told.looking_back)
        + 1.5 * agenda.centrality(told.keywords)
        + 1.5 * agenda.newsiness(told.keywords, told.day)
    )


def _flaws(told: Told) -> float:
    """What makes a poor row of it, whatever its importance."""
    event, mention = told.event, told.mention
    is_participle = mention.span.of(told.report.article.text).endswith("ing") and not _BE.search(event.label)
    is_long_ago = told.day is None and has_usable_date(told)
    return (
        UNSETTLED.get(event.status, 0.0)
        + 1.5 * (not mention.is_verb)
        + 1.0 * (mention.lemma in SAYING)
        + 1.0 * is_participle
        + 0.4 * min(mention.depth, 3)
        + 0.5 * (not event.entities)
        + 0.4 * max(4 - len(told.keywords), 0)
        + 1.0 * (not has_usable_date(told))
        + 0.3 * is_long_ago
    )
