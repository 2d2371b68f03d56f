"""One shape for every corpus: sentences of words, with whichever labels the corpus has."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial

import numpy as np
from numpy.typing import NDArray

from newsline.ingest.encoder.labels import INVERSE, PAIR_HEADS, WORD_HEADS
from newsline.timeline.days import DayRange

Target = int | NDArray[np.float16]  # a label's index, or a teacher's distribution


@dataclass(slots=True)
class Example:
    """Words are numbered through the whole example."""

    sentences: list[list[str]]
    words: dict[str, dict[int, Target]] = field(default_factory=partial(defaultdict, dict))
    pairs: dict[str, dict[tuple[int, int], Target]] = field(default_factory=partial(defaultdict, dict))
    arcs: dict[int, tuple[int, int]] = field(default_factory=dict)  # head and relation
    chains: dict[int, str] = field(default_factory=dict)  # the event that a trigger mentions
    vectors: dict[int, Target] = field(default_factory=dict)  # of mentions, to be kept as they are
    states: dict[int, Target] = field(default_factory=dict)  # the same of words, under the heads

    @property
    def length(self) -> int:
        return sum(map(len, self.sentences))

    def sentence_numbers(self) -> list[int]:
        return [number for number, sentence in enumerate(self.sentences) for _ in sentence]

    def tag(self, head: str, word: int, label: str) -> None:
        self.words[head][word] = WORD_HEADS[head].index(label)

    def tag_outside(self, head: str, words: Iterable[int]) -> None:
        for word in words:
            self.tag(head, word, "O")

    def tag_span(self, head: str, words: Sequence[int], kind: str) -> None:
        for word in words:
            self.tag(head, word, f"{'B' if word == words[0] else 'I'}-{kind}")

    def relate(self, head: str, first: int, second: int, label: str) -> None:
        if first > second:
            first, second, label = second, first, INVERSE.get(label, label)
        if first != second:
            self.pairs[head][first, second] = PAIR_HEADS[head].index(label)

    def excerpt(self, first: int, last: int) -> "Example":
        """Sentences `first` up to `last`, with the labels that lie wholly inside."""
        shift = sum(map(len, self.sentences[:first]))
        part = Example(self.sentences[first:last])
        kept = range(shift, shift + part.length)
        for head, tags in self.words.items():
            part.words[head] = {word - shift: tags[word] for word in kept if word in tags}
        for head, pairs in self.pairs.items():
            part.pairs[head] = {
                (a - shift, b - shift): label for (a, b), label in pairs.items() if a in kept and b in kept
            }
        part.arcs = {w - shift: (self.arcs[w][0] - shift, self.arcs[w][1]) for w in kept if w in self.arcs}
        part.chains = {word - shift: chain for word, chain in self.chains.items() if word in kept}
        part.vectors = {word - shift: vector for word, vector in self.vectors.items() if word in kept}
        part.states = {word - shift: self.states[word] for word in kept if word in self.states}
        return part


def day_label(start: DayRange, published: date) -> str:
    if start.day == published:
        return "same"
    if start.latest and start.latest <= published:
        return "earlier"
    return "later" if start.earliest and start.earliest >= published else "unknown"
