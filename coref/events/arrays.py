"""Sets and vectors of many mentions, compared a batch of pairs at a time."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Indices = NDArray[np.intp]
Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Bags: TypeAlias = sparse.csr_array

ROWS_IN_CACHE = 256  # gathering more at once waits on memory
FEW_PAIRS = 2000  # up to so many, SciPy takes longer to set up its sparse arrays than numpy to do the work


def codes(values: Iterable[Hashable]) -> Indices:
    """Equal values get equal numbers, and None gets -1."""
    numbers: dict[Hashable, int] = {None: -1}
    return np.array([numbers.setdefault(value, len(numbers) - 1) for value in values], np.intp)


def sets(rows: Sequence[Iterable[int]], width: int) -> Bags:
    return bags([dict.fromkeys(row, 1.0) for row in rows], width)


def bags(rows: Sequence[Mapping[int, float]], width: int) -> Bags:
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    columns = np.fromiter((column for row in rows for column in row), np.int32)
    weights = np.fromiter((weight for row in rows for weight in row.values()), np.float32)
    matrix = sparse.csr_array((weights, columns, starts), shape=(len(rows), max(width, 1)))
    matrix.sort_indices()
    return matrix


def unit_bags(matrix: Bags, column_weights: Floats) -> Bags:
    scaled = matrix.copy()
    scaled.data *= column_weights[scaled.indices]
    lengths = np.sqrt((scaled * scaled).sum(axis=1))
    scaled.data /= np.repeat(lengths, sizes(scaled))
    return scaled


def unit_rows(matrix: Floats) -> Floats:
    lengths = np.linalg.norm(matrix, axis=1, keepdims=True)
    return np.asarray(matrix / np.maximum(lengths, 1e-6), np.float32)


def sizes(matrix: Bags) -> Indices:
    return np.asarray(np.diff(matrix.indptr), np.intp)


def overlap(matrix: Bags, left: Indices, right: Indices) -> Floats:
    """The dot products of pairs of rows."""
    if len(left) > FEW_PAIRS:
        return np.asarray((matrix[left] * matrix[right]).sum(axis=1), np.float32)
    (ours, our_places), (theirs, their_places) = _cells(matrix, left), _cells(matrix, right)
    shared, ours, theirs = np.intersect1d(ours, theirs, assume_unique=True, return_indices=True)
    products = matrix.data[our_places[ours]] * matrix.data[their_places[theirs]]
    return np.bincount(shared // matrix.shape[1], products, len(left)).astype(np.float32)


def _cells(matrix: Bags, rows: Indices) -> tuple[Indices, Indices]:
    """The filled cells of `matrix[rows]`, counted row by row, and their places in the matrix's data."""
    firsts = matrix.indptr[:-1][rows]  # so that row -1 is the last, as it is for SciPy
    counts = matrix.indptr[1:][rows] - firsts
    places = np.arange(counts.sum()) + np.repeat(firsts - np.cumsum(counts) + counts, counts)
    return np.repeat(np.arange(len(rows)), counts) * matrix.shape[1] + matrix.indices[places], places


def cosine(matrix: Floats, left: Indices, right: Indices) -> Floats:
    products = np.empty(len(left), np.float32)
    for start in range(0, len(left), ROWS_IN_CACHE):
        part = slice(start, start + ROWS_IN_CACHE)
        products[part] = np.einsum("ij,ij->i", matrix.take(left[part], 0), matrix.take(right[part], 0))
    return products


def holds(matrix: Bags, rows: Indices, columns: Indices) -> Flags:
    """Whether each row has its column; no row has column -1."""
    found = np.zeros(len(rows), np.bool_)
    if (asked := columns >= 0).any():
        found[asked] = matrix[rows[asked], columns[asked]] > 0
    return found
