"""How the articles of a story tell each event."""

from collections.abc import Sequence
from dataclasses import dataclass

from newsline.timeline.analysis import EventMention, Report
from newsline.timeline.events import Event
from newsline.timeline.storyline.keywords import keywords

LEAD_SENTENCES = 2
NEWS_DAYS = 2  # an article published later than this after an event is looking back at it


@dataclass(frozen=True, slots=True)
class Told:
    """An event with counts of independent sources."""

    event: Event
    report: Report | None  # of the best mention; None for an event that an analyst added
    mention: EventMention | None
    keywords: frozenset[str]
    leads: int = 0
    headlines: int = 0
    looking_back: int = 0


class Coverage:
    def __init__(self, reports: Sequence[Report]) -> None:
        self.reports = sorted(reports, key=lambda report: report.id)
        self.is_dated = any(report.article.published for report in reports)
        self._mentions = {r.mention_id(m): (r, m) for r in reports for m in r.analysis.mentions}
        self._headlines = {report.id: keywords(report.article.title or "") for report in reports}
        # Bylines and datelines come before the lead, but have no events.
        self._lead_ends = {
            report.id: max(sorted({m.sentence for m in report.analysis.mentions})[:LEAD_SENTENCES], default=0)
            for report in reports
        }

    def of(self, event: Event) -> Told:
        if event.best_mention is None:
            return Told(event, None, None, keywords(event.label))
        leads, headlines, looking_back = set(), set(), set()
        for report, mention in map(self._mentions.__getitem__, event.mentions):
            if mention.sentence <= self._lead_ends[report.id] and mention.depth <= 1:
                leads.add(report.origin)
            if self._is_in_headline(report, mention):
                headlines.add(report.origin)
            published, latest = report.article.published, event.days.latest
            if published and latest and (published - latest).days > NEWS_DAYS:
                looking_back.add(report.origin)
        counts = len(leads), len(headlines), len(looking_back)
        return Told(event, *self._mentions[event.best_mention], keywords(event.label), *counts)

    def _is_in_headline(self, report: Report, mention: EventMention) -> bool:
        headline = self._headlines[report.id]
        if not headline:
            return False
        shared = len(headline & keywords(mention.label))
        return shared >= (3 if headline.isdisjoint(keywords(mention.lemma)) else 2)
