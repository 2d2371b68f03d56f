"""Headlines and leads, which is where an article says what it thinks the news is."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from newsline.timeline.analysis import Report
from newsline.timeline.storyline.keywords import keywords

LEAD_SENTENCES = 2
TEASER_PAGES = 5


@dataclass(frozen=True, slots=True)
class Opening:
    headline: frozenset[str]
    lead: tuple[int, ...]  # the numbers of its sentences
    keywords: frozenset[str]  # of both


def openings_of(reports: Sequence[Report]) -> list[Opening]:
    """Bylines come before the lead but have no verbs, and teasers are the same on page after page."""
    starts = [_first_sentences(report) for report in reports]
    printed = {(text, r.origin) for r, start in zip(reports, starts, strict=True) for text in start.values()}
    pages = Counter(text for text, _ in printed)
    openings = []
    for report, start in zip(reports, starts, strict=True):
        lead = [n for n, text in start.items() if pages[text] < TEASER_PAGES][:LEAD_SENTENCES]
        headline = keywords(report.article.title or "")
        openings.append(Opening(headline, tuple(lead), headline.union(*(keywords(start[n]) for n in lead))))
    return openings


def _first_sentences(report: Report) -> dict[int, str]:
    numbers = sorted({mention.sentence for mention in report.analysis.mentions if mention.is_verb})
    return {n: report.analysis.sentences[n].of(report.article.text) for n in numbers[: 3 * LEAD_SENTENCES]}


class Agenda:
    """What the story's independent articles open with, over all and day by day."""

    def __init__(self, reports: Sequence[Report], openings: Sequence[Opening]) -> None:
        self._overall: Counter[str] = Counter()
        self._daily: dict[int, Counter[str]] = defaultdict(Counter)
        self._articles: Counter[int] = Counter()
        self._total = 0
        for report, opening in zip(reports, openings, strict=True):
            if report.copy_of is None:
                self._total += 1
                self._overall.update(opening.keywords)
                if published := report.article.published:
                    # An article tells of its own day and of the day before.
                    for day in (published.toordinal(), published.toordinal() - 1):
                        self._daily[day].update(opening.keywords)
                        self._articles[day] += 1

    def centrality(self, words: frozenset[str]) -> float:
        """From 0 to about 1: how far the words are those of the story as a whole."""
        shares = sorted(self._overall[word] / (self._total + 1) for word in words)
        return sum(map(math.sqrt, shares[-3:])) / 3

    def newsiness(self, words: frozenset[str], day: date | None) -> float:
        """From 0 to about 1: how far they are that day's news, and not what is written every day."""
        if day is None or day.toordinal() not in self._daily:
            return 0.0
        counts, articles = self._daily[day.toordinal()], self._articles[day.toordinal()]
        excess = (
            counts[word] / (articles + 1) - self._overall[word] / (self._total + 1) / 2 for word in words
        )
        return math.fsum(max(share, 0) for share in excess) / math.sqrt(len(words) + 3)
