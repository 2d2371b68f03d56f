"""A story's order, seen through only some of its events."""

from collections.abc import Iterator, Sequence

import networkx as nx

from newsline.timeline.events import EventId, Order, OrderBasis, Relation


def relations_among(events: Sequence[EventId], relations: Sequence[Relation]) -> list[Relation]:
    """Those between the events, and as few entailed ones as keep what ran through the events left out."""
    chosen = set(events)
    kept = [r for r in relations if r.source in chosen and r.target in chosen]
    if len(kept) == len(relations):
        return kept
    order = nx.condensation(_graph(events, relations))
    group_of: dict[EventId, int] = order.graph["mapping"]
    leaders: dict[int, EventId] = {}  # of each group of simultaneous events, the first that is chosen
    entailed = []
    joined = nx.utils.UnionFind()
    for relation in kept:
        if relation.relation is Order.EQUAL:
            joined.union(relation.source, relation.target)
    for event in events:
        leader = leaders.setdefault(group_of[event], event)
        if joined[leader] != joined[event]:
            joined.union(leader, event)
            entailed.append(Relation(leader, event, Order.EQUAL, OrderBasis.ENTAILED))
    linked = {(group_of[relation.source], group_of[relation.target]) for relation in kept}
    entailed += [
        Relation(leaders[earlier], leaders[later], Order.BEFORE, OrderBasis.ENTAILED)
        for earlier, later in _successions(order, list(leaders))
        if (earlier, later) not in linked
    ]
    return kept + entailed


def _graph(events: Sequence[EventId], relations: Sequence[Relation]) -> nx.DiGraph:
    graph = nx.DiGraph()
    graph.add_nodes_from(events)
    graph.add_edges_from((r.source, r.target) for r in relations)
    graph.add_edges_from((r.target, r.source) for r in relations if r.relation is Order.EQUAL)
    return graph


def _successions(order: nx.DiGraph, chosen: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The pairs of chosen nodes with a path between them, and no chosen node on any such path."""
    bit = {node: 1 << place for place, node in enumerate(chosen)}
    after: dict[int, int] = {}  # sets of chosen nodes, as bits
    screened: dict[int, int] = {}  # those of `after` that lie behind another
    for node in reversed(list(nx.topological_sort(order))):
        after[node] = screened[node] = 0
        for successor in order[node]:
            after[node] |= after[successor] | bit.get(successor, 0)
            screened[node] |= (after if successor in bit else screened)[successor]
    for node in chosen:
        nearest = after[node] & ~screened[node]
        while nearest:
            place = nearest.bit_length() - 1
            nearest ^= 1 << place
            yield node, chosen[place]
