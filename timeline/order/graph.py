"""A solved story as one graph of events and calendar points, and the chains in it."""

from collections.abc import Iterable
from itertools import pairwise

import networkx as nx

from newsline.timeline.events import Event, EventId, Order, OrderBasis, Relation


class StoryGraph:
    """An edge leads to something that starts later or, if there is one back, at the same time.

    A calendar point is the midnight that opens a day, named by the day's ordinal.
    """

    def __init__(self, relations: Iterable[Relation], events: Iterable[Event]) -> None:
        self.graph = graph = nx.DiGraph()
        for event in events:
            graph.add_node(event.id)
            if event.days.earliest:
                graph.add_edge(event.days.earliest.toordinal(), event.id)
            if event.days.latest:
                graph.add_edge(event.id, event.days.latest.toordinal() + 1)
        graph.add_edges_from(pairwise(sorted(node for node in graph if isinstance(node, int))))
        for relation in relations:
            graph.add_edge(relation.source, relation.target, relation=relation)
            if relation.relation is Order.EQUAL:
                graph.add_edge(relation.target, relation.source, relation=relation)

    def chain(self, first: EventId, second: EventId) -> tuple[Relation, ...] | None:
        """The shortest chain by which `first` starts before or with `second`."""
        try:
            path = nx.bidirectional_dijkstra(self.graph, first, second, weight=_length)[1]
        except nx.NetworkXNoPath:
            return None
        steps = [(node, place) for place, node in enumerate(path) if not isinstance(node, int)]
        return tuple(
            self.graph.edges[one, other]["relation"]
            if end - start == 1
            else Relation(one, other, Order.BEFORE, OrderBasis.ENTAILED)
            for (one, start), (other, end) in pairwise(steps)
        )


def _length(tail: EventId | int, head: EventId | int, _: object) -> int:
    """A step by the calendar counts as one, however many days it passes."""
    return 0 if isinstance(tail, int) else 1


def explain_order(
    relations: Iterable[Relation], events: Iterable[Event], a: EventId, b: EventId
) -> tuple[Relation, ...] | None:
    """The chain from the earlier of two events to the later, or None where nothing orders them.

    A step that follows from the dates of its two events is `entailed` and has no evidence of its own.
    If every step is `equal`, the two start together.
    """
    graph = StoryGraph(relations, events)
    return graph.chain(a, b) or graph.chain(b, a)
