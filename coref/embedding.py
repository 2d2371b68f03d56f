"""Vectors for words and sentences, from a shipped static sentence-transformers model."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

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
    # The model's `encode` takes longer to sort the texts and gather the rows than to embed them.
    with torch.inference_mode():
        for first in range(0, len(texts), BATCH):
            means = _model()(_model().preprocess(list(texts[first : first + BATCH])))["sentence_embedding"]
            vectors[first : first + BATCH] = torch.nn.functional.normalize(means).numpy()
    return vectors


@cache
def _model() -> "SentenceTransformer":
    from sentence_transformers import SentenceTransformer

    # The weights are stored at half precision, which a CPU adds up slowly.
    return SentenceTransformer(str(MODEL), device="cpu", local_files_only=True).float()
