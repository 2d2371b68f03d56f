"""Learning from fully and partly labelled articles together: Ning's algorithm 2."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from newsline.timeline.errors import NewslineError
from newsline.timeline.learning.closure import Closure
from newsline.timeline.learning.documents import Document
from newsline.timeline.learning.inference import best_together
from newsline.timeline.learning.model import Model
from newsline.timeline.learning.perceptrons import TRAINING_BUDGET
from newsline.timeline.links import Link
from newsline.timeline.order.algebra import VAGUE


def bootstrap(
    documents: Sequence[Document], learn: Callable[[Sequence[Document]], Model], rounds: int
) -> Model:
    full = [document for document in documents if document.complete]
    partial = [document for document in documents if not document.complete]
    if not full or not partial:
        raise NewslineError(
            f"Bootstrapping needs fully and partly labelled articles, and has {len(full)} and {len(partial)}."
        )
    model = learn(full)
    for _ in range(rounds):
        model = learn([*full, *(filled_in(document, model) for document in partial)])
    return model


def filled_in(document: Document, model: Model) -> Document:
    """Its own links stand, and bind the model's labels for the other near pairs."""
    labels = model.settings.labels
    known, own = document.known_in(labels), document.standard_links(labels)
    closure = Closure(known, labels.algebra)
    binding = [link for link in own if link.relation != VAGUE and closure.add(link)]
    linked = {link.pair for link in own}
    scores = model.shares(document, [pair for pair in document.candidates() if pair not in linked])
    found = best_together(scores, labels.algebra, known=[*known, *binding], budget=TRAINING_BUDGET)
    # The ILP calls a pair that it leaves open vague, which a sparse corpus has no label for.
    guessed = [Link(*pair, label) for pair, label in found.items() if label in model.weights.labels]
    return replace(document, links=[*filter(lambda link: document.is_near(link.pair), own), *guessed])
