"""Lays a story's events out in one line that reads as a chronology."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

import numpy as np

from newsline.timeline.events import Order
from newsline.timeline.order.claims import Dating
from newsline.timeline.order.ordinals import Days
from newsline.timeline.order.solver import NO_FIRST, NO_LAST
from newsline.timeline.order.solver.arrays import Neighbours, Numbers, columns, components, spread
from newsline.timeline.order.story import Story
from newsline.timeline.order.votes import Edge


def lay_out(story: Story, datings: Sequence[Dating], own: Sequence[Days], edges: Sequence[Edge]) -> list[int]:
    """The points by day, and within a day as the articles tell them, never against an edge."""
    equal = [(source, target) for source, target, relation in edges if relation is Order.EQUAL]
    tails, heads = columns([edge[:2] for edge in edges] + [pair[::-1] for pair in equal], 2)
    firsts, lasts = columns(own, 2)
    earliest, latest = spread(firsts, tails, heads)[0], -spread(-lasts, heads, tails)[0]
    wanted = np.array(
        [_wanted_day(story, point, datings[point], days) for point, days in enumerate(own)], np.int64
    )
    # An undated event stays beside what follows it rather than push that down the page.
    days = -spread(-wanted.clip(earliest, latest), heads, tails)[0]

    told = [witness.point for _, witnesses in story.reports for witness in witnesses if witness]
    turn = {point: place for place, point in enumerate(dict.fromkeys([*told, *range(len(own))]))}
    keys = [(day, turn[point]) for point, day in enumerate(days.tolist())]
    one, other = columns(equal, 2)
    group_of = components(len(own), one, other, "weak")
    groups: dict[int, list[int]] = {}
    for point, group in zip(turn, group_of[list(turn)].tolist(), strict=True):
        groups.setdefault(group, []).append(point)
    apart = group_of[tails] != group_of[heads]
    ranked = sorted(groups, key=lambda group: keys[groups[group][0]])
    rank_of = np.argsort(ranked)[group_of]
    order = _lowest_first(len(ranked), rank_of[tails[apart]], rank_of[heads[apart]])
    return [point for rank in order for point in groups[ranked[rank]]]


def _lowest_first(size: int, tails: Numbers, heads: Numbers) -> Iterator[int]:
    """A topological order. Building networkx's graph alone takes longer."""
    onward, waiting = Neighbours(size, tails, heads, heads), np.bincount(heads, minlength=size).tolist()
    free = [node for node in range(size) if not waiting[node]]
    while free:
        yield (node := heappop(free))
        for later, _ in onward[node]:
            waiting[later] -= 1
            if not waiting[later]:
                heappush(free, later)


def _wanted_day(story: Story, point: int, dating: Dating, days: Days) -> int:
    """A dated event stands at its first day, and any other at the day when it was first reported."""
    if dating.is_disputed(days):
        days = dating.sides[0]
    if days[0] != NO_FIRST:
        return days[0]
    witnesses = story.witnesses[point]
    published = witnesses[0].report.article.published if witnesses else None
    return published.toordinal() if published else NO_LAST
