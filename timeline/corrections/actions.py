"""A correction names words in articles, never a derived id, so it outlives every rebuild."""

from dataclasses import dataclass
from enum import StrEnum

from newsline.timeline.days import DayRange
from newsline.timeline.events import CorrectionId

# What made up a thing when it was corrected: the mention ids of an event or an entity, or the article ids
# of a story. An event that was added by hand has the id of the correction that added it as a member.
Anchors = tuple[str, ...]


class Action(StrEnum):
    DATE = "date"
    BEFORE = "before"
    MERGE = "merge"
    SPLIT = "split"  # the targets are what leaves and what stays
    STATUS = "status"
    ADD = "add"  # the target is the story
    LABEL = "label"
    NOTE = "note"
    HIDE = "hide"
    PIN = "pin"
    VERIFY = "verify"
    TITLE = "title"
    MERGE_ENTITIES = "merge-entities"
    SPLIT_ENTITY = "split-entity"
    MERGE_STORIES = "merge-stories"
    SPLIT_STORY = "split-story"
    MOVE = "move"  # the targets are the articles and their new story
    PUBLISHED = "published"
    REMOVE_ARTICLE = "remove-article"
    UNDO = "undo"


# These move nothing, so no story is solved again for them.
EVENT_MARKS = frozenset({Action.LABEL, Action.NOTE, Action.HIDE, Action.PIN, Action.VERIFY})
MARKS = EVENT_MARKS | {Action.TITLE}
ON_EVENTS = EVENT_MARKS | {Action.DATE, Action.BEFORE, Action.MERGE, Action.SPLIT, Action.STATUS}
ON_ENTITIES = frozenset({Action.MERGE_ENTITIES, Action.SPLIT_ENTITY})
# These change which articles a story holds, or how they are read.
ON_ARTICLES = frozenset(
    {Action.MERGE_STORIES, Action.SPLIT_STORY, Action.MOVE, Action.PUBLISHED, Action.REMOVE_ARTICLE}
)


@dataclass(frozen=True, slots=True)
class Correction:
    id: CorrectionId
    action: Action
    targets: tuple[Anchors, ...]
    text: str = ""  # a label, a note, a status, a title or a name
    days: DayRange | None = None
