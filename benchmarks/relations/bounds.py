"""Days that events take over from their neighbours in the order, against the days of `event-time`."""

from collections.abc import Iterable, Iterator, Mapping

from benchmarks.figures import Figure
from benchmarks.relations.documents import Document
from newsline.timeline.days import DayRange
from newsline.timeline.order import order_events


def carried_bounds(
    documents: Iterable[Document], starts: Mapping[str, Mapping[str, DayRange]]
) -> Iterator[Figure]:
    carried, wrong, pinned, labelled = 0, 0, 0, 0
    for document in documents:
        events = {event.id: event for event in order_events(document.events, [document.report]).events}
        for eid, start in starts.get(document.name, {}).items():
            if eid in document.event_of:
                event = events[document.event_of[eid]]
                labelled += 1
                if event.earliest_from or event.latest_from:
                    taken = DayRange(
                        event.days.earliest if event.earliest_from else None,
                        event.days.latest if event.latest_from else None,
                    )
                    carried += 1
                    wrong += not taken.overlaps(start)
                    pinned += event.days.day is not None
    yield Figure(
        f"event-time: events with a bound from a neighbour, % of {labelled}", 100 * carried / labelled
    )
    for what, count in (("exclude the true start", wrong), ("leave a single day", pinned)):
        name = f"event-time: such bounds that {what}, % of {carried}"
        yield Figure(name, 100 * count / max(carried, 1), lower_is_better=True)
