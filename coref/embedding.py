"""Vectors for words and sentences, from a shipped static sentence-transformers model."""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from sentence_transformers import SentenceTransformer

MODEL = Path(__file__).parent / "models" / "embedding"
DIMENSIONS = 144
BATCH = 2048  # texts


def embed(texts: Sequence[str]) -> NDArray[np.float32]:
    """One row of unit length for each text, whatever it is batched with. An empty text gives zeros."""
    import torch

    vectors = np.empty((len(texts), DIMENSIONS), np.float32)
    # The model's `encode` spends nearly all its time on cutting the same words into pieces again.
    with torch.inference_mode():
        for first in range(0, len(texts), BATCH):
            pieces, offsets = array("q"), []
            for text in texts[first : first + BATCH]:
                offsets.append(len(pieces))
                pieces.extend(chain.from_iterable(map(_pieces, text.split(" "))))
            inputs = {"input_ids": torch.from_numpy(np.array(pieces)), "offsets": torch.tensor(offsets)}
            means = _model()(inputs)["sentence_embedding"]
            vectors[first : first + BATCH] = torch.nn.functional.normalize(means).numpy()
    return vectors


@lru_cache(100_000)
def _pieces(word: str) -> tuple[int, ...]:
    return tuple(_tokenizer().encode(word, add_special_tokens=False).ids)


@cache
def _tokenizer() -> Any:
    return _model().tokenizer


@cache
def _model() -> "SentenceTransformer":
    from sentence_transformers import SentenceTransformer

    # The weights are stored at half precision, which a CPU adds up slowly.
    return SentenceTransformer(str(MODEL), device="cpu", local_files_only=True).float()
