"""The threads of a long story: groups of participants that act together, with the events that they cause."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, product

from newsline.timeline.events import Event, EventId, Ordering

FEWEST_ROWS = 60  # a shorter story reads better as one list
FEWEST_THREAD_ROWS = 5
MOST_THREADS = 7
CAST = 60
EVERYWHERE = 0.3  # one who takes part in this share of the rows is the story's subject, and marks no thread


def find_threads(ordering: Ordering, rows: Sequence[Event]) -> dict[EventId, str]:
    """Name the thread of each event that has one, after its leading participants."""
    if len(rows) < FEWEST_ROWS:
        return {}
    counts = Counter(name for event in rows for name in event.entities)
    cast = [name for name, count in counts.most_common(CAST) if 2 <= count < EVERYWHERE * len(rows)]
    numbers = {name: number for number, name in enumerate(cast)}
    parts = {e.id: [numbers[name] for name in e.entities if name in numbers] for e in ordering.events}
    causes = [(relation.source, relation.target) for relation in ordering.relations if relation.causal]

    groups = sorted(_casts(parts, causes, len(cast)), key=lambda group: -sum(counts[cast[n]] for n in group))
    groups = [g for g in groups[:MOST_THREADS] if sum(counts[cast[n]] for n in g) >= FEWEST_THREAD_ROWS]
    if len(groups) < 2:
        return {}
    titles = {number: " and ".join(cast[n] for n in group[:2]) for group in groups for number in group}
    threads = {}
    for event, members in parts.items():
        if votes := Counter(titles[number] for number in members if number in titles):
            threads[event] = votes.most_common(1)[0][0]
    # An event with none of the cast follows what caused it, or else what it caused.
    for linked, event in [*causes, *((effect, cause) for cause, effect in causes)]:
        if linked in threads:
            threads.setdefault(event, threads[linked])
    return threads


def _casts(
    parts: dict[EventId, list[int]], causes: Sequence[tuple[EventId, EventId]], size: int
) -> list[list[int]]:
    """Communities of participants, who are tied by sharing an event or by a cause and its effect."""
    import networkx as nx

    ties: dict[tuple[int, int], int] = defaultdict(int)
    together = [pair for members in parts.values() for pair in combinations(members, 2)]
    for left, right in together + [pair for a, b in causes for pair in product(parts[a], parts[b])]:
        ties[min(left, right), max(left, right)] += 1
    graph = nx.empty_graph(size)
    graph.add_weighted_edges_from((*pair, weight) for pair, weight in sorted(ties.items()))
    return sorted(map(sorted, nx.community.louvain_communities(graph, seed=0)))
