"""Mentions that cannot report one event, whatever their score."""

from collections.abc import Iterator

import numpy as np

from newsline.coref.events.arrays import Flags, Indices, overlap
from newsline.coref.events.table import MentionTable

FAR_DAYS = 200  # between the dates of an event that can come round again, such as a yearly meeting
SURE_WITH_SIGNAL, SURE_WITHOUT = 0.8, 0.97


def dates_forbid(table: MentionTable, left: Indices, right: Indices) -> Flags:
    """In "the council met on Monday and set the quota", each year's meeting sets a quota of its own."""
    ours, theirs = table.setting[left], table.setting[right]
    joined = table.is_main & (table.setting >= 0) & (table.sentence[table.setting] == table.sentence)
    repeated = joined[left] & joined[right] & (table.stem[ours] == table.stem[theirs])
    forbidden = _own_dates_forbid(table, left, right)
    forbidden[repeated] |= _own_dates_forbid(table, ours[repeated], theirs[repeated])
    return forbidden


def _own_dates_forbid(table: MentionTable, left: Indices, right: Indices) -> Flags:
    """Dates that differ may be a dispute, but not if one article gives both, or had reported the event
    as over before the other's date."""
    dates = table.dates
    gap = dates.stated.gap(left, right)
    is_settled = ~dates.is_ahead[left] & ~dates.is_ahead[right]
    # Dates so far apart are a dispute only over something that happens once to a participant whom both name.
    is_unique = (gap > FAR_DAYS) & table.is_once[left] & table.is_once[right]
    is_unique[is_unique] = overlap(table.entities, left[is_unique], right[is_unique]) > 0
    forbidden: Flags = (gap > 0) & is_settled & (table.article[left] == table.article[right])
    forbidden |= (
        (gap > FAR_DAYS) & ~is_unique & (is_settled | (dates.is_ahead[left] == dates.is_ahead[right]))
    )
    for own, other in ((left, right), (right, left)):
        published = dates.published[own]
        # A day's grace allows for time zones.
        forbidden |= dates.is_past[own] & (published > 0) & (dates.stated.first[other] > published + 1)
        is_coming = dates.is_ahead[own] & (dates.stated.first[own] > published) & (published > 0)
        forbidden |= is_coming & dates.is_past[other] & (dates.stated.last[other] < published)
    return forbidden


def stated_orders(table: MentionTable) -> Iterator[tuple[int, int, bool]]:
    """Rows of which an article clearly puts the first before the second, and whether a word says so."""
    for report, first in zip(table.reports, table.first_rows, strict=True):
        for pair in report.analysis.pairs:
            sure = SURE_WITH_SIGNAL if pair.signal else SURE_WITHOUT
            if pair.before >= sure:
                yield first + pair.left, first + pair.right, pair.signal is not None
            elif pair.after >= sure:
                yield first + pair.right, first + pair.left, pair.signal is not None


def told_apart(table: MentionTable) -> Indices:
    """Pairs of rows that a word such as "after" sets in order."""
    pairs = [(earlier, later) for earlier, later, is_signalled in stated_orders(table) if is_signalled]
    return np.array(pairs, np.intp).reshape(-1, 2)
