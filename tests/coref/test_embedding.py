import numpy as np
from sentence_transformers import SentenceTransformer

from newsline.coref.embedding import MODEL, embed


def test_vectors_are_those_of_the_models_own_encode():
    texts = ["The ferry’s captain, 54, wasn't hurt.", "Café\u00a0fire\nin  São Tomé", "ferry", "", " "]
    theirs = SentenceTransformer(str(MODEL), device="cpu").float().encode(texts, normalize_embeddings=True)
    assert np.allclose(embed(texts), theirs, atol=1e-6)
