"""Cross-validation, by document or by single link."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from newsline.timeline.errors import NewslineError
from newsline.timeline.learning.documents import Document
from newsline.timeline.learning.labels import Labels

Fold = tuple[list[Document], list[Document]]  # to train on, and to test on


def folds_by_document(documents: Sequence[Document], count: int, seed: int = 0) -> Iterator[Fold]:
    if not 2 <= count <= len(documents):
        raise NewslineError(
            f"Cannot split {len(documents)} articles into {count} folds: take 2 to one an article."
        )
    homes = list(zip(documents, np.random.default_rng(seed).permutation(len(documents)) % count, strict=True))
    for fold in range(count):
        yield [d for d, home in homes if home != fold], [d for d, home in homes if home == fold]


def folds_by_instance(documents: Sequence[Document], count: int, seed: int = 0) -> Iterator[Fold]:
    """An article is on both sides, which flatters a model. A pair never is, in either direction."""
    pairs = [(number, pair) for number, document in enumerate(documents) for pair in document.pairs()]
    if not 2 <= count <= len(pairs):
        raise NewslineError(f"Cannot split {len(pairs)} links into {count} folds: take 2 to one a link.")
    homes = dict(
        zip(pairs, (np.random.default_rng(seed).permutation(len(pairs)) % count).tolist(), strict=True)
    )

    def side(fold: int, is_held: bool) -> list[Document]:
        return [
            replace(
                d,
                links=[
                    x for x in d.standard_links(Labels.TIMEML) if (homes.get((n, x.pair)) == fold) == is_held
                ],
            )
            for n, d in enumerate(documents)
        ]

    for fold in range(count):
        yield side(fold, False), side(fold, True)
