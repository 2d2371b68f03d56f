"""Which of the rebuilt events, or stories, is which of the old ones."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Lineage:
    ids: list[str]  # of each new group
    ended: dict[str, str | None]  # the old ids that are no more, each with the one that took it in
    parents: dict[str, str]  # for a group that was split off, the id that it left


def trace_lineage(
    groups: Sequence[Sequence[str]],
    old_ids: Sequence[str],
    old_homes: Mapping[str, str],
    retired: Mapping[str, str],
    fresh: Iterator[str],
) -> Lineage:
    """An id goes to the group that shares most members with it; of equals, the older id survives.

    `old_ids` come oldest first. `retired` maps a member to an id that it once had, which a group that
    would need a fresh id takes up again: undoing a merge gives both ids back.
    """
    age = {old: number for number, old in enumerate(old_ids)}
    former = {n: retired[m] for n, group in enumerate(groups) for m in reversed(group) if m in retired}
    shared = Counter(
        (old_homes[m], number) for number, group in enumerate(groups) for m in group if m in old_homes
    )
    carried: dict[int, str] = {}
    heirs: dict[str, int] = {}
    origins: dict[int, str] = {}
    taken = set()
    for old, number in sorted(shared, key=lambda p: (-shared[p], p[1] in former, age[p[0]], p[1])):
        heirs.setdefault(old, number)
        origins.setdefault(number, old)
        if old not in taken and number not in carried:
            carried[number] = old
            taken.add(old)
    ids = [carried.get(number) or former.get(number) or next(fresh) for number in range(len(groups))]
    return Lineage(
        ids,
        ended={old: ids[heirs[old]] if old in heirs else None for old in old_ids if old not in taken},
        parents={ids[number]: old for number, old in origins.items() if number not in carried},
    )
