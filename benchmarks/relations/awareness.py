"""Temporal awareness, the measure of TempEval-3: each side's links checked against the other's closure."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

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
from newsline.timeline.order.solver.network import Network, path_to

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
        steps = [self._points.constraints(link.source, link.target, link.relation) for link in links]
        self._network = Network([0] * len(self._points))
        self._network.add(0, self._points.durations())
        self.reduced = []
        for link, needed in zip(links, steps, strict=True):
            if not self._holds(needed):
                self.reduced.append(link)
                self._network.add(0, needed)

    def entails(self, link: Link) -> bool:
        return self._holds(self._points.constraints(link.source, link.target, link.relation))

    def _holds(self, steps: Iterable[Precedence]) -> bool:
        paths_from = self._network.paths_from
        return all(
            path_to(paths_from(earlier), later, strict=strict) is not None for earlier, later, strict in steps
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
    return [
        Link(*(ids.get(end, f"extra {end}") for end in (link.source, link.target)), link.relation)
        for link in links
    ]
