"""The pairs worth scoring: each mention's nearest neighbours, among its own kind and among all."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from newsline.coref.events.arrays import Floats, Indices, unit_rows
from newsline.coref.events.table import MentionTable

NEIGHBOURS = 8
CELL = 1024  # a larger block is halved until its parts can be compared in full


def search_keys(table: MentionTable) -> Floats:
    context = unit_rows(table.label_meaning + table.argument_meaning + table.sentence_meaning[table.sentence])
    return unit_rows(np.hstack([0.6 * table.trigger_meaning, 0.7 * table.vector, context]))


def propose(table: MentionTable, keys: Floats, rows: Indices) -> Indices:
    """Distinct pairs of the rows, the smaller first. `keys` has a vector for each of them."""
    blocks: dict[int | str, list[int]] = defaultdict(list)
    for place, row in enumerate(rows.tolist()):
        kind = table.kinds[row]
        names: Sequence[int | str] = kind.families or [kind.stem]
        for name in names:
            blocks[name].append(place)
    searched = [np.flatnonzero(~table.is_speech[rows]), *map(np.array, blocks.values())]
    found = [_neighbours(keys, cell) for block in searched if len(block) > 1 for cell in _cells(keys, block)]
    return distinct_pairs(rows[np.vstack([np.zeros((0, 2), np.intp), *found])])


def distinct_pairs(pairs: Indices) -> Indices:
    low, high = pairs.min(axis=1), pairs.max(axis=1)
    packed = np.unique((low << 32 | high)[low != high])
    return np.column_stack([packed >> 32, packed & 0xFFFFFFFF])


def _cells(keys: Floats, block: Indices) -> Iterator[Indices]:
    """Cut across the direction in which the block's keys vary most."""
    if len(block) <= CELL:
        yield block
        return
    sample = keys[block[:: len(block) // 512]]
    sample = sample - sample.mean(axis=0)
    direction = sample[:1]
    for _ in range(6):
        direction = unit_rows(direction @ sample.T @ sample)
    along = keys[block] @ direction[0]
    # Cutting midway between the two ends' means tends to fall in a gap; the clip keeps the parts balanced.
    below = int(np.clip((along < along.mean()).sum(), len(block) // 4, 3 * len(block) // 4))
    for part in np.split(block[np.argsort(along, kind="stable")], [below]):
        yield from _cells(keys, part)


def _neighbours(keys: Floats, cell: Indices) -> Indices:
    count = min(NEIGHBOURS + 1, len(cell))  # a mention is its own nearest
    own = keys[cell]
    nearest = np.argpartition(own @ own.T, -count, axis=1)[:, -count:]
    return np.column_stack([np.repeat(cell, count), cell[nearest.ravel()]])
