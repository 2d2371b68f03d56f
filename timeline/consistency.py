"""Whether a story's order, dates and positions agree, along paths of any length."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from networkx.utils import UnionFind

from newsline.timeline.days import DayRange
from newsline.timeline.events import EventId, Order


class Placed(NamedTuple):
    position: int
    days: DayRange


def order_faults(
    events: Mapping[EventId, Placed], relations: Iterable[tuple[EventId, EventId, str]]
) -> Iterator[str]:
    """Events that start together are taken as one, so each relation is looked at once."""
    together = UnionFind(events)
    strict = []
    for source, target, relation in relations:
        if source not in events or target not in events:
            yield f"the relation of {source} to {target} leaves its story"
        elif relation == Order.EQUAL:
            together.union(source, target)
        else:
            strict.append((source, target))

    groups: dict[EventId, list[EventId]] = defaultdict(list)
    for event in sorted(events, key=lambda event: events[event].position):
        groups[together[event]].append(event)
    earlier = defaultdict(list)
    for source, target in strict:
        last, first = groups[together[source]][-1], groups[together[target]][0]
        if together[source] == together[target]:
            yield f"{source} is both before {target} and at the same time"
        elif events[last].position >= events[first].position:
            yield f"{last} is before {first} but not listed before it"
        else:
            earlier[together[target]].append(together[source])

    # The groups are in the order of the list, which the relations kept above all follow.
    floors: dict[EventId, EventId] = {}
    for name, group in groups.items():
        floor = max(
            [*group, *(floors[source] for source in earlier[name])], key=lambda e: events[e].days.first
        )
        floors[name] = floor
        for event in group:
            if events[floor].days.first > events[event].days.last:
                yield f"the dates of {floor} and {event} contradict their order"
