"""Ning's experiments on TimeBank-Dense's articles: tables 5 and 8, and algorithm 2."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from benchmarks.figures import Figure
from benchmarks.papers.corpus import Corpus, beside, between_events, three_figures
from newsline.timeline.learning.awareness import Counts, awareness, compare
from newsline.timeline.learning.documents import Document, Kind
from newsline.timeline.learning.labels import Labels
from newsline.timeline.learning.methods import METHODS, train
from newsline.timeline.learning.model import Model
from newsline.timeline.learning.settings import Settings
from newsline.timeline.links import Link
from newsline.timeline.order.algebra import VAGUE
from newsline.timeline.prior import Estimate
from training.corpora import timebank

Answers = list[tuple[list[Link], Sequence[Link]]]  # for each article, ours and gold, pair for pair

LAMBDA = 0.5
DENSE = Settings(vague_odds=0.3)  # the measure takes vague for no answer
TABLE_8 = {"before": (71, 80, 75), "after": (55, 64, 59), "equal": (None,) * 3, VAGUE: (29, 13, 18)}


def answers(model: Model, documents: Sequence[Document]) -> Answers:
    return [(model.label(d, [link.pair for link in d.links]), d.links) for d in documents]


def counted(found: Answers, only: str | None = None) -> Counts:
    """Of one label, or of all with vague as no answer."""
    ours, gold = (
        {(n, x.pair, x.relation) for n, links in enumerate(side) for x in links if _counts(x, only)}
        for side in zip(*found, strict=True)
    )
    return Counts(len(ours & gold), len(ours), len(ours & gold), len(gold))


def _counts(link: Link, only: str | None) -> bool:
    return link.relation == only if only else link.relation != VAGUE


def _row(name: str, found: Answers, paper: Sequence[float | None] = (None,) * 4) -> Iterator[Figure]:
    yield from three_figures(name, counted(found), paper[:3])
    yield beside(f"{name}, awareness", awareness(compare(*both) for both in found), paper[3])


def table_5(corpus: Corpus) -> Iterator[Figure]:
    taught, scored = corpus.dense(timebank.dense(corpus.folder))
    learn = partial(train, taught, METHODS["ap-ilp"])
    yield from _row("Ning 5, baseline", answers(learn(DENSE), scored), (48.1, 44.4, 46.2, 42.5))
    for estimate in Estimate:
        model = learn(replace(DENSE, prior=estimate))
        regularised = replace(model, settings=replace(model.settings, prior_weight=LAMBDA))
        featured, both = answers(model, scored), answers(regularised, scored)
        if estimate is Estimate.COUNTS:
            yield from _row("Ning 5, + features", featured, (50.6, 52.0, 51.3, 49.1))
            yield from _row("Ning 5, + regulariser", both, (51.3, 53.0, 52.1, 49.6))
        else:
            yield Figure(f"Ning 5 by {estimate}, + features, F1", counted(featured).f1)
            yield Figure(f"Ning 5 by {estimate}, + regulariser, F1", counted(both).f1)


def table_8(corpus: Corpus) -> Iterator[Figure]:
    taught, scored = corpus.dense(timebank.matres(corpus.folder))
    found = answers(train(taught, METHODS["ap"], Settings(Labels.STARTS)), scored)
    for label, paper in TABLE_8.items():
        yield from three_figures(f"Ning 8, {label}", counted(found, label), paper)
    yield from three_figures("Ning 8, overall", counted(found), (66, 72, 69))

    dense_taught, dense_scored = corpus.dense(timebank.dense(corpus.folder))
    same_pairs = [
        replace(dense, links=[x for x in dense.links if dense.standard(x.pair) in pairs])
        for dense, pairs in zip(dense_scored, (set(d.pairs()) for d in scored), strict=True)
    ]
    original = answers(train(dense_taught, METHODS["ap"], DENSE), same_pairs)
    yield from three_figures("Ning 8, original labels", counted(original), (40, 60, 48))


def algorithm_2(corpus: Corpus) -> Iterator[Figure]:
    """The proposal gives no figures for it. Each variant's odds of vague were tuned on dev."""
    full, scored = corpus.dense(timebank.dense(corpus.folder))
    others = [d for d in corpus.combined() if d.name not in timebank.dense_splits(corpus.folder)]
    part = [_partial(d) for d in between_events(others, {d.name: d.links for d in others})]
    for name, method, documents, odds in (
        ("full only", "ap-ilp", full, 0.1),
        ("partial links added as they are", "ap-ilp", full + part, 1.0),
        ("bootstrapped, partial links unused", "bootstrap", full + [replace(d, links=()) for d in part], 1.0),
        ("bootstrapped, partial links binding", "bootstrap", full + part, 1.0),
    ):
        model = replace(train(documents, METHODS[method], DENSE), settings=replace(DENSE, vague_odds=odds))
        yield from _row(f"Ning algorithm 2, {name}", answers(model, scored))


def _partial(document: Document) -> Document:
    """Without its times, as only pairs of events are to be filled in."""
    events = {name: node for name, node in document.nodes.items() if node.kind is Kind.EVENT}
    return replace(document, nodes=events, known=(), complete=False)
