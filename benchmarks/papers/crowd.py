"""Cleaning several labellings, and learning from them. The labellers are simulated, so the truth is known."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from benchmarks.figures import Figure
from benchmarks.papers.corpus import Corpus
from benchmarks.papers.dense import Answers, answers, counted
from newsline.timeline.learning.documents import Document
from newsline.timeline.learning.inference import best_alone
from newsline.timeline.learning.labels import Labels
from newsline.timeline.learning.methods import METHODS, train
from newsline.timeline.learning.reconciling import reconcile
from newsline.timeline.learning.settings import Settings
from newsline.timeline.links import Link
from newsline.timeline.order.algebra import INTERVALS, VAGUE
from training.corpora import timebank

ACCURACIES = {"careful": 0.8, "middling": 0.7, "hasty": 0.6}  # also their weights


def cleaning(corpus: Corpus) -> Iterator[Figure]:
    taught, scored = (list(map(_definite, side)) for side in corpus.dense(timebank.dense(corpus.folder)))
    chance = np.random.default_rng(0)
    versions: dict[str, list[Document]] = {}
    for document in taught:
        labellings = {who: _mistaken(document.links, right, chance) for who, right in ACCURACIES.items()}
        cleaned = reconcile(labellings, weights=ACCURACIES)
        voted = best_alone(replace(document, links=cleaned.soft).targets(Labels.INTERVALS))
        for name, links in {
            "best labeller": labellings["careful"],
            "weighted vote": [Link(*pair, label) for pair, label in voted.items()],
            "ILP": cleaned.links,
            "soft labels": cleaned.soft,
        }.items():
            versions.setdefault(name, []).append(replace(document, links=links))
    for name, documents in versions.items():
        if name != "soft labels":
            found: Answers = [
                (d.standard_links(Labels.INTERVALS), t.links) for d, t in zip(documents, taught, strict=True)
            ]
            yield Figure(f"Three labellers, {name}, F1 against the truth", counted(found).f1)
    for name, documents in (versions | {"the truth": taught}).items():
        model = train(documents, METHODS["me"], Settings(choose_pairs=False))
        yield Figure(f"Three labellers, ME trained on {name}, F1", counted(answers(model, scored)).f1)


def _definite(document: Document) -> Document:
    return replace(
        document, links=[x for x in document.standard_links(Labels.INTERVALS) if x.relation != VAGUE]
    )


def _mistaken(links: Sequence[Link], accuracy: float, chance: np.random.Generator) -> list[Link]:
    def slip(link: Link) -> Link:
        return replace(link, relation=str(chance.choice([x for x in INTERVALS if x != link.relation])))

    return [link if chance.random() < accuracy else slip(link) for link in links]
