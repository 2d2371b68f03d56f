"""How much each event matters to its story."""

import math
from collections.abc import Sequence

from newsline.timeline.events import EventId
from newsline.timeline.storyline.coverage import Coverage, Told


def salience_of(told: Sequence[Told], coverage: Coverage) -> dict[EventId, float]:
    return {
        each.event.id: round(
            sum(map(math.log1p, (each.event.sources, each.leads, each.headlines, each.looking_back))), 3
        )
        for each in told
    }
