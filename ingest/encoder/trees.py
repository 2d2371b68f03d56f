"""From the encoder's arc scores and tags to words in a tree."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from newsline.ingest.encoder.labels import DEPRELS

INFLECTED = {"VBD": "VERB", "VBN": "VERB", "VBG": "VERB", "VBZ": "VERB", "VBP": "VERB", "NNS": "NOUN"}
CLITICS = {"'s": "be", "'re": "be", "'m": "be", "'ve": "have", "'d": "would", "'ll": "will", "n't": "not"}
STEMS_OF_NEGATION = {"wo": "will", "ca": "can"}
ROOT = DEPRELS.index("root")


@lru_cache(100_000)
def lemma(text: str, xpos: str) -> str:
    from lemminflect import getLemma

    form = text.lower().replace("’", "'")
    if form in CLITICS and xpos != "POS":
        return CLITICS[form]
    if xpos == "MD":
        return STEMS_OF_NEGATION.get(form, form)
    if xpos in INFLECTED and form.isalpha():
        return str(next(iter(getLemma(form, INFLECTED[xpos])), form))
    return form


def best_tree(arcs: NDArray[np.float32], deprels: NDArray[np.float32]) -> Iterator[tuple[int | None, str]]:
    """The head and relation of each word of one sentence. A word's arc to itself stands for the root."""
    heads = arcs.argmax(1)
    if not _is_tree(heads):
        heads = _spanning_tree(arcs)
    deprels = deprels.copy()
    deprels[:, ROOT] = -np.inf
    for word, (head, deprel) in enumerate(zip(heads.tolist(), deprels.argmax(1).tolist(), strict=True)):
        yield (None, "root") if head == word else (head, DEPRELS[deprel])


def _is_tree(heads: NDArray[np.intp]) -> bool:
    top = heads
    for _ in range(len(heads).bit_length()):
        top = top[top]
    return bool((top == top[0]).all() and heads[top[0]] == top[0])


def _spanning_tree(arcs: NDArray[np.float32]) -> NDArray[np.intp]:
    from stanza.models.common.chuliu_edmonds import chuliu_edmonds_one_root

    scores = np.zeros((len(arcs) + 1,) * 2)
    scores[1:, 1:] = arcs - arcs.max(1, keepdims=True)
    scores[1:, 0] = scores.diagonal()[1:]
    heads = chuliu_edmonds_one_root(scores)[1:] - 1
    return np.where(heads < 0, np.arange(len(arcs)), heads)
