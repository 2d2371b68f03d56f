"""Documents whose features are given by hand, so that a learner's work can be seen."""

from newsline.timeline.learning.documents import Document, Kind, Node, hash_features
from newsline.timeline.links import Link


def links(text):
    """ "a before b, b includes c"."""
    return [
        Link(one, other, label) for one, label, other in (part.split() for part in text.split(",") if part)
    ]


def document(labelled, cues=None, *, nodes="abc", lemmas=None, complete=False):
    """One sentence. `cues` gives a pair's features, as in {"ab": "then"}."""
    return Document(
        labelled,
        {
            name: Node(Kind.EVENT, n, 0, lemma)
            for n, (name, lemma) in enumerate(zip(nodes, lemmas or nodes, strict=True))
        },
        lambda pair: hash_features((cues or {}).get("".join(pair), "").split()),
        links(labelled),
        complete=complete,
    )


def labels_of(model, doc, *pairs):
    return [link.relation for link in model.label(doc, [tuple(pair) for pair in pairs])]
