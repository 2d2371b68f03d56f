"""Merges that an analyst should look at."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import networkx as nx
import numpy as np

from newsline.coref.events.arrays import Indices
from newsline.coref.events.clustering import Linkage
from newsline.coref.events.constraints import stated_orders
from newsline.coref.events.table import MentionTable

WEAK = 0.6
LONGEST_CYCLE = 4  # in events; a longer one says little about any one merge
MAX_SEARCHED = 200  # events, from each, for a way back


def doubts(table: MentionTable, merges: Sequence[Linkage], cluster: Indices) -> list[str | None]:
    """Why each merge is in doubt, if it is."""
    left, right = np.array([(each.left, each.right) for each in merges], np.intp).reshape(-1, 2).T
    disagree = (
        (table.dates.stated.gap(left, right) > 0) & ~table.dates.is_ahead[left] & ~table.dates.is_ahead[right]
    )
    disordering = set(_disordering(table, merges, cluster))
    found: list[str | None] = []
    for number, merge in enumerate(merges):
        if number in disordering:
            found.append("If these are one event, the order that the articles give is impossible.")
        elif disagree[number]:
            found.append("The two reports give different dates.")
        elif merge.mean < WEAK:
            found.append("The evidence for this merge is weak.")
        else:
            found.append(None)
    return found


def _disordering(table: MentionTable, merges: Sequence[Linkage], cluster: Indices) -> Iterator[int]:
    """The weakest merge on each short cycle of "before"."""
    tree = nx.Graph()
    tree.add_edges_from((merge.left, merge.right, {"number": n}) for n, merge in enumerate(merges))
    steps: dict[int, dict[int, tuple[int, int]]] = defaultdict(dict)
    signalled = []
    for earlier, later, is_signalled in stated_orders(table):
        steps[int(cluster[earlier])].setdefault(int(cluster[later]), (earlier, later))
        if is_signalled:
            signalled.append((earlier, later))
    for earlier, later in signalled:
        way_back = _way(steps, int(cluster[later]), int(cluster[earlier]))
        if way_back is None:
            continue
        crossed = [
            tree.edges[edge]["number"]
            for (_, arrival), (departure, _) in pairwise([(earlier, later), *way_back, (earlier, later)])
            if arrival != departure
            for edge in pairwise(nx.shortest_path(tree, arrival, departure))
        ]
        if crossed:
            yield min(crossed, key=lambda number: merges[number].mean)


def _way(steps: dict[int, dict[int, tuple[int, int]]], start: int, end: int) -> list[tuple[int, int]] | None:
    """The fewest steps from one cluster to another, each as its two rows."""
    ways: dict[int, list[tuple[int, int]]] = {start: []}
    queue = [start]
    for here in queue:
        onward = steps.get(here, {})
        if here == end:
            return ways[here]
        if end in onward:
            return [*ways[here], onward[end]]
        for there, step in onward.items():
            if len(queue) >= MAX_SEARCHED or len(ways[here]) + 3 > LONGEST_CYCLE:
                break
            if there not in ways:
                ways[there] = [*ways[here], step]
                queue.append(there)
    return None
