"""Temporal awareness, the measure of TempEval-3: each side's links checked against the other's closure."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import networkx as nx

from benchmarks.relations.documents import Document, matches
from benchmarks.relations.pairs import best_alone, with_prior
from newsline.ingest.timeml.document import Link
from newsline.ingest.tlinks import CREATION_TIME, as_links, consistent_links, link_scores
from newsline.timeline.order.algebra import (
    END,
    INTERVALS,
    OTHER_END,
    OTHER_START,
    START,
    Points,
    before,
    together,
)
from newsline.timeline.order.solver import Precedence

TIMEML = {
    **{label.upper(): steps for label, steps in INTERVALS.items()},
    **dict.fromkeys(["SIMULTANEOUS", "IDENTITY", "DURING", "DURING_INV"], INTERVALS["equal"]),
    "IBEFORE": together(END, OTHER_START),
    "IAFTER": together(START, OTHER_END),
    "BEGINS": together(START, OTHER_START) + before(END, OTHER_END),
    "BEGUN_BY": together(START, OTHER_START) + before(OTHER_END, END),
    "ENDS": together(END, OTHER_END) + before(OTHER_START, START),
    "ENDED_BY": together(END, OTHER_END) + before(START, OTHER_START),
}


class Closure:
    """`reduced` leaves out links that earlier ones entail. One that contradicts them stays in it."""

    def __init__(self, links: Sequence[Link]) -> None:
        self._points: Points[str] = Points(TIMEML)
        self._graph = nx.DiGraph()
        self.reduced = []
        for link in links:
            if not self.entails(link):
                self.reduced.append(link)
                steps = self._steps(link)
                if not any(
                    self._holds(Precedence(later, earlier, not strict)) for earlier, later, strict in steps
                ):
                    self._graph.add_edges_from(step[:2] for step in steps)

    def entails(self, link: Link) -> bool:
        return all(map(self._holds, self._steps(link)))

    def _steps(self, link: Link) -> tuple[Precedence, ...]:
        steps = self._points.constraints(link.source, link.target, link.relation)
        self._graph.add_edges_from(step[:2] for step in self._points.durations()[-2:])
        return steps

    def _holds(self, step: Precedence) -> bool:
        """Equal points have edges both ways, so a path with none back has a strict step."""
        earlier, later, strict = step
        return nx.has_path(self._graph, earlier, later) and not (
            strict and nx.has_path(self._graph, later, earlier)
        )


class Counts(NamedTuple):
    verified: int
    found: int
    recovered: int
    wanted: int


def compare(found: Sequence[Link], wanted: Sequence[Link]) -> Counts:
    ours, theirs = Closure(found), Closure([link for link in wanted if link.relation in TIMEML])
    verified, recovered = sum(map(theirs.entails, ours.reduced)), sum(map(ours.entails, theirs.reduced))
    return Counts(verified, len(ours.reduced), recovered, len(theirs.reduced))


def awareness(counts: Iterable[Counts]) -> float:
    total = Counts(*map(sum, zip(*counts, strict=True)))
    precision, recall = total.verified / max(total.found, 1), total.recovered / total.wanted
    return 200 * precision * recall / (precision + recall) if precision + recall else 0.0


def found_links(document: Document, *, ilp: bool, prior: float) -> list[Link]:
    """The product's links under the ids of the gold tags that their ends overlap."""
    analysis, gold = document.report.analysis, document.gold
    lemmas = {f"e{n}": mention.lemma for n, mention in enumerate(analysis.mentions, 1)}
    scores = with_prior(link_scores(document.reading, analysis), lemmas, prior)
    links = (
        consistent_links(scores, analysis, document.article.published)
        if ilp
        else as_links(best_alone(scores))
    )
    assert gold.creation_time
    ids = {CREATION_TIME: gold.creation_time.id}
    ids |= {f"e{place + 1}": eid for eid, place in document.mention_of.items()}
    ids |= {
        f"t{place + 1}": tid for tid, place in matches(gold.times, [t.span for t in analysis.times]).items()
    }

    def gold_id(end: str) -> str:
        return ids.get(end, f"unmatched {end}")

    return [Link(gold_id(link.source), gold_id(link.target), link.relation) for link in links]
