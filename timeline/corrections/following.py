"""Finding a mention again after its article was revised, or read by another model."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property

from newsline.timeline.analysis import locate_mention, mention_id
from newsline.timeline.articles import ArticleId
from newsline.timeline.corrections.actions import Action, Correction
from newsline.timeline.spans import Span

WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Revision:
    earlier: ArticleId
    current: ArticleId
    earlier_text: str
    current_text: str

    def follow(self, span: Span) -> Span | None:
        """Where the first surviving word of the span stands in the current text."""
        starts = (word.start() for word in WORD.finditer(self.earlier_text, *span))
        return next((self._places[start] for start in starts if start in self._places), None)

    @cached_property
    def _places(self) -> dict[int, Span]:
        old, new = list(WORD.finditer(self.earlier_text)), list(WORD.finditer(self.current_text))
        old_words, new_words = [w[0].casefold() for w in old], [w[0].casefold() for w in new]
        pairs: dict[int, int] = {}
        # A diff loses what was moved or reworded, so words and phrases that occur once in each text come too.
        for length in (1, 3):
            before, after = _unique_runs(old_words, length), _unique_runs(new_words, length)
            for run in sorted(before.keys() & after.keys()):
                pairs.update((before[run] + step, after[run] + step) for step in range(length))
        for i, j, size in SequenceMatcher(None, old_words, new_words).get_matching_blocks():
            if size > 1:
                for step in range(size):
                    pairs.setdefault(i + step, j + step)
        return {old[i].start(): Span(*new[j].span()) for i, j in pairs.items()}


def _unique_runs(words: Sequence[str], length: int) -> dict[tuple[str, ...], int]:
    places = defaultdict(list)
    for start in range(len(words) - length + 1):
        places[tuple(words[start : start + length])].append(start)
    return {run: starts[0] for run, starts in places.items() if len(starts) == 1}


def article_of(anchor: str) -> ArticleId:
    return anchor.partition(":")[0]


class Follower:
    """Maps an anchor of any age to the one of today's `members` that stands on the same words."""

    def __init__(self, members: Collection[str], revisions: Iterable[Revision]) -> None:
        self._members = members
        self._revisions = {revision.earlier: revision for revision in revisions}

    def follow(self, anchor: str) -> str | None:
        if anchor in self._members:
            return anchor
        if ":" not in anchor:
            return None
        article, words = locate_mention(anchor)
        if revision := self._revisions.get(article):
            moved = revision.follow(words)
            if moved is None:
                return None
            article, words = revision.current, moved
        spans = self._spans.get(article, ())
        return next((mention_id(article, span) for span in spans if span.overlaps(words)), None)

    def follow_all(self, anchors: Iterable[str]) -> tuple[str, ...]:
        return tuple(found for anchor in anchors if (found := self.follow(anchor)))

    @cached_property
    def _spans(self) -> dict[ArticleId, list[Span]]:
        spans = defaultdict(list)
        for member in sorted(self._members):
            if ":" in member:
                article, span = locate_mention(member)
                spans[article].append(span)
        return spans


def up_to_date(corrections: Sequence[Correction], follower: Follower) -> list[Correction]:
    """The corrections in terms of today's mentions, without those whose words are gone.

    What was said of an event stays with the event when a later correction splits mentions off it.
    """
    split_off: set[str] = set()
    found = []
    for correction in reversed(corrections):
        targets = [follower.follow_all(anchors) for anchors in correction.targets]
        if all(targets):
            kept = (tuple(a for a in anchors if a not in split_off) or anchors for anchors in targets)
            if correction.action in (Action.SPLIT, Action.SPLIT_ENTITY):
                found.append(replace(correction, targets=tuple(targets)))
                split_off.update(targets[0])
            else:
                found.append(replace(correction, targets=tuple(kept)))
    return found[::-1]
