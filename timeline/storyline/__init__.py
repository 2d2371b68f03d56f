"""Which of a story's events make its short view, and the threads that a long story falls into."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from newsline.timeline.analysis import Report
from newsline.timeline.events import Ordering
from newsline.timeline.storyline.coverage import coverage_of
from newsline.timeline.storyline.days import day_signs, shipped_weights
from newsline.timeline.storyline.openings import Agenda, openings_of
from newsline.timeline.storyline.salience import saliences_of
from newsline.timeline.storyline.selection import choose_rows
from newsline.timeline.storyline.threads import find_threads
from newsline.timeline.storyline.worth import is_worth_a_row


def rank_events(
    ordering: Ordering, reports: Sequence[Report], *, day_weights: Sequence[float] | None = None
) -> Ordering:
    """Fill in each event's salience and thread, and the rank of those that are worth a row."""
    openings = openings_of(reports)
    weights = day_weights or shipped_weights()
    day_scores = {day: float(np.dot(signs, weights)) for day, signs in day_signs(reports).items()}
    agenda = Agenda(reports, openings)
    told = list(coverage_of(ordering.events, reports, openings))
    saliences = saliences_of(told, agenda, day_scores)

    is_dated = any(report.article.published for report in reports)
    worthy = [each for each in told if is_worth_a_row(each, story_is_dated=is_dated)]
    # What an analyst added comes first, and no story is left with an empty view.
    rows = [event for event in ordering.events if not event.mentions]
    rows += choose_rows(worthy or sorted(told, key=lambda each: -saliences[each.event.id])[:1], saliences)
    ranks = {event.id: rank for rank, event in enumerate(rows)}
    top = max(saliences.values(), default=0.0)
    threads = find_threads(told, ranks.keys(), ordering.relations, reports)
    events = (
        event._replace(
            salience=saliences.get(event.id, top),
            rank=ranks.get(event.id),
            thread=threads.get(event.id),
        )
        for event in ordering.events
    )
    return replace(ordering, events=tuple(events))
