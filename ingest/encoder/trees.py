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
    """The best tree with one root. Roots are tried in order of the most that their trees could score.

    Stanza's own way to one root contracts the whole sentence, a word at a time, and is ten times slower.
    """
    words = np.arange(len(arcs))
    scores = arcs.astype(np.float64)
    attached = np.where(words == words[:, None], -np.inf, scores).max(1)
    bounds = attached.sum() - attached + scores.diagonal()
    best, best_score = words, -np.inf
    for root in np.argsort(-bounds, kind="stable").tolist():
        if bounds[root] <= best_score:
            break
        heads = _tree_under(root, scores)
        if (score := scores[words, heads].sum()) > best_score:
            best, best_score = heads, score
    return best


def _tree_under(root: int, scores: NDArray[np.float64]) -> NDArray[np.intp]:
    from stanza.models.common.chuliu_edmonds import chuliu_edmonds

    order = np.roll(np.arange(len(scores)), -root)  # Stanza takes the first word for the root
    heads: NDArray[np.intp] = np.roll(order[chuliu_edmonds(scores[np.ix_(order, order)])], root)
    return heads
