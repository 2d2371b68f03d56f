"""Whether a learner improves on the shipped encoder's order of events. Always on the development articles."""

from collections.abc import Iterator
from dataclasses import replace

from benchmarks.figures import Figure
from benchmarks.papers.corpus import Corpus, between_events, share_ahead
from benchmarks.papers.dense import answers, counted
from newsline.ingest.trained.advice import places, with_advice
from newsline.timeline.learning.awareness import total
from newsline.timeline.learning.documents import Document
from newsline.timeline.learning.labels import Labels
from newsline.timeline.learning.methods import METHODS, train
from newsline.timeline.learning.settings import Settings
from newsline.timeline.prior import Estimate
from training.corpora import timebank

ADVISED = Settings(Labels.STARTS, advised=True)
TRIALS = {
    "ap-ilp": ("ap-ilp", ADVISED),
    "sp-ilp": ("sp-ilp", ADVISED),
    "me-g": ("me-g", ADVISED),
    "me-ilp": ("me-ilp", ADVISED),
    "me-ilp with TemProb": ("me-ilp", replace(ADVISED, prior=Estimate.ROLES)),
    "me-ilp from scratch": ("me-ilp", Settings(Labels.STARTS)),
}


def with_learners(corpus: Corpus) -> Iterator[Figure]:
    taught, scored = (
        [_advised(corpus, d) for d in between_events(corpus.split(part), timebank.matres(corpus.folder))]
        for part in ("train", "dev")
    )
    models = {name: train(taught, METHODS[method], settings) for name, (method, settings) in TRIALS.items()}
    weights = models["me-ilp"].weights
    untaught = replace(models["me-ilp"], weights=weights._replace(values=0 * weights.values))
    alone = [counted([one]) for one in answers(untaught, scored)]
    for name, model in models.items():
        ours, title = [counted([one]) for one in answers(model, scored)], f"MATRES dev, {name}"
        yield Figure(
            f"{title}, F1", total(ours).f1, baseline=total(alone).f1, baseline_name="encoder and ILP"
        )
        yield Figure(f"{title}, ahead in % of resamples", share_ahead(ours, alone))


def _advised(corpus: Corpus, document: Document) -> Document:
    reading, events = corpus.reading(document.name), timebank.documents(corpus.folder)[document.name].events
    words = places(reading, {tag.id: tag.span for tag in events}, {})
    return with_advice(document, reading, words, Labels.STARTS)
