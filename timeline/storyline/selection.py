"""The order in which events enter the short view."""

from collections.abc import Sequence

from newsline.timeline.events import Event
from newsline.timeline.storyline.coverage import Told


def choose_rows(candidates: Sequence[tuple[Told, float]]) -> list[Event]:
    return [told.event for told, _ in sorted(candidates, key=lambda pair: -pair[1])]
