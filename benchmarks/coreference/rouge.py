"""Alignment-based ROUGE-1 for timelines: "align+ m:1" of Martschat and Markert (2017).

Words are stemmed with Porter's rules, as in the Perl script, but the stop words are scikit-learn's.
"""

import re
from collections import Counter
from collections.abc import Mapping
from datetime import date

import snowballstemmer
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from training.corpora.timeline17 import Timeline

# The script's own list has these too, and news is full of them.
STOP_WORDS = ENGLISH_STOP_WORDS | {"said", "say", "says", "new", "s", "t"}


def aligned_rouge(found: Timeline, wanted: Timeline) -> tuple[float, float]:
    """Precision and recall."""
    ours, theirs = _stems(found), _stems(wanted)
    return _matched(ours, theirs), _matched(theirs, ours)


def _stems(timeline: Timeline) -> dict[date, Counter[str]]:
    stemmer = snowballstemmer.stemmer("porter")
    words = {day: re.findall(r"[a-z0-9]+", " ".join(timeline[day]).lower()) for day in sorted(timeline)}
    return {
        day: Counter(stemmer.stemWord(w) for w in told if w not in STOP_WORDS) for day, told in words.items()
    }


def _matched(ours: Mapping[date, Counter[str]], theirs: Mapping[date, Counter[str]]) -> float:
    """Each of our days takes the nearest and likest of theirs. Shared words count for less with distance."""
    matched = 0.0
    for day, words in ours.items():
        options = []
        for other, other_words in theirs.items():
            nearness, shared = 1 / (abs((day - other).days) + 1), (words & other_words).total()
            likeness = 2 * shared / (words.total() + other_words.total() or 1)
            options.append(((1 - nearness) * (1 - likeness), nearness * shared))
        matched += min(options, key=lambda option: option[0], default=(0, 0))[1]
    return matched / (sum(words.total() for words in ours.values()) or 1)
