"""Which of a story's events make its short view, and the threads that a long story falls into."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from newsline.timeline.analysis import Report
from newsline.timeline.events import Event, Ordering
from newsline.timeline.storyline.coverage import Coverage
from newsline.timeline.storyline.salience import salience_of
from newsline.timeline.storyline.selection import choose_rows
from newsline.timeline.storyline.threads import find_threads
from newsline.timeline.storyline.worth import is_worth_a_row

DEFAULT_ROWS = 25


def rank_events(ordering: Ordering, reports: Sequence[Report]) -> Ordering:
    """Fill in each event's salience and thread, and the rank of those that are worth a row."""
    coverage = Coverage(reports)
    told = [coverage.of(event) for event in ordering.events]
    saliences = salience_of(told, coverage)
    rows = choose_rows([(each, saliences[each.event.id]) for each in told if is_worth_a_row(each, coverage)])
    ranks = {event.id: rank for rank, event in enumerate(rows)}
    threads = find_threads(ordering, rows)
    events = (
        replace(event, salience=saliences[event.id], rank=ranks.get(event.id), thread=threads.get(event.id))
        for event in ordering.events
    )
    return replace(ordering, events=tuple(events))


def short_view(events: Iterable[Event], limit: int = DEFAULT_ROWS) -> list[Event]:
    """The pinned events and then the best ranked, none that is hidden, in the story's order."""
    shown = [event for event in events if not event.hidden and (event.pinned or event.rank is not None)]
    shown.sort(key=lambda event: (not event.pinned, event.rank is None, event.rank or 0, event.position))
    return sorted(shown[:limit], key=lambda event: event.position)
