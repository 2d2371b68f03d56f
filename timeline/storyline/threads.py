"""The threads of a long story: groups of participants that act together, with the events that they cause."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import combinations, islice, product

from newsline.timeline.analysis import Report, Role
from newsline.timeline.events import EventId, Relation
from newsline.timeline.storyline.coverage import Told
from newsline.timeline.storyline.keywords import keywords

FEWEST_SOURCES = 12  # a smaller story reads better as one list
FEWEST_ROWS = 5  # of a thread
MOST_THREADS = 7
CAST = 40
EVERYWHERE = 0.3  # one who takes part in this share of the rows is the story's subject, and marks no thread


def find_threads(
    told: Sequence[Told], rows: Collection[EventId], relations: Sequence[Relation], reports: Sequence[Report]
) -> dict[EventId, str]:
    """Name the thread of each event that has one, after its leading participants."""
    if len({report.origin for report in reports}) < FEWEST_SOURCES:
        return {}
    things = {
        entity.name for report in reports for entity in report.analysis.entities if entity.kind == "other"
    }
    actors = {each.event.id: [name for name in _actors(each) if name not in things] for each in told}
    counts = Counter(name for event in rows for name in actors.get(event, ()))
    sources = {(name, each.report.origin) for each in told for name in actors[each.event.id]}
    reach = Counter(name for name, _ in sources)
    cast = [name for name, n in counts.most_common(CAST) if reach[name] > 2 and n < EVERYWHERE * len(rows)]
    numbers = {name: number for number, name in enumerate(cast)}
    parts = defaultdict(
        list, {event: [numbers[n] for n in names if n in numbers] for event, names in actors.items()}
    )
    causes = [(relation.source, relation.target) for relation in relations if relation.causal]

    groups = [
        Counter({cast[n]: counts[cast[n]] for n in group}) for group in _casts(parts, causes, len(cast))
    ]
    groups = sorted(
        (group for group in groups if group.total() >= FEWEST_ROWS), key=lambda group: -group.total()
    )
    if len(groups) < 2:
        return {}
    titles = {name: _title(group) for group in groups[:MOST_THREADS] for name in group}
    threads = {}
    for event, names in actors.items():
        if votes := Counter(titles[name] for name in names if name in titles):
            threads[event] = votes.most_common(1)[0][0]
    # An event with none of the cast follows what caused it, or else what it caused.
    for linked, event in [*causes, *((effect, cause) for cause, effect in causes)]:
        if linked in threads:
            threads.setdefault(event, threads[linked])
    return threads


def _actors(told: Told) -> list[str]:
    """The participants that act or are acted on, as against the places where they do it."""
    if not told.event.entities:
        return []
    text = told.report.article.text
    places = " ".join(each.span.of(text) for each in told.mention.arguments if each.role is Role.PLACE)
    named = told.keywords - keywords(places) if places else told.keywords
    return [name for name in told.event.entities if not named.isdisjoint(keywords(name))]


def _title(group: Counter[str]) -> str:
    (leader, most), *others = group.most_common()
    seconds = (
        name for name, count in others if 3 * count >= most and keywords(name).isdisjoint(keywords(leader))
    )
    return " and ".join([leader, *islice(seconds, 1)])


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
