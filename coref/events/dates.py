"""The days that mentions give, as day numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from newsline.coref.events.arrays import Flags, Floats, Indices
from newsline.timeline.analysis import ClaimKind, EventMention, Report, Status
from newsline.timeline.days import DayRange

OPEN = DayRange()
UNDONE = (Status.PLANNED, Status.POSSIBLE, Status.NEGATED)
MONTH = 31  # days


@dataclass(frozen=True, slots=True)
class Ranges:
    first: Indices
    last: Indices
    confidence: Floats  # 0 where there is no claim

    @property
    def is_closed(self) -> Flags:
        return (self.first > OPEN.first.toordinal()) & (self.last < OPEN.last.toordinal())

    def gap(self, left: Indices, right: Indices) -> Indices:
        """Days between two ranges; 0 where they overlap."""
        apart = np.maximum(self.first[left] - self.last[right], self.first[right] - self.last[left])
        return np.asarray(np.maximum(apart, 0))


@dataclass(frozen=True, slots=True)
class Dates:
    stated: Ranges
    likely: Ranges  # the narrowest claim of any kind
    published: Indices  # 0 where unknown
    is_past: Flags  # reported as having happened
    is_ahead: Flags  # reported as not done, or not yet


def read_dates(mentions: Sequence[tuple[Report, EventMention]]) -> Dates:
    published = [report.article.published for report, _ in mentions]
    return Dates(
        _ranges(mentions, (ClaimKind.STATED,)),
        _ranges(mentions, tuple(ClaimKind)),
        np.array([day.toordinal() if day else 0 for day in published], np.intp),
        np.array([_is_past(mention) for _, mention in mentions], np.bool_),
        np.array([mention.status in UNDONE for _, mention in mentions], np.bool_),
    )


def settings(is_dated: Flags, sentence: Indices, article: Indices) -> Indices:
    """For each row, the dated row that sets its scene: itself, the nearest of its sentence, the last one
    before it in its article, or failing those -1."""
    rows = np.arange(len(is_dated))
    before = np.maximum.accumulate(np.where(is_dated, rows, -1))
    after = np.minimum.accumulate(np.where(is_dated, rows, len(rows) - 1)[::-1])[::-1]
    has_before = (before >= 0) & (article[before] == article)
    is_closer = ~has_before | (sentence[before] != sentence) | (after - rows < rows - before)
    takes_after = is_dated[after] & (sentence[after] == sentence) & is_closer
    return np.where(takes_after, after, np.where(has_before, before, -1))


def recurrence(stated: Ranges, kind: Indices) -> Floats:
    """For each row, how far the story's dates show that its kind of event came more than once: 0 if they
    all fall together, rising with the logarithm of the number of separate dates."""
    dated = np.flatnonzero(stated.is_closed & (stated.last - stated.first < MONTH))
    days, counts = np.unique(np.column_stack([kind[dated], stated.first[dated]]), axis=0, return_counts=True)
    totals = np.bincount(days[:, 0], counts, kind.max() + 1)
    shares = counts / totals[days[:, 0]]
    return np.bincount(days[:, 0], -shares * np.log(shares), kind.max() + 1)[kind].astype(np.float32)


def _is_past(mention: EventMention) -> bool:
    """A noun has no tense, so it takes a date to show that "the vote" is over."""
    is_dated = any(claim.kind == ClaimKind.STATED for claim in mention.claims)
    return mention.status == Status.HAPPENED and (mention.is_verb or is_dated)


def _ranges(mentions: Sequence[tuple[Report, EventMention]], kinds: tuple[ClaimKind, ...]) -> Ranges:
    claims = [next((each for each in mention.claims if each.kind in kinds), None) for _, mention in mentions]
    days = [claim.days if claim else OPEN for claim in claims]
    return Ranges(
        np.array([each.first.toordinal() for each in days], np.intp),
        np.array([each.last.toordinal() for each in days], np.intp),
        np.array([claim.confidence if claim else 0 for claim in claims], np.float32),
    )
