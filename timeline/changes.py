"""What a delivery or a correction did to the events."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from newsline.timeline.days import DayRange
from newsline.timeline.events import EventId
from newsline.timeline.lineage import Lineage
from newsline.timeline.phrasing import describe_days


class ChangeKind(StrEnum):
    """The most consequential first."""

    DISPUTED = "disputed"
    SETTLED = "settled"
    STATUS = "status"
    MOVED = "moved"  # to other days
    MERGED = "merged"
    SPLIT = "split"
    REORDERED = "reordered"
    REMOVED = "removed"
    SOURCES = "sources"
    ADDED = "added"


class EventState(NamedTuple):
    story: str
    position: int
    label: str
    status: str
    days: DayRange
    disputed: bool
    sources: int


class Change(NamedTuple):
    kind: ChangeKind
    event: EventId
    story: str
    label: str
    detail: str


def compare_events(
    before: Mapping[EventId, EventState], after: Mapping[EventId, EventState], lineage: Lineage
) -> Iterator[Change]:
    for event, heir in lineage.ended.items():
        old = before[event]
        if heir:
            yield Change(ChangeKind.MERGED, event, after[heir].story, old.label, f"into {heir}")
        else:
            yield Change(ChangeKind.REMOVED, event, old.story, old.label, describe_days(old.days))
    for event, new in after.items():
        if event in lineage.parents:
            yield Change(ChangeKind.SPLIT, event, new.story, new.label, f"from {lineage.parents[event]}")
        elif event not in before:
            yield Change(ChangeKind.ADDED, event, new.story, new.label, describe_days(new.days))
        for kind, detail in _differences(before.get(event), new):
            yield Change(kind, event, new.story, new.label, detail)


def _differences(old: EventState | None, new: EventState) -> Iterator[tuple[ChangeKind, str]]:
    if new.disputed != (old is not None and old.disputed):
        yield ChangeKind.DISPUTED if new.disputed else ChangeKind.SETTLED, describe_days(new.days)
    if old is None:
        return
    if old.days != new.days:
        yield ChangeKind.MOVED, f"{describe_days(old.days)} → {describe_days(new.days)}"
    if old.status != new.status:
        yield ChangeKind.STATUS, f"{old.status} → {new.status}"
    if old.sources != new.sources:
        yield ChangeKind.SOURCES, f"{old.sources} → {new.sources}"


def reordered(before: Mapping[EventId, EventState], after: Mapping[EventId, EventState]) -> Iterator[Change]:
    """The fewest events that, keeping their days, must have changed places in one story's list."""
    steady = [e for e, new in after.items() if e in before and before[e].days == new.days]
    steady.sort(key=lambda event: after[event].position)
    # The longest increasing run of old positions stayed put.
    tails: list[EventId] = []
    positions: list[int] = []  # of the tails
    previous: dict[EventId, EventId | None] = {}
    for event in steady:
        length = bisect_left(positions, position := before[event].position)
        previous[event] = tails[length - 1] if length else None
        tails[length : length + 1], positions[length : length + 1] = [event], [position]
    stayed = tails[-1] if tails else None
    while stayed:
        stayed = previous.pop(stayed)
    for event in previous:
        old, new = before[event], after[event]
        way = "earlier" if new.position < old.position else "later"
        yield Change(ChangeKind.REORDERED, event, new.story, new.label, f"{way} in the list")
