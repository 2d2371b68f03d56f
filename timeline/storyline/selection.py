"""The order in which events enter the short view, so that any first N of them make a good one."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from newsline.timeline.events import Event, EventId
from newsline.timeline.storyline.coverage import Told

CHOSEN_ONE_BY_ONE = 300  # later rows follow by what is left of their salience, which bounds the work
# A small story ends with its strong rows. One that fills the view ranks its weak ones too, for filters.
STRONG = 0.6  # a salience, at which about two rows in three are worth keeping
PASSABLE = -0.5  # enough to make up the fewest rows
FEWEST_ROWS = 6
FULL_VIEW = 25
SAME_DAY = 0.5  # the salience lost for each row on the same day
SAME_STRETCH = 0.6  # and for the first row in its stretch of the story; half that for the second, and so on
STRETCHES = 12
BACKSTORY = 0.4  # for each row from before the story was first reported
FRESH_DAYS = 7  # before its first report, what a story tells is still news
SAME_SENTENCE = 1.5
SAME_WORDS = 3.0  # for a label that says just what a chosen one does
OFFSHOOT = 0.5
REPEAT = 0.75  # a likeness from which a row adds nothing


def choose_rows(candidates: Sequence[Told], saliences: Mapping[EventId, float]) -> list[Event]:
    """Take the most salient event, mark down those near it or like it, and go on. Repeats are left out."""
    if not candidates:
        return []
    likeness = _Likeness(candidates)
    worth = np.array([saliences[told.event.id] for told in candidates])
    days = _codes([told.day or told.event.days for told in candidates])
    stretches = _stretches(candidates)
    echo = np.zeros(len(candidates))
    is_plain_fact = [told.dating > 0 and told.narrating > 0 for told in candidates]
    is_strong, is_passable = worth >= STRONG, (worth >= PASSABLE) | is_plain_fact
    rows: list[int] = []
    while len(rows) < CHOSEN_ONE_BY_ONE and worth.max() > -np.inf:
        eligible = is_strong & np.isfinite(worth) & ((stretches >= 0) | (worth >= PASSABLE))
        if not eligible.any():
            is_open = not rows or len(rows) >= FULL_VIEW
            eligible = np.isfinite(worth) & (is_open | is_passable & (len(rows) < FEWEST_ROWS))
        if not eligible.any():
            return [candidates[n].event for n in rows]
        best = int(np.argmax(np.where(eligible, worth - SAME_WORDS * echo, -np.inf)))
        rows.append(best)
        in_stretch = stretches == stretches[best]
        worth -= SAME_DAY * (days == days[best]) + SAME_STRETCH * in_stretch / in_stretch[rows].sum()
        worth -= BACKSTORY * in_stretch * (stretches[best] < 0)
        worth -= SAME_SENTENCE * (likeness.sentences == likeness.sentences[best])
        alike, repeats = likeness.to(best)
        echo = np.maximum(echo, alike**2)
        worth[repeats] = worth[best] = -np.inf
    rest = np.argsort(SAME_WORDS * echo - worth, kind="stable")[: np.isfinite(worth).sum()]
    return [candidates[n].event for n in (*rows, *rest)]


class _Likeness:
    """Labels are compared by their keywords, of which those that are rare in the story count most."""

    def __init__(self, candidates: Sequence[Told]) -> None:
        self.keywords = [sorted(told.keywords) for told in candidates]
        holders = defaultdict(list)
        for n, words in enumerate(self.keywords):
            for word in words:
                holders[word].append(n)
        self.holders = {word: np.array(rows) for word, rows in holders.items()}
        self.weights = {word: np.log(3 + len(candidates) / len(rows)) for word, rows in holders.items()}
        self.totals = np.array([sum(self.weights[word] for word in words) or 1 for words in self.keywords])
        vectors = np.array([np.frombuffer(told.mention.vector, np.int8) for told in candidates])
        self.vectors = vectors.astype(np.float32)
        self.sentences = _codes([(told.report.id, told.mention.sentence) for told in candidates])
        self.is_lone = np.array([told.sources <= 1 for told in candidates])
        self.lemmas = _codes([told.mention.lemma for told in candidates])
        self.firsts = np.array([told.event.days.first.toordinal() for told in candidates])
        self.lasts = np.array([told.event.days.last.toordinal() for told in candidates])

    def to(self, chosen: int) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        """How much of each label the chosen one already says, and which labels merely repeat it."""
        shared = np.zeros(len(self.totals))
        for word in self.keywords[chosen]:
            shared[self.holders[word]] += self.weights[word]
        said = shared / self.totals
        either = shared / np.minimum(self.totals, self.totals[chosen])
        same_kind = np.where(
            self.lemmas == self.lemmas[chosen], 1, self.vectors @ self.vectors[chosen] / 127**2
        )
        alike = np.maximum(said, np.sqrt(either) * np.clip(same_kind, 0, 1))
        same_time = (self.firsts <= self.lasts[chosen]) & (self.lasts >= self.firsts[chosen])
        # Beside "The ferry ran aground", "The ferry ran aground, spilling diesel" needs a second source.
        is_offshoot = self.is_lone & (self.sentences == self.sentences[chosen]) & (either >= OFFSHOOT)
        return alike, is_offshoot | (same_time & (alike >= REPEAT))


def _codes(keys: Sequence[object]) -> NDArray[np.int64]:
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])


def _stretches(candidates: Sequence[Told]) -> NDArray[np.int64]:
    """Equal parts of the time over which the story was reported. All that went before is one more."""
    reported = [day.toordinal() for told in candidates if (day := told.report.article.published)]
    if not reported:
        return np.arange(len(candidates)) * STRETCHES // len(candidates)
    first, span = min(reported), max(reported) - min(reported) + 1
    days = np.array([told.event.days.last.toordinal() for told in candidates])
    return np.where(days < first - FRESH_DAYS, -1, ((days - first) * STRETCHES // span).clip(0, STRETCHES))
