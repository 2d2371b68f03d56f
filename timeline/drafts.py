"""A story before and after its corrections."""

from dataclasses import dataclass

from newsline.timeline.coreference import Entity
from newsline.timeline.events import CorrectionId, Event, EventId, Ordering


@dataclass(frozen=True, slots=True)
class Draft:
    """What the models make of a story's articles. It is kept, so that a correction needs no model."""

    entities: tuple[Entity, ...]
    events: tuple[Event, ...]  # not yet ordered or ranked


@dataclass(frozen=True, slots=True)
class Assembly:
    """An event's id here is one of its members. It gets its lasting id when it is stored."""

    ordering: Ordering
    entities: tuple[Entity, ...]
    added: dict[EventId, tuple[CorrectionId, ...]]  # the members that an event has besides its mentions
    applied: dict[CorrectionId, tuple[EventId, ...]]  # the events that each correction landed on
    conflicts: dict[CorrectionId, tuple[CorrectionId, ...]]  # those set aside, with what they contradict
