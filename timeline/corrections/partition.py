"""Mentions in events, mentions in entities and articles in stories are all merged and split alike."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeVar

from newsline.timeline.corrections.actions import Anchors

Home = TypeVar("Home")


def home_of(anchors: Iterable[str], homes: Mapping[str, Home]) -> Home | None:
    """Where most of the anchors are now. The first anchor settles a tie."""
    votes = Counter(homes[anchor] for anchor in anchors if anchor in homes)
    return votes.most_common(1)[0][0] if votes else None


class Partition:
    """Groups keep their numbers: one that is merged away stays behind, empty."""

    def __init__(self, groups: Iterable[Iterable[str]]) -> None:
        self.groups = [set(group) for group in groups]
        self.homes = {member: number for number, group in enumerate(self.groups) for member in group}

    def find(self, anchors: Anchors) -> int | None:
        return home_of(anchors, self.homes)

    def together(self, first: Anchors, second: Anchors) -> bool:
        home = self.find(first)
        return home is not None and home == self.find(second)

    def move(self, members: Iterable[str], group: int) -> None:
        for member in [member for member in members if member in self.homes]:
            self.groups[self.homes[member]].discard(member)
            self.groups[group].add(member)
            self.homes[member] = group

    def merge(self, first: Anchors, second: Anchors) -> None:
        kept, absorbed = self.find(first), self.find(second)
        if kept is not None and absorbed is not None:
            self.move(self.groups[absorbed], kept)

    def split(self, leaving: Anchors, staying: Anchors) -> None:
        """Where the two are apart already, whatever has joined the leaving members stays with them."""
        group = self.find(leaving)
        if group is None:
            return
        if any(self.homes.get(member) == group for member in staying):
            group = len(self.groups)
            self.groups.append(set())
        self.move(leaving, group)
