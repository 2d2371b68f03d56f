"""Average-link clustering under cannot-link constraints, in rounds, so that pairs are scored in batches."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from newsline.coref.events.arrays import Floats, Indices, unit_rows
from newsline.coref.events.candidates import distinct_pairs, propose, search_keys
from newsline.coref.events.comparisons.pairs import Pairs
from newsline.coref.events.constraints import dates_forbid, told_apart
from newsline.coref.events.scoring import THRESHOLD, PairModel
from newsline.coref.events.table import MentionTable

SAMPLE = 8  # mentions that stand for a cluster
BAND = 0.1  # a round takes the merges that are this close to the best one
SEARCHES = 3
# One misread "after" must not cut a much-reported event in two, so it binds only clusters up to this size.
MENTIONS_PER_CANNOT_LINK = 4
RENOWN, WIDELY_TOLD = 1.5, 8  # log-odds for each unit of crowding, in full from this many mentions
NEAR_MISS = 0.35
HOPELESS = 0.2  # two clusters below this are forgotten


class Linkage(NamedTuple):
    """How two clusters stand to each other."""

    mean: float
    left: int  # the rows of their likeliest pair
    right: int
    renown: float  # log-odds added because both clusters are widely reported
    veto: str | None


class Clustering:
    """A cluster goes by the row of one of its mentions."""

    def __init__(self, table: MentionTable, rows: Indices, model: PairModel) -> None:
        self.table, self.model, self.rows = table, model, rows
        self.cluster = np.arange(len(table))
        self.members = {row: [row] for row in rows.tolist()}
        self.merges: list[Linkage] = []
        self._samples = dict(self.members)
        self._is_dated = table.dates.stated.is_closed
        self._told_apart = told_apart(table)
        self._open: dict[tuple[int, int], Linkage] = {}
        self._scored = np.array([-1], np.intp)
        self._scores = np.zeros(1, np.float32)

    def run(self) -> None:
        """Mentions with many near twins find only those, so whole clusters search again for neighbours."""
        keys = search_keys(self.table)
        pairs = propose(self.table, keys[self.rows], self.rows)
        self._assess(pairs[expit(self._log_odds(*pairs.T)) >= NEAR_MISS])
        for search in range(SEARCHES):
            merged = len(self.merges)
            while self._merge_best():
                pass
            if len(self.merges) == merged or search == SEARCHES - 1:
                return
            grown = [name for name, members in self.members.items() if len(members) > 1]
            centres = unit_rows(np.array([keys[self.members[name]].sum(axis=0) for name in grown]))
            pairs = propose(self.table, centres, np.array(grown))
            self._assess(pairs[(expit(self._log_odds(*pairs.T)) >= HOPELESS) | (self._renown(pairs) > 0)])

    def near_misses(self) -> list[Linkage]:
        """The likeliest first."""
        close = [each for each in self._open.values() if each.mean >= NEAR_MISS]
        return sorted(close, key=lambda each: (-each.mean, each.left, each.right))

    def _merge_best(self) -> bool:
        allowed = [
            (-linkage.mean, pair)
            for pair, linkage in self._open.items()
            if linkage.mean >= THRESHOLD and not linkage.veto
        ]
        if not allowed:
            return False
        allowed.sort()
        touched: set[int] = set()
        for score, pair in allowed:
            if score > allowed[0][0] + BAND:
                break
            if touched.isdisjoint(pair):
                touched.update(pair)
                self.merges.append(self._open[pair])
                self._join(*pair)
        stale = [pair for pair in self._open if not touched.isdisjoint(pair)]
        for pair in stale:
            del self._open[pair]
        self._assess(distinct_pairs(self.cluster[np.array(stale)]))
        return True

    def _join(self, kept: int, absorbed: int) -> None:
        if len(self.members[kept]) < len(self.members[absorbed]):
            kept, absorbed = absorbed, kept
        self.cluster[self.members[absorbed]] = kept
        members = self.members[kept] = sorted(self.members[kept] + self.members.pop(absorbed))
        dated = _spread([row for row in members if self._is_dated[row]], SAMPLE // 2)
        self._samples[kept] = dated + _spread(
            [row for row in members if row not in dated], SAMPLE - len(dated)
        )

    def _assess(self, pairs: Indices) -> None:
        """Work out the linkage of each pair of clusters from a sample of their mentions."""
        names = [(first, second) for first, second in pairs.tolist()]
        if not names:
            return
        samples = [(self._samples[first], self._samples[second]) for first, second in names]
        left = np.fromiter((row for ours, theirs in samples for row in ours for _ in theirs), np.intp)
        right = np.fromiter(chain.from_iterable(theirs * len(ours) for ours, theirs in samples), np.intp)
        counts = np.array([len(ours) * len(theirs) for ours, theirs in samples])
        starts = np.cumsum(counts) - counts
        renown = self._renown(pairs)
        probabilities = expit(self._log_odds(left, right) + np.repeat(renown, counts))
        means = np.add.reduceat(probabilities, starts) / counts
        best = np.lexsort((-probabilities, np.repeat(starts, counts)))[starts]
        vetoes = self._vetoes(names, left, right, starts, counts)
        linkages = map(
            Linkage, means.tolist(), left[best].tolist(), right[best].tolist(), renown.tolist(), vetoes
        )
        self._open.update(
            (name, each) for name, each in zip(names, linkages, strict=True) if each.mean >= HOPELESS
        )

    def _renown(self, pairs: Indices) -> Floats:
        """A crowded story has many passing mentions but few much-told events, so between two of those the
        crowd is no reason for doubt. Of a kind that recurs, such as a win, there may still be several."""
        sizes = np.bincount(self.cluster, minlength=len(self.table))
        smaller = np.minimum(sizes[pairs].min(axis=1), WIDELY_TOLD)
        fits = Pairs(self.table, *pairs.T).may_be_main_event
        return np.asarray(
            RENOWN * self.table.crowd * fits * np.log(smaller) / np.log(WIDELY_TOLD), np.float32
        )

    def _vetoes(
        self, names: list[tuple[int, int]], left: Indices, right: Indices, starts: Indices, counts: Indices
    ) -> Iterator[str | None]:
        """The dates forbid a merge if they forbid most of its dated pairs, or a third of all its pairs."""
        forbidden, dated = dates_forbid(self.table, left, right), self._is_dated[left] & self._is_dated[right]
        against, dated_against, all_dated = (
            np.add.reduceat(flags.astype(np.intp), starts) for flags in (forbidden, forbidden & dated, dated)
        )
        by_dates = (2 * dated_against > all_dated) | (3 * against >= counts)
        ordered = Counter(map(tuple, np.sort(self.cluster[self._told_apart], axis=1).tolist()))
        for pair, is_forbidden in zip(names, by_dates.tolist(), strict=True):
            if is_forbidden:
                yield "Their dates cannot both be those of one event."
            elif pair in ordered and ordered[pair] * MENTIONS_PER_CANNOT_LINK >= min(
                len(self.members[name]) for name in pair
            ):
                yield "An article puts one before the other."
            else:
                yield None

    def _log_odds(self, left: Indices, right: Indices) -> Floats:
        """Each pair is scored once and remembered."""
        packed = np.minimum(left, right) << 32 | np.maximum(left, right)
        wanted = np.unique(packed)
        places = np.searchsorted(self._scored, wanted)
        is_new = self._scored[np.minimum(places, len(self._scored) - 1)] != wanted
        new = wanted[is_new]
        scores = self.model.log_odds(self.table, new >> 32, new & 0xFFFFFFFF)
        self._scored = np.insert(self._scored, places[is_new], new)
        self._scores = np.insert(self._scores, places[is_new], scores)
        return np.asarray(self._scores[np.searchsorted(self._scored, packed)])


def _spread(rows: list[int], count: int) -> list[int]:
    return rows if len(rows) <= count else [rows[n * len(rows) // count] for n in range(count)]
