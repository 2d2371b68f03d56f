"""Where words and sentences end, from a Stanza tokenizer trained for news.

Stanza's own pipeline builds several Python objects a character and pads every paragraph to the longest.
Feeding its model rows of one length from numpy gives the same cuts several times as fast.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

TOKENIZER_FILE = Path(__file__).parent / "models" / "tokenizer.pt"
INSIDE, WORD_END, SENTENCE_END = 0, 1, 2
ROW, MARGIN = 96, 16  # characters decided in a row, and the context on each side of them
ROWS_AT_ONCE = 64  # more no longer fit in the cache, and a long article is slower by half


@cache
def _tokenizer() -> Any:
    from stanza.models.tokenization.trainer import Trainer

    return Trainer(model_file=str(TOKENIZER_FILE), device="cpu")


@cache
def _character(character: str) -> tuple[int, ...]:
    """Its id and Stanza's features of it, then room for the two that mark a paragraph's end and start."""
    from stanza.models.tokenization.data import PER_CHAR_FEAT_FUNCS

    features = (PER_CHAR_FEAT_FUNCS[name](character) for name in _tokenizer().args["feat_funcs"][:-2])
    return _tokenizer().vocab.unit2id(character), *features, 0, 0


def boundaries(text: str, paragraph_ends: Sequence[int]) -> NDArray[np.intp]:
    """INSIDE, WORD_END or SENTENCE_END for each character of paragraphs joined by single spaces."""
    import torch

    rows = -(-len(text) // ROW)
    padded = " " * MARGIN + text.ljust(rows * ROW + MARGIN)
    codes, positions = np.unique(
        np.frombuffer(padded.encode("utf-32-le", "replace"), np.uint32), return_inverse=True
    )
    columns = np.array([_character(chr(code)) for code in codes.tolist()], np.float32)[positions]
    ends = MARGIN + np.array(paragraph_ends)
    columns[ends - 1, -2] = columns[[MARGIN, *(ends[:-1] + 1)], -1] = 1
    windows = sliding_window_view(columns, ROW + 2 * MARGIN, axis=0)[::ROW].transpose(0, 2, 1)
    decided = []
    for first in range(0, rows, ROWS_AT_ONCE):
        batch = torch.tensor(windows[first : first + ROWS_AT_ONCE])
        with torch.inference_mode():
            scores = _tokenizer().predict(
                (batch[..., 0].long(), None, batch[..., 1:], [range(batch.shape[1])] * len(batch))
            )
        decided.append(scores[:, MARGIN:-MARGIN].argmax(2).ravel())
    labels = np.concatenate(decided)[: len(text)]
    labels[ends - MARGIN - 1] = SENTENCE_END
    return labels
