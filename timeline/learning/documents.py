"""An article as the learners see it: events and times, the features of any two, and labelled links."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from newsline.timeline.learning.closure import Closure
from newsline.timeline.learning.labels import Labels
from newsline.timeline.learning.roles import Cast
from newsline.timeline.links import Link, Pair, Scores
from newsline.timeline.order.algebra import VAGUE, converse

Features = NDArray[np.uint32]  # the hashes of their names, so a model holds none of its articles' words
MOST_NEIGHBOURS = 40  # a list with no full stops would otherwise pair everything with everything


class Kind(IntEnum):
    EVENT = 0
    TIME = 1
    CREATION = 2


class Node(NamedTuple):
    kind: Kind
    offset: int
    sentence: int
    lemma: str


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    nodes: Mapping[str, Node]
    features: Callable[[Pair], Features]  # of a pair in its standard order
    links: Sequence[Link] = ()  # several on one pair make a soft label
    known: Sequence[Link] = ()  # what holds whatever the labels, such as the calendar
    complete: bool = False  # whether its links, `VAGUE` among them, are all there is to say
    advice: Callable[[Sequence[Pair]], Scores] | None = None  # another model's shares, to start from
    cast: Callable[[str], Cast] = lambda _: {}  # of an event
    implied: frozenset[Pair] = frozenset()  # whose links no labeller chose to make, such as those of closure

    def standard(self, pair: Pair) -> Pair:
        """Events come before times and the creation time last; otherwise the order is the text's."""
        first, second = sorted(pair, key=lambda name: (self.nodes[name], name))
        return first, second

    def is_near(self, pair: Pair) -> bool:
        one, other = self.nodes[pair[0]], self.nodes[pair[1]]
        return Kind.CREATION in (one.kind, other.kind) or abs(one.sentence - other.sentence) <= 1

    def is_of_events(self, pair: Pair) -> bool:
        return all(end in self.nodes and self.nodes[end].kind is Kind.EVENT for end in pair)

    def candidates(self) -> list[Pair]:
        """Everything with the creation time, and with what stands in the same or the next sentence."""
        created = [name for name, node in self.nodes.items() if node.kind is Kind.CREATION]
        told = sorted(self.nodes.keys() - created, key=lambda name: (self.nodes[name].offset, name))
        pairs = (
            (name, other)
            for place, name in enumerate(told, 1)
            for other in (*told[place : place + MOST_NEIGHBOURS], *created)
        )
        return [self.standard(pair) for pair in pairs if self.is_near(pair)]

    def standard_links(self, labels: Labels) -> list[Link]:
        """Folded and in standard order. A link to itself, or to something with no place, is left out."""
        found = []
        for link in self.links:
            if link.source != link.target and link.source in self.nodes and link.target in self.nodes:
                pair, label = self.standard(link.pair), labels.fold(link.relation)
                found.append(Link(*pair, label if pair == link.pair else converse(label), link.confidence))
        return found

    def votes(self, labels: Labels) -> Scores:
        """The confidence behind each label of each pair."""
        votes: Scores = defaultdict(lambda: defaultdict(float))
        for link in self.standard_links(labels):
            if link.confidence > 0:
                votes[link.pair][link.relation] += link.confidence
        return votes

    def targets(self, labels: Labels) -> Scores:
        """One entry a pair, however often and in whichever direction it is linked."""
        return {
            pair: {label: weight / sum(weights.values()) for label, weight in weights.items()}
            for pair, weights in self.votes(labels).items()
        }

    def pairs(self) -> list[Pair]:
        """Those that it links."""
        return list(self.targets(Labels.TIMEML))

    def known_in(self, labels: Labels) -> list[Link]:
        return [link for link in self.known if link.relation in labels.algebra]

    def closure(self, labels: Labels) -> Closure:
        """Its surest links go first, so those that it refuses are the doubtful and the late."""
        links = sorted(self.standard_links(labels), key=lambda link: -link.confidence)
        return Closure((link for link in links if link.relation != VAGUE), labels.algebra)


def hash_features(names: Iterable[str]) -> Features:
    return np.array(sorted({crc32(name.encode()) for name in names}), np.uint32)


def completed(document: Document) -> Document:
    """For a fully labelled article: a near pair with no link has the label that follows, or else is vague."""
    linked, closure = set(document.pairs()), document.closure(Labels.TIMEML)
    for link in document.known:
        closure.add(link)
    rest = [Link(*pair, closure.relation(*pair)) for pair in document.candidates() if pair not in linked]
    return replace(document, links=[*document.links, *rest], complete=True)


def closed(document: Document, labels: Labels) -> Document:
    """With the links that follow from its own, in the place of any `VAGUE` that they settle."""
    closure, links = document.closure(labels), document.standard_links(labels)
    definite = {link.pair for link in links if link.relation != VAGUE}
    pairs = document.candidates()
    implied = {
        pair: label for pair in pairs if pair not in definite and (label := closure.relation(*pair)) != VAGUE
    }
    kept = [link for link in links if link.pair not in implied]
    return replace(document, links=[*kept, *(Link(*pair, label) for pair, label in implied.items())])


def closed_apart(document: Document, labels: Labels) -> Document:
    """Closed, and knowing which pairs that added."""
    whole = closed(document, labels)
    return replace(whole, implied=document.implied | (set(whole.pairs()) - set(document.pairs())))
