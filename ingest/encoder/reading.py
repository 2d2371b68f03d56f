"""One pass of the encoder over a text, and what its heads make of it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from newsline.ingest.encoder.graphs import Graphs, shipped_graphs
from newsline.ingest.encoder.labels import PAIR_HEADS, WORD_HEADS
from newsline.ingest.encoder.trees import best_tree, lemma
from newsline.ingest.encoder.windows import Window, distances
from newsline.ingest.tokens import tokenize
from newsline.timeline.spans import Span
from newsline.timeline.words import Word

Floats = NDArray[np.float32]
PAIRS_AT_ONCE = 4096  # bounds the memory that a long article takes
TEMPERATURES = {"start": 1.25}  # fitted on the development articles, so that 80% means 80%


@dataclass(frozen=True, slots=True)
class Reading:
    text: str
    words: list[Word]
    sentences: list[list[Word]]
    shares: dict[str, Floats]  # for each head of WORD_HEADS, a row of probabilities a word
    mention_vectors: Floats
    vectors: Floats
    windows: list[Window]
    graphs: Graphs

    def word_at(self, offset: int) -> Word:
        """The word that holds a character, or else the next one."""
        return self.words[
            min(bisect_right(self.words, offset, key=lambda word: word.span.end), len(self.words) - 1)
        ]

    def words_in(self, span: Span) -> list[Word]:
        nearby = self.words[self.word_at(span.start).index : self.word_at(span.end - 1).index + 1]
        return [word for word in nearby if word.span.overlaps(span)] or nearby

    def share(self, head: str, word: Word, label: str) -> float:
        return float(self.shares[head][word.index, WORD_HEADS[head].index(label)])

    def spans(self, head: str) -> list[tuple[Span, str]]:
        """The stretches that a B-I-O head marks, each with its kind."""
        found: list[tuple[Span, str]] = []
        tags = self.shares[head].argmax(1)
        for index in np.flatnonzero(tags).tolist():
            word, (edge, _, kind) = self.words[index], WORD_HEADS[head][tags[index]].partition("-")
            if edge == "I" and found and word is not self.sentences[word.sentence][0] and tags[index - 1]:
                opening, kind = found.pop()
                found.append((Span(opening.start, word.span.end), kind))
            else:
                found.append((word.span, kind))
        return found

    def score_pairs(self, pairs: Sequence[tuple[int, int]]) -> dict[str, Floats]:
        """For each head of PAIR_HEADS, a row of probabilities for each pair of word indices in text order."""
        if not pairs:
            return {head: np.zeros((0, len(labels)), np.float32) for head, labels in PAIR_HEADS.items()}
        ends = np.array(pairs, dtype=np.int64).T
        gaps = distances(self.windows, *ends)
        scores = []
        for first in range(0, len(pairs), PAIRS_AT_ONCE):
            batch = slice(first, first + PAIRS_AT_ONCE)
            used, renumbered = np.unique(ends[:, batch], return_inverse=True)
            left, right = renumbered.reshape(2, -1).astype(np.int64)
            inputs = {"words": self.vectors[used], "left": left, "right": right, "distances": gaps[batch]}
            scores += self.graphs.pairs.run(None, inputs)
        return _probabilities(np.concatenate(scores), PAIR_HEADS)


def _probabilities(scores: Floats, heads: dict[str, tuple[str, ...]]) -> dict[str, Floats]:
    edges = list(accumulate(map(len, heads.values())))[:-1]
    odds = {
        head: np.exp((part - part.max(1, keepdims=True)) / TEMPERATURES.get(head, 1))
        for head, part in zip(heads, np.split(scores, edges, axis=1), strict=True)
    }
    return {head: part / part.sum(1, keepdims=True) for head, part in odds.items()}


def read(text: str, tokens: Sequence[Sequence[Span]] | None = None, graphs: Graphs | None = None) -> Reading:
    """Windows go through one at a time: in int8, a batch would make each depend on its companions."""
    graphs = graphs or shipped_graphs()
    tokens = tokenize(text) if tokens is None else tokens
    windows = graphs.windower.windows([[span.of(text) for span in sentence] for sentence in tokens])
    tree: list[tuple[int | None, str]] = []
    passes = []
    for window in windows:
        inputs = {name: getattr(window, name) for name in ("pieces", "shapes", "firsts", "sentences")}
        vectors, tags, arcs, deprels, mentions = graphs.words.run(None, inputs)
        passes.append((vectors, tags, mentions))
        _, firsts, counts = np.unique(window.sentences, return_index=True, return_counts=True)
        for inside in map(slice, firsts, firsts + counts):
            tree += best_tree(arcs[inside, inside], deprels[inside])
    if not passes:
        nothing = np.zeros((0, sum(map(len, WORD_HEADS.values()))), np.float32)
        passes.append((nothing, nothing, nothing))
    vectors, tags, mentions = map(np.concatenate, zip(*passes, strict=True))
    shares = _probabilities(tags, WORD_HEADS)
    sentences = _words(text, tokens, shares, tree)
    words = [word for sentence in sentences for word in sentence]
    return Reading(text, words, sentences, shares, mentions, vectors, windows, graphs)


def _words(
    text: str, tokens: Sequence[Sequence[Span]], shares: dict[str, Floats], tree: list[tuple[int | None, str]]
) -> list[list[Word]]:
    upos, xpos, entity = (
        [WORD_HEADS[head][best] for best in shares[head].argmax(1).tolist()]
        for head in ("upos", "xpos", "entity")
    )
    sentences = []
    first = 0
    for number, spans in enumerate(tokens):
        words = [
            Word(
                n,
                number,
                span,
                form := span.of(text),
                lemma(form, xpos[n]),
                upos[n],
                xpos[n],
                tree[n][1],
                entity[n],
            )
            for n, span in enumerate(spans, first)
        ]
        for word in words:
            if (head := tree[word.index][0]) is not None:
                word.head = words[head]
                words[head].children.append(word)
        sentences.append(words)
        first += len(words)
    return sentences
