"""Temporal awareness of entity timelines, with the links that the scorer of SemEval-2015 task 4 draws."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from newsline.timeline.learning.awareness import Counts, reduction
from newsline.timeline.links import Link


class Row(NamedTuple):
    position: int  # 0 is not scored
    anchor: str
    mentions: tuple[str, ...]


def _links(rows: Iterable[Row]) -> list[Link]:
    """Each mention is simultaneous with its anchor, and before or simultaneous with the next mention."""
    placed = [(row, mention) for row in sorted(rows) if row.position for mention in row.mentions]
    return [Link(mention, row.anchor, "SIMULTANEOUS") for row, mention in placed] + [
        Link(earlier, later, "BEFORE" if first.position < second.position else "SIMULTANEOUS")
        for (first, earlier), (second, later) in pairwise(placed)
    ]


def compare_timelines(found: Iterable[Row], wanted: Iterable[Row]) -> Counts:
    """Gold timelines contradict themselves, so a link also counts where the other side states it outright."""
    ours, theirs = _links(found), _links(wanted)
    (our_closure, our_core), (their_closure, their_core) = reduction(ours), reduction(theirs)
    return Counts(
        sum(link in theirs or their_closure.entails(link) for link in our_core),
        len(our_core),
        sum(link in ours or our_closure.entails(link) for link in their_core),
        len(their_core),
    )
