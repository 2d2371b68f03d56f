"""Sweeps over a directed graph that is given as arrays of its edges' tails and heads."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

Numbers = NDArray[np.int64]
Mask = NDArray[np.bool_]


def columns(rows: Sequence[Sequence[int]], width: int) -> Numbers:
    flat = np.fromiter(chain.from_iterable(rows), np.int64, width * len(rows))
    return np.ascontiguousarray(flat.reshape(-1, width).T)


def components(size: int, tails: Numbers, heads: Numbers, connection: str) -> Numbers:
    """The number of each node's component, `strong` or `weak`."""
    graph = coo_array((np.ones(len(tails)), (tails, heads)), shape=(size, size))
    labels: Numbers = connected_components(graph, connection=connection)[1]
    return labels


def spread(values: Numbers, tails: Numbers, heads: Numbers) -> tuple[Numbers, Numbers]:
    """For each node, the greatest value of any node that leads to it, and the edge that brought it or -1."""
    values, via = values.copy(), np.full(len(values), -1)
    edges = np.arange(len(tails))
    while (rising := edges[values[tails[edges]] > values[heads[edges]]]).size:
        offers, takers = values[tails[rising]], heads[rising]
        np.maximum.at(values, takers, offers)
        best = offers == values[takers]
        via[takers[best]] = rising[best]
        changed = np.zeros(len(values), dtype=np.bool_)
        changed[takers] = True
        edges = np.flatnonzero(changed.take(tails))
    return values, via


class Neighbours(dict[int, list[tuple[int, int]]]):
    """For each node, the heads of its edges with the edges' names. A list is made when first asked for."""

    def __init__(self, size: int, tails: Numbers, heads: Numbers, names: Numbers) -> None:
        order = np.argsort(tails, kind="stable")
        self._heads, self._names = heads[order].tolist(), names[order].tolist()
        self._starts = np.searchsorted(tails[order], np.arange(size + 1)).tolist()

    def __missing__(self, node: int) -> list[tuple[int, int]]:
        edges = slice(self._starts[node], self._starts[node + 1])
        self[node] = list(zip(self._heads[edges], self._names[edges], strict=True))
        return self[node]
