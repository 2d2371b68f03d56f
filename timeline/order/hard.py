"""An analyst's corrections as hard constraints."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, permutations

import networkx as nx

from newsline.timeline.errors import NewslineError
from newsline.timeline.events import CorrectionId, DateConstraint, EventId, Order, OrderConstraint
from newsline.timeline.order.algebra import before, together
from newsline.timeline.order.ordinals import ordinals
from newsline.timeline.order.solver import Precedence, Window

Correction = DateConstraint | OrderConstraint


class ConflictingCorrections(NewslineError):
    def __init__(self, corrections: Sequence[CorrectionId]) -> None:
        super().__init__(tuple(corrections))
        self.corrections = tuple(corrections)

    def __str__(self) -> str:
        if len(self.corrections) == 1:
            return f"Correction {self.corrections[0]} contradicts itself. Undo it or change it."
        return f"Corrections {', '.join(self.corrections)} cannot all hold. Undo one of them."


def precedences(source: int, target: int, relation: Order) -> tuple[Precedence, ...]:
    return before(source, target) if relation is Order.BEFORE else together(source, target)


def hard_constraints(
    corrections: Sequence[Correction], points: Mapping[EventId, int]
) -> list[Precedence | Window]:
    """Raises `ConflictingCorrections` with the smallest set that cannot hold, if there is one."""
    if conflicts := [sorted(set(conflict)) for conflict in _conflicts(corrections)]:
        raise ConflictingCorrections(min(conflicts, key=lambda ids: (len(ids), ids)))
    constraints: list[Precedence | Window] = []
    for item in corrections:
        if isinstance(item, DateConstraint):
            constraints.append(Window(points[item.event], *ordinals(item.days)))
        else:
            constraints += precedences(points[item.source], points[item.target], item.relation)
    return constraints


def _conflicts(corrections: Sequence[Correction]) -> Iterator[list[CorrectionId]]:
    """The shortest cycle through each `before`, and the shortest path from each date to an earlier one."""
    dates = [item for item in corrections if isinstance(item, DateConstraint)]
    orders = [item for item in corrections if isinstance(item, OrderConstraint)]
    graph = nx.DiGraph()
    graph.add_nodes_from(item.event for item in dates)
    for order in orders:
        graph.add_edge(order.source, order.target, correction=order.correction)
        if order.relation is Order.EQUAL:
            graph.add_edge(order.target, order.source, correction=order.correction)
    paths = dict(nx.all_pairs_shortest_path(graph))

    def along(start: EventId, end: EventId) -> list[CorrectionId]:
        return [graph.edges[edge]["correction"] for edge in pairwise(paths[start][end])]

    for order in orders:
        if order.relation is Order.BEFORE and order.source in paths[order.target]:
            yield [order.correction, *along(order.target, order.source)]
    yield from ([item.correction] for item in dates if item.days.first > item.days.last)
    for late, early in permutations(dates, 2):
        if early.event in paths[late.event] and late.days.first > early.days.last:
            yield [late.correction, early.correction, *along(late.event, early.event)]
