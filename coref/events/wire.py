"""The mentions that copies of one wire text have in common."""

from collections.abc import Iterator
from difflib import SequenceMatcher

import numpy as np

from newsline.coref.events.arrays import overlap
from newsline.coref.events.table import MentionTable

SAME_WORDING = 0.6


def copied_rows(table: MentionTable) -> dict[int, int]:
    """For each mention that repeats one of an earlier copy, the row of that one."""
    references: dict[str, int] = {}
    pairs: list[tuple[int, int]] = []
    for number in sorted(range(len(table.reports)), key=lambda n: table.reports[n].copy_of is not None):
        reference = references.setdefault(table.reports[number].origin, number)
        if reference != number:
            pairs += _aligned(table, number, reference)
    if not pairs:
        return {}
    copies, originals = np.array(pairs).T
    wording = overlap(table.sentence_words, table.sentence[copies], table.sentence[originals])
    nearby = overlap(table.nearby_words, copies, originals)
    return dict(
        pair for pair, same in zip(pairs, np.maximum(wording, nearby) >= SAME_WORDING, strict=True) if same
    )


def _aligned(table: MentionTable, copy: int, original: int) -> Iterator[tuple[int, int]]:
    ours, theirs = (
        table.lemma[table.first_rows[number] :][: len(table.reports[number].analysis.mentions)].tolist()
        for number in (copy, original)
    )
    for left, right, size in SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks():
        for step in range(size):
            yield table.first_rows[copy] + left + step, table.first_rows[original] + right + step
