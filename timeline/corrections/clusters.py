"""Which mentions are one event, once the analysts have had their say."""

from collections.abc import Sequence

from newsline.timeline.corrections.actions import Action, Anchors, Correction
from newsline.timeline.corrections.partition import Partition
from newsline.timeline.events import CorrectionId

Conflicts = dict[CorrectionId, tuple[CorrectionId, ...]]


def correct_clusters(partition: Partition, corrections: Sequence[Correction]) -> Conflicts:
    """Merge and split in place. Returns the corrections that a later one broke, each with that one.

    To order two events, or to give them different days, is also to say that they are two.
    """
    broken: Conflicts = {}
    dates: list[Correction] = []
    pairings: list[Correction] = []
    for correction in corrections:
        if correction.action is Action.DATE:
            for other in dates:
                if other.days and correction.days and not other.days.overlaps(correction.days):
                    _keep_apart(partition, other.targets[0], correction.targets[0])
            dates.append(correction)
        elif correction.action in (Action.MERGE, Action.SPLIT, Action.BEFORE):
            first, second = correction.targets
            if correction.action is Action.MERGE:
                partition.merge(first, second)
            elif correction.action is Action.SPLIT:
                partition.split(first, second)
            else:
                _keep_apart(partition, first, second)
            pairings.append(correction)
            for earlier in pairings:
                if partition.together(*earlier.targets) != (earlier.action is Action.MERGE):
                    broken.setdefault(earlier.id, (correction.id,))
    return broken


def _keep_apart(partition: Partition, first: Anchors, second: Anchors) -> None:
    if partition.together(first, second) and set(first).isdisjoint(second):
        partition.split(*sorted((second, first), key=len))
