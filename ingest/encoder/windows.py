"""Words as the encoder takes them: subword pieces, in windows of whole sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

WINDOW_PIECES = 256
MAX_PIECES_A_WORD = 5
PLAIN_QUOTES = str.maketrans("“”‘’", "\"\"''")
SENTENCE_GAPS = np.array([1, 2, 3, 5, 9, 17])
WORD_GAPS = np.array([2, 3, 4, 6, 9, 14, 22])
DISTANCES = 2 * (len(SENTENCE_GAPS) + len(WORD_GAPS) + 1)

Indices = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Window:
    pieces: Indices
    shapes: Indices  # letter case, which an uncased vocabulary loses
    firsts: Indices  # the position of each word's first piece
    sentences: Indices  # the sentence of each word


def shape(word: str) -> int:
    if word[0].isupper():
        return 2 if len(word) > 1 and word.isupper() else 1
    return 0


class Windower:
    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self._tokenizer = tokenizer
        self._opening, self._closing = tokenizer.encode("").ids
        self._pieces = lru_cache(100_000)(self._split)

    def _split(self, word: str) -> list[int]:
        plain = '"' if word in ("``", "''") else word.translate(PLAIN_QUOTES)
        pieces: list[int] = self._tokenizer.encode(f" {plain}", add_special_tokens=False).ids
        return pieces[:MAX_PIECES_A_WORD] or self._split("-")

    def windows(self, sentences: Sequence[Sequence[str]], size: int = WINDOW_PIECES) -> list[Window]:
        """Windows of even length, so that no sentence is left with next to no context."""
        lengths = [sum(len(self._pieces(word)) for word in sentence) for sentence in sentences]
        total = sum(lengths)
        target = total / -(-total // size) if total else 0
        windows = []
        first = filled = 0
        for number, length in enumerate(lengths):
            if filled and filled + length / 2 > target:
                windows.append(self._window(sentences, range(first, number)))
                first, filled = number, 0
            filled += length
        if filled:
            windows.append(self._window(sentences, range(first, len(sentences))))
        return windows

    def _window(self, sentences: Sequence[Sequence[str]], numbers: range) -> Window:
        pieces, shapes, firsts, sentence_of = [self._opening], [0], [], []
        for number in numbers:
            for word in sentences[number]:
                split = self._pieces(word)
                firsts.append(len(pieces))
                sentence_of.append(number)
                pieces += split
                shapes += [shape(word)] + [3] * (len(split) - 1)
        columns = ([*pieces, self._closing], [*shapes, 0], firsts, sentence_of)
        return Window(*(np.array(column, dtype=np.int64) for column in columns))


def distances(windows: Sequence[Window], left: Indices, right: Indices) -> Indices:
    """How far apart each pair of words is, and whether one window holds both, as one category."""
    sentence = np.concatenate([window.sentences for window in windows])
    window_of = np.repeat(np.arange(len(windows)), [len(window.firsts) for window in windows])
    gap = np.where(
        sentence[left] == sentence[right],
        np.digitize(right - left, WORD_GAPS),
        len(WORD_GAPS) + np.digitize(sentence[right] - sentence[left], SENTENCE_GAPS),
    )
    categories: Indices = (2 * gap + (window_of[left] == window_of[right])).astype(np.int64)
    return categories
