"""Every way to train a model, under one name each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from newsline.timeline.learning.bootstrapping import bootstrap
from newsline.timeline.learning.documents import Document, closed, closed_apart
from newsline.timeline.learning.entropy import maximum_entropy
from newsline.timeline.learning.examples import Examples, Weights, link_examples
from newsline.timeline.learning.inference import Inference
from newsline.timeline.learning.labels import Labels
from newsline.timeline.learning.linking import learn_linking
from newsline.timeline.learning.model import Model
from newsline.timeline.learning.perceptrons import averaged_perceptron, structured_perceptron
from newsline.timeline.learning.settings import Settings
from newsline.timeline.order.algebra import VAGUE

Learner = Callable[[Examples, Settings], Weights]


class Method(NamedTuple):
    learner: Learner
    inference: Inference
    close: Callable[[Document, Labels], Document] | None = None  # adds the links that follow from those given
    bootstraps: bool = False


METHODS = {
    "ap": Method(averaged_perceptron, Inference.LOCAL),
    "ap-ilp": Method(averaged_perceptron, Inference.ILP),
    "sp-ilp": Method(structured_perceptron, Inference.ILP, close=closed_apart),
    "bootstrap": Method(averaged_perceptron, Inference.ILP, bootstraps=True),
    "me": Method(maximum_entropy, Inference.LOCAL),
    "me-c": Method(maximum_entropy, Inference.LOCAL, close=closed),
    "me-g": Method(maximum_entropy, Inference.GREEDY),
    "me-ilp": Method(maximum_entropy, Inference.ILP),
}


def train(documents: Sequence[Document], method: Method, settings: Settings) -> Model:
    def learn(labelled: Sequence[Document]) -> Model:
        if method.close:
            labelled = [method.close(document, settings.labels) for document in labelled]
        return Model(method.learner(link_examples(labelled, settings), settings), method.inference, settings)

    model = bootstrap(documents, learn, settings.rounds) if method.bootstraps else learn(documents)
    if settings.choose_pairs and VAGUE not in model.weights.labels:
        return replace(model, linking=learn_linking(documents, settings))
    return model
