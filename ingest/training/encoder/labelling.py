"""A lesson's labels, written over those that the encoder gives its text itself."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from newsline.ingest.encoder.labels import PAIR_HEADS, WORD_HEADS
from newsline.ingest.timeml.document import time_expression
from newsline.ingest.training.encoder.examples import Example, Target, day_label
from newsline.ingest.training.lessons import Coverage, Lesson
from newsline.timeline.learning.documents import Document, Kind, closed
from newsline.timeline.learning.labels import Labels
from newsline.timeline.links import Pair
from newsline.timeline.order.algebra import VAGUE, converse

# Where a team's few labels stand among many of the encoder's own, each counts for so many.
EMPHASIS = 5.0
IS_WITHIN = {"is_included": "yes", "equal": "yes", "before": "no", "after": "no"}

Shares = Mapping[str, float]


class Habits:
    """What a corpus labels at all. One with no TIMEX3 does not mean that there are no times."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        whole = [lesson for lesson in lessons if lesson.is_whole]
        self.tags_times = any(lesson.tags.times for lesson in whole)
        self.linked: Collection[tuple[Kind, Kind]] = {
            _kinds(lesson.document, pair) for lesson in whole for pair in lesson.document.pairs()
        }


class Overwriter:
    def __init__(self, example: Example, lesson: Lesson) -> None:
        self._example, self._lesson, self._words = example, lesson, lesson.words()
        self._times = {tag.id: time_expression(tag).days for tag in lesson.tags.times}

    def write(self, habits: Habits) -> None:
        lesson = self._lesson
        if lesson.coverage is Coverage.CORRECTED:
            self._starts(lesson.document)
            self._days()
            return
        self._events()
        self._time_spans(everywhere=lesson.is_whole and habits.tags_times and bool(self._words))
        self._links(habits)
        entailed = closed(lesson.document, Labels.TIMEML)
        self._starts(entailed)
        self._intervals(entailed)

    def _events(self) -> None:
        events, own = self._lesson.tags.events, dict(self._example.words["event"])
        if everywhere := self._lesson.is_whole and bool(events):
            self._outside("event")
        for tag in events:
            word = self._words[tag.id]
            # Without a class, it is an event of whichever class the encoder takes it for.
            likeliest = WORD_HEADS["event"][1 + int(np.asarray(own[word])[1:].argmax())]
            self._tag(
                "event", word, {tag.attributes.get("class", likeliest): 1}, 1 if everywhere else EMPHASIS
            )

    def _time_spans(self, *, everywhere: bool) -> None:
        if everywhere:
            self._outside("time")
        for tag in self._lesson.tags.times:
            for place, word in enumerate(self._lesson.reading.words_in(tag.span)):
                label = f"{'I' if place else 'B'}-{tag.attributes.get('type', 'DATE')}"
                self._tag("time", word.index, {label: 1}, 1 if everywhere else EMPHASIS)

    def _links(self, habits: Habits) -> None:
        document = self._lesson.document
        targets = document.targets(Labels.INTERVALS)
        if everywhere := self._lesson.is_whole and bool(targets):
            near = [pair for pair in document.candidates() if _kinds(document, pair) in habits.linked]
            targets = {pair: {VAGUE: 1.0} for pair in near} | targets
        for pair, shares in targets.items():
            linked = {"none" if label == VAGUE else label: share for label, share in shares.items()}
            if _kinds(document, pair) == (Kind.EVENT, Kind.CREATION):
                self._tag("creation", self._words[pair[0]], linked, 1 if everywhere else EMPHASIS)
            else:
                self._relate("link", pair, linked, 1 if everywhere else EMPHASIS)

    def _starts(self, document: Document) -> None:
        for pair, shares in document.targets(Labels.STARTS).items():
            if self._lesson.document.is_of_events(pair):
                self._relate("start", pair, shares)

    def _intervals(self, document: Document) -> None:
        for pair, shares in document.targets(Labels.INTERVALS).items():
            self._relate("interval", pair, shares)
            answer = IS_WITHIN.get(max(shares, key=shares.__getitem__))
            if answer and document.nodes[pair[0]].kind is Kind.EVENT and self._times.get(pair[1]):
                self._relate("within", pair, {answer: 1})

    def _days(self) -> None:
        for event, start in self._lesson.days.items():
            if published := self._lesson.article.published:
                self._tag("day", self._words[event], {day_label(start, published): 1})
            for time, days in self._times.items():
                if days and days.is_closed and (days.covers(start) or not days.overlaps(start)):
                    self._relate("within", (event, time), {"yes" if days.covers(start) else "no": 1})

    def _outside(self, head: str) -> None:
        self._example.words[head] = dict.fromkeys(
            range(self._example.length), _target(WORD_HEADS[head], {"O": 1}, 1)
        )

    def _tag(self, head: str, word: int, shares: Shares, weight: float = EMPHASIS) -> None:
        self._example.words[head][word] = _target(WORD_HEADS[head], shares, weight)

    def _relate(self, head: str, pair: Pair, shares: Shares, weight: float = EMPHASIS) -> None:
        """The creation time has no word, so no pair head takes it."""
        first, second = map(self._words.get, pair)
        if first is None or second is None or first == second:
            return
        if first > second:
            first, second, shares = second, first, {converse(label): share for label, share in shares.items()}
        self._example.pairs[head][first, second] = _target(PAIR_HEADS[head], shares, weight)


def _target(labels: Sequence[str], shares: Shares, weight: float) -> Target:
    return np.array([weight * shares.get(label, 0) for label in labels], np.float16)


def _kinds(document: Document, pair: Pair) -> tuple[Kind, Kind]:
    return document.nodes[pair[0]].kind, document.nodes[pair[1]].kind
