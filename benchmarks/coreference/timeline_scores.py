"""Temporal awareness of entity timelines, with the links that the scorer of SemEval-2015 task 4 draws."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from newsline.timeline.learning.awareness import Counts, compare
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
    return compare(_links(found), _links(wanted))
