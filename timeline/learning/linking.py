"""Which pairs to link: Mani's task A, apart from how to label them."""

from collections.abc import Sequence
from dataclasses import replace

from scipy.special import softmax

from newsline.timeline.learning.documents import Document
from newsline.timeline.learning.entropy import maximum_entropy
from newsline.timeline.learning.examples import Weights, examples
from newsline.timeline.learning.settings import Settings
from newsline.timeline.links import Pair

LINKED, APART = "linked", "apart"
LEAST_SHARE = 0.25  # labellers link few of the pairs that they could, so a link is worth making at low odds


def learn_linking(documents: Sequence[Document], settings: Settings) -> Weights:
    labelled = []
    for document in documents:
        linked = set(document.pairs())
        answers = {pair: {LINKED if pair in linked else APART: 1.0} for pair in document.candidates()}
        labelled.append((document, answers))
    return maximum_entropy(examples(labelled, (LINKED, APART), _plain(settings)), settings)


def chosen_pairs(weights: Weights, document: Document, settings: Settings) -> list[Pair]:
    pairs = document.candidates()
    shares = softmax(weights.scores(document, pairs, _plain(settings)), axis=1)[:, 0]
    return [pair for pair, share in zip(pairs, shares, strict=True) if share >= LEAST_SHARE]


def _plain(settings: Settings) -> Settings:
    """Advice and the prior speak only of labels."""
    return replace(settings, advised=False, prior=None)
