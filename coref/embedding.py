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


def embed(texts: Sequence[str]) -> NDArray[np.float32]:
    """One row of unit length for each text, whatever it is batched with. An empty text gives zeros."""
    if not texts:
        return np.zeros((0, DIMENSIONS), np.float32)
    vectors = _model().encode(
        list(texts), batch_size=2048, normalize_embeddings=True, show_progress_bar=False
    )
    return np.asarray(vectors, np.float32)


@cache
def _model() -> "SentenceTransformer":
    from sentence_transformers import SentenceTransformer

    # The weights are stored at half precision, which a CPU adds up slowly.
    return SentenceTransformer(str(MODEL), device="cpu", local_files_only=True).float()
