"""What is found to be the same across the articles of a story."""

from dataclasses import dataclass
from typing import NamedTuple

from newsline.timeline.analysis import MentionId
from newsline.timeline.articles import ArticleId
from newsline.timeline.spans import Span


@dataclass(frozen=True, slots=True)
class Entity:
    name: str  # the fullest name; unique within a story
    kind: str
    aliases: tuple[str, ...]
    mentions: tuple[tuple[ArticleId, Span], ...]


class Reason(NamedTuple):
    """One comparison's share of a merge's log-odds, in words that an analyst can read."""

    description: str
    weight: float


@dataclass(frozen=True, slots=True)
class MergeLink:
    left: MentionId
    right: MentionId
    probability: float
    reasons: tuple[Reason, ...]
    merged: bool  # False for a near miss, kept for review
    doubt: str | None = None  # why an analyst should look at it


@dataclass(frozen=True, slots=True)
class Coreference:
    clusters: tuple[tuple[MentionId, ...], ...]  # every mention of the story is in exactly one
    links: tuple[MergeLink, ...]  # a tree over each cluster, and the near misses
