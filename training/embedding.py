"""Distil all-MiniLM-L6-v2 into the static model in coref/models/embedding: one vector for each word piece.

Run as `python -m training.embedding`.
"""

from pathlib import Path

import click
import numpy as np
import torch
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import StaticEmbedding
from tokenizers import Tokenizer

from newsline.coref.embedding import DIMENSIONS, MODEL
from training.corpora import corpora_option, news_records

TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
SMOOTHING = 3e-4  # a piece with this share of running text counts half as much as a rare one


def piece_vectors(teacher: SentenceTransformer) -> NDArray[np.float32]:
    """What the teacher makes of each piece as a sentence of its own."""
    tokenizer = teacher.tokenizer
    rows = torch.tensor([[tokenizer.cls_token_id, n, tokenizer.sep_token_id] for n in range(len(tokenizer))])
    encoder = teacher.get_submodule("0.model")
    with torch.inference_mode():
        means = [encoder(batch).last_hidden_state.mean(1) for batch in rows.split(512)]
    return torch.nn.functional.normalize(torch.cat(means)).numpy()


def piece_shares(tokenizer: Tokenizer, texts: list[str]) -> NDArray[np.float64]:
    pieces = [n for text in tokenizer.encode_batch_fast(texts, add_special_tokens=False) for n in text.ids]
    return np.bincount(pieces, minlength=tokenizer.get_vocab_size()) / len(pieces)


@click.command()
@corpora_option
def main(corpora: Path) -> None:
    teacher = SentenceTransformer(TEACHER, device="cpu").eval()
    tokenizer = Tokenizer.from_str(teacher.tokenizer.backend_tokenizer.to_str())
    tokenizer.no_truncation()
    tokenizer.no_padding()
    news = news_records(corpora, "allsides")[::20] + news_records(corpora, "wikinews")
    shares = piece_shares(tokenizer, [record["text"] for record in news])
    weights = SMOOTHING / (SMOOTHING + shares)
    weights[tokenizer.token_to_id("[UNK]")] = 1e-3

    # The axes are those of news as it is weighted here, not of the vocabulary's many unused pieces.
    vectors = piece_vectors(teacher)
    mass = shares * weights
    centred = vectors - np.average(vectors, axis=0, weights=mass)
    _, axes = np.linalg.eigh((centred.T * np.sqrt(mass)) @ centred)
    reduced = centred @ axes[:, ::-1][:, :DIMENSIONS]
    reduced *= (weights / np.linalg.norm(reduced, axis=1))[:, None]

    static = StaticEmbedding(tokenizer, embedding_weights=reduced.astype(np.float16))
    SentenceTransformer(modules=[static], device="cpu").save(str(MODEL), create_model_card=False)


if __name__ == "__main__":
    main()
