"""The order of pairs of events, as choices for the solver and as relations for the reader."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence

from newsline.timeline.events import CorrectionId, Order, OrderBasis, OrderEvidence, Relation
from newsline.timeline.order.bounds import Step
from newsline.timeline.order.hard import precedences
from newsline.timeline.order.settings import doubt_of
from newsline.timeline.order.solver import Choice, Option
from newsline.timeline.order.story import Story
from newsline.timeline.order.votes import CAUSE, PRIOR, TEXT, Edge, Tally, Vote, is_explicit_in, total

SEVERAL = 3


def rival_edges(edges: Iterable[Edge]) -> list[list[Edge]]:
    """The edges grouped by their two events."""
    by_pair = defaultdict(list)
    for edge in edges:
        by_pair[edge[:2] if edge[0] < edge[1] else (edge[1], edge[0])].append(edge)
    return list(by_pair.values())


def one_relation_per_pair(rivals: Sequence[Sequence[Edge]], tallies: Mapping[Edge, Tally]) -> list[Choice]:
    return [
        Choice(tuple([Option(total(tallies[edge]), precedences(*edge)) for edge in edges]))
        for edges in rivals
    ]


class Verdicts:
    """What became of every vote, given each pair's edges, its choice and the option that the solver took."""

    def __init__(
        self,
        story: Story,
        tallies: Mapping[Edge, Tally],
        outcomes: Iterable[tuple[Sequence[Edge], Choice, int | None]],
        corrected: Mapping[Edge, CorrectionId],
        set_aside: Iterable[Edge],
    ) -> None:
        self._story, self._tallies, self._corrected = story, tallies, corrected
        self._doubts = dict.fromkeys(corrected, 0.0)
        self._contested: set[Edge] = set()
        self._rejected = [
            edge for edge in set_aside if is_explicit_in(tallies[edge]) and edge not in corrected
        ]
        for edges, (options, _), taken in outcomes:
            against = 0.0
            if taken is None or len(edges) > 1:
                for place, edge in enumerate(edges):
                    if place != taken and edge not in corrected and _is_told(tallies[edge]):
                        against += options[place].weight
                        self._rejected.append(edge)
            if taken is not None:
                self._doubts.setdefault(edges[taken], doubt_of(_firm_weight(tallies[edges[taken]]) - against))
                if against:
                    self._contested.add(edges[taken])

    def steps(self) -> list[Step]:
        forward = [(source, target, doubt) for (source, target, _), doubt in self._doubts.items()]
        back = [(b, a, doubt) for (a, b, relation), doubt in self._doubts.items() if relation is Order.EQUAL]
        return forward + back

    def shown(self, carrying: Container[object]) -> list[Edge]:
        """The accepted edges, less those that follow from two others and have nothing more to tell."""
        later, earlier = defaultdict(set), defaultdict(set)
        for source, target, relation in self._doubts:
            if relation is Order.BEFORE:
                later[source].add(target)
                earlier[target].add(source)
        return [
            edge
            for edge in self._doubts
            if later[edge[0]].isdisjoint(earlier[edge[1]]) or edge[:2] in carrying or self._is_telling(edge)
        ]

    def _is_telling(self, edge: Edge) -> bool:
        if edge in self._corrected or edge in self._contested:
            return True
        vote, *others = self._tallies[edge].values()
        return bool(others or vote.kind == CAUSE or (vote.pair and (vote.pair.signal or vote.pair.interval)))

    def relations(self, edges: Iterable[Edge]) -> Iterator[Relation]:
        for edge in edges:
            if edge in self._corrected:
                yield self._relation(edge, OrderBasis.ANALYST)
            elif edge in self._contested or not is_explicit_in(self._tallies[edge]):
                yield self._relation(edge, OrderBasis.CHOSEN)
            else:
                yield self._relation(edge, OrderBasis.STATED)

    def overruled(self) -> Iterator[Relation]:
        for edge in self._rejected:
            yield self._relation(
                edge, OrderBasis.STATED if is_explicit_in(self._tallies[edge]) else OrderBasis.CHOSEN
            )

    def _relation(self, edge: Edge, basis: OrderBasis) -> Relation:
        source, target, order = edge
        evidence, interval, causal = [], None, False
        for vote in self._tallies.get(edge, {}).values():
            weight, kind, first, second, pair, _ = vote
            evidence.append(
                OrderEvidence(first.id, second.id, order, kind, weight, pair.signal if pair else None)
            )
            interval = interval or _interval(vote, order)
            causal |= kind == CAUSE
        events, correction = self._story.events, self._corrected.get(edge)
        return Relation(
            events[source].id, events[target].id, order, basis, interval, causal, tuple(evidence), correction
        )


def _firm_weight(tally: Tally) -> float:
    """What may move a date: explicit votes, and guesses only where several sources lead to the same one."""
    if len(tally) >= SEVERAL and sum(kind == TEXT for _, kind in tally) >= SEVERAL:
        return total(tally)
    return sum([vote.weight for vote in tally.values() if vote.is_explicit])


def _is_told(tally: Tally) -> bool:
    """Whether an article has a vote in it, and not only the prior."""
    return len(tally) > 1 or (None, PRIOR) not in tally


def _interval(vote: Vote, order: Order) -> str | None:
    """From the source to the target. What starts first is not included in the other."""
    if vote.pair is None or vote.pair.interval is None:
        return None
    if (vote.pair.interval == "includes") == (vote.source.mention.span < vote.target.mention.span):
        return "includes"
    return "is_included" if order is Order.EQUAL else None
