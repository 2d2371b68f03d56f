"""Labels for the pairs of MATRES and TimeBank-Dense."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from benchmarks.figures import f1
from benchmarks.relations.documents import Document
from newsline.ingest.encoder.labels import INVERSE, PAIR_HEADS
from newsline.timeline.events import Order
from newsline.timeline.learning.inference import best_alone
from newsline.timeline.links import Link, Scores
from newsline.timeline.order import order_events
from newsline.timeline.order.algebra import INTERVALS, START_POINTS, VAGUE, label_pairs
from newsline.timeline.order.graph import StoryGraph
from newsline.timeline.order.settings import Settings
from newsline.timeline.prior import verb_order

LABEL_SETS = {"start": START_POINTS, "interval": INTERVALS}


def definite_f1(found: Sequence[str], wanted: Sequence[str]) -> float:
    """`vague` is no answer. It costs recall where gold has an order; an order costs precision where not."""
    right = sum(ours == theirs != VAGUE for ours, theirs in zip(found, wanted, strict=True))
    return f1(right, len(found) - found.count(VAGUE), len(wanted) - wanted.count(VAGUE))


def accuracy(found: Sequence[str], wanted: Sequence[str]) -> float:
    """Micro F1 with `vague` as a label like any other."""
    return 100 * sum(ours == theirs for ours, theirs in zip(found, wanted, strict=True)) / len(wanted)


def with_prior(scores: Scores, lemmas: Mapping[str, str], strength: float) -> Scores:
    adjusted = dict(scores)
    for (source, target), shares in scores.items():
        if strength and source in lemmas and target in lemmas:
            before, after = verb_order().adjust(
                lemmas[source], lemmas[target], shares["before"], shares["after"], strength
            )
            adjusted[source, target] = shares | {"before": before, "after": after}
    return adjusted


def label_gold_pairs(
    document: Document, links: Sequence[Link], head: str, *, ilp: bool, prior: float
) -> list[str]:
    lemmas = {eid: word.lemma for eid, word in document.words.items()}
    scores = with_prior(document.scores(head, links), lemmas, prior)
    labels = label_pairs(scores, LABEL_SETS[head]) if ilp else best_alone(scores)
    return [labels[link.source, link.target] for link in links]


def read_off_graph(document: Document, links: Sequence[Link], *, ilp: bool, prior: float) -> list[str]:
    """A pair is `vague` if either event was not found, or if no chain of relations and dates orders them.

    Two mentions that were merged into one event are `equal`. Without the ILP there is no graph, and a
    pair has the likeliest label that the article's analysis holds for it.
    """
    if not ilp:
        return _read_off_analysis(document, links, prior)
    ordering = order_events(
        document.events, [document.report], settings=replace(Settings(), prior_as_feature=prior)
    )
    graph = StoryGraph(ordering.relations, ordering.events)

    def label(first: str | None, second: str | None) -> str:
        if first is None or second is None:
            return VAGUE
        if (chain := graph.chain(first, second)) is not None:
            return "equal" if all(step.relation is Order.EQUAL for step in chain) else "before"
        return "after" if graph.chain(second, first) else VAGUE

    return [label(document.event_of.get(link.source), document.event_of.get(link.target)) for link in links]


def _read_off_analysis(document: Document, links: Sequence[Link], prior: float) -> list[str]:
    analysis = document.report.analysis
    eids = {place: eid for eid, place in document.mention_of.items()}
    scores = {
        (eids[pair.left], eids[pair.right]): {label: getattr(pair, label) for label in PAIR_HEADS["start"]}
        for pair in analysis.pairs
        if pair.left in eids and pair.right in eids
    }
    labels = best_alone(
        with_prior(scores, {eid: analysis.mentions[n].lemma for n, eid in eids.items()}, prior)
    )
    labels |= {(second, first): INVERSE.get(label, label) for (first, second), label in labels.items()}
    return [labels.get((link.source, link.target), VAGUE) for link in links]
