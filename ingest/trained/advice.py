"""The encoder's view of a document's pairs, from which a learner starts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from newsline.ingest.encoder.labels import PAIR_HEADS, WORD_HEADS
from newsline.ingest.encoder.reading import Reading
from newsline.ingest.extraction.triggers import head_word
from newsline.timeline.learning.documents import Document, Kind
from newsline.timeline.learning.labels import Labels
from newsline.timeline.links import Pair, Scores
from newsline.timeline.order.algebra import VAGUE, converse
from newsline.timeline.spans import Span


def places(reading: Reading, events: Mapping[str, Span], times: Mapping[str, Span]) -> dict[str, int]:
    """The word at which the encoder's heads take each: an event's head word, and a time's last."""
    return {name: head_word(reading, span).index for name, span in events.items()} | {
        name: reading.word_at(span.end - 1).index for name, span in times.items()
    }


def with_advice(document: Document, reading: Reading, words: Mapping[str, int], labels: Labels) -> Document:
    return replace(document, advice=partial(_advice, document, reading, words, labels))


def _advice(
    document: Document, reading: Reading, words: Mapping[str, int], labels: Labels, pairs: Sequence[Pair]
) -> Scores:
    told = [pair for pair in pairs if document.nodes[pair[1]].kind is not Kind.CREATION]
    ends = [(words[one], words[other]) for one, other in told]
    heads = reading.score_pairs([(min(pair), max(pair)) for pair in ends])
    scores = {}
    for row, (pair, (left, right)) in enumerate(zip(told, ends, strict=True)):
        head = "start" if labels is Labels.STARTS and document.nodes[pair[1]].kind is Kind.EVENT else "link"
        names = PAIR_HEADS[head] if left <= right else tuple(map(converse, PAIR_HEADS[head]))
        scores[pair] = _folded(names, heads[head][row].tolist(), labels)
    for one, other in pairs:
        if (one, other) not in scores and document.nodes[one].kind is Kind.EVENT:
            shares = reading.shares["creation"][words[one]].tolist()
            scores[one, other] = _folded(WORD_HEADS["creation"], shares, labels)
    return scores


def _folded(names: Sequence[str], shares: Sequence[float], labels: Labels) -> dict[str, float]:
    """The orders sum to 1, so that they keep their odds where the head would hardly link the pair at all."""
    folded = dict.fromkeys([*labels.algebra, VAGUE], 0.0)
    for name, share in zip(names, shares, strict=True):
        folded[VAGUE if name == "none" else labels.fold(name)] += share
    ordered = sum(folded[label] for label in labels.algebra) or 1.0
    return {label: share / ordered for label, share in folded.items()}
