"""The order of pairs of events, as choices for the solver and as relations for the reader."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from newsline.timeline.events import CorrectionId, Order, OrderBasis, Relation
from newsline.timeline.order.dates import Step, doubt_of
from newsline.timeline.order.hard import precedences
from newsline.timeline.order.solver import Choice, Option
from newsline.timeline.order.story import Story
from newsline.timeline.order.votes import Edge, Tally


def rival_edges(edges: Iterable[Edge]) -> list[list[Edge]]:
    """The edges grouped by their two events."""
    by_pair = defaultdict(list)
    for edge in edges:
        by_pair[edge[:2] if edge[0] < edge[1] else (edge[1], edge[0])].append(edge)
    return list(by_pair.values())


def one_relation_per_pair(rivals: Sequence[Sequence[Edge]], tallies: Mapping[Edge, Tally]) -> list[Choice]:
    return [
        Choice(tuple([Option(tallies[edge].weight, precedences(*edge)) for edge in edges]))
        for edges in rivals
    ]


class Verdicts:
    """What became of every vote, given the option that the solver took for each pair."""

    def __init__(
        self,
        story: Story,
        tallies: Mapping[Edge, Tally],
        outcomes: Iterable[tuple[Sequence[Edge], int | None]],
        corrected: Mapping[Edge, CorrectionId],
    ) -> None:
        self._story = story
        self._tallies = tallies
        self.edges: list[Edge] = []
        self.relations: list[Relation] = []
        self.overruled: list[Relation] = []
        self.steps: list[Step] = []
        for edge, correction in corrected.items():
            self._accept(edge, 0.0, self._relation(edge, OrderBasis.ANALYST, correction))
        for edges, taken in outcomes:
            against = 0.0
            for option, edge in enumerate(edges):
                if option != taken and edge not in corrected and tallies[edge].is_told:
                    against += tallies[edge].weight
                    self.overruled.append(self._relation(edge, OrderBasis.STATED))
            if taken is not None and (edge := edges[taken]) not in corrected:
                basis = OrderBasis.STATED if tallies[edge].is_told and not against else OrderBasis.CHOSEN
                self._accept(edge, doubt_of(tallies[edge].weight - against), self._relation(edge, basis))

    def _accept(self, edge: Edge, doubt: float, relation: Relation) -> None:
        source, target, order = edge
        self.edges.append(edge)
        self.relations.append(relation)
        self.steps.append((source, target, doubt))
        if order is Order.EQUAL:
            self.steps.append((target, source, doubt))

    def _relation(self, edge: Edge, basis: OrderBasis, correction: CorrectionId | None = None) -> Relation:
        events, tally = self._story.events, self._tallies.get(edge) or Tally()
        evidence = tuple(tally.votes.values())
        causal = "cause" in [vote.kind for vote in evidence]
        return Relation(
            events[edge[0]].id,
            events[edge[1]].id,
            edge[2],
            basis,
            tally.interval,
            causal,
            evidence,
            correction,
        )
