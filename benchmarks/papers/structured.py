"""Ning's table 2: temporal awareness when the linked pairs are given."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from benchmarks.figures import Figure
from benchmarks.papers.corpus import Corpus, beside, share_ahead, three_figures
from newsline.timeline.learning.awareness import Counts, as_scored, compare, total
from newsline.timeline.learning.documents import Document
from newsline.timeline.learning.labels import Labels
from newsline.timeline.learning.methods import METHODS, train
from newsline.timeline.learning.settings import Settings
from newsline.timeline.learning.splits import Fold, folds_by_document
from newsline.timeline.order.algebra import VAGUE
from training.corpora import timebank

# Its method, whether it also learns from TimeBank-Dense, and the paper's P, R and F1.
SYSTEMS = {
    "AP-1": ("ap", False, (56.3, 51.5, 53.8)),
    "AP-2": ("ap", True, (58.0, 55.3, 56.6)),
    "AP+ILP": ("ap-ilp", True, (62.2, 61.1, 61.6)),
    "SP+ILP": ("sp-ilp", True, (69.1, 65.5, 67.2)),
}
RUNS = 3  # seeds on Platinum, or folds of the training articles
LEAST_LEAD = 0.01


def table_2(corpus: Corpus) -> Iterator[Figure]:
    combined = corpus.combined()
    folds = (
        [(combined, corpus.split("platinum"))] * RUNS
        if corpus.is_test
        else [*folds_by_document(combined, RUNS)]
    )
    scores = {}
    for name, (method, with_dense, paper) in SYSTEMS.items():
        scores[name] = _by_article(corpus, folds, method, with_dense)
        precision, recall, f1 = three_figures(f"Ning 2, {name}", total(scores[name]), paper)
        yield from (precision, recall, replace(f1, must=63, aim=70) if name == "SP+ILP" else f1)
    for better, worse in (("AP+ILP", "AP-2"), ("SP+ILP", "AP+ILP")):
        name, theirs = f"Ning 2, lead of {better} over {worse}", SYSTEMS[better][2][2] - SYSTEMS[worse][2][2]
        yield beside(name, total(scores[better]).f1 - total(scores[worse]).f1, theirs, LEAST_LEAD)
        yield Figure(f"{name}, % of resamples", share_ahead(scores[better], scores[worse]))


def _by_article(corpus: Corpus, folds: Sequence[Fold], method: str, with_dense: bool) -> list[Counts]:
    scores: dict[str, list[Counts]] = {}
    for seed, (taught, scored) in enumerate(folds):
        documents = [*map(_as_scored, taught), *(_dense_extras(corpus, taught) if with_dense else ())]
        model = train(documents, METHODS[method], Settings(Labels.TIMEML, seed=seed, choose_pairs=False))
        for d in scored:
            scores.setdefault(d.name, []).append(compare(model.label(d, d.pairs()), d.links))
    return list(map(total, scores.values()))


def _as_scored(document: Document) -> Document:
    return replace(document, links=as_scored(document.links))


def _dense_extras(corpus: Corpus, documents: Sequence[Document]) -> Iterator[Document]:
    """TimeBank-Dense's definite links on pairs that TimeBank leaves out."""
    for document in documents:
        own = set(document.pairs())
        dense = replace(document, links=timebank.dense(corpus.folder).get(document.name, ()))
        links = [x for x in dense.standard_links(Labels.TIMEML) if x.relation != VAGUE and x.pair not in own]
        if links:
            yield replace(document, links=links, implied=frozenset(link.pair for link in links))
