"""How the articles of a story tell each event."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import compress
from typing import NamedTuple

from newsline.timeline.analysis import ClaimKind, EventMention, Report
from newsline.timeline.events import Event
from newsline.timeline.storyline.keywords import keywords
from newsline.timeline.storyline.openings import Opening

NEWS_DAYS = 2  # an article published later than this after an event is looking back at it
OTHER_WORDS = 0.25  # of a source: a mention that shares little with the label is weak support for this row


class Told(NamedTuple):
    """An event that articles report. Each count is of independent sources."""

    event: Event
    report: Report  # of the best mention
    mention: EventMention
    keywords: frozenset[str]
    sources: float
    narrating: float  # with a verb near the top of a sentence, not in passing
    leads: float
    headlines: float
    dating: float  # whose own clause gives the date
    looking_back: float

    @property
    def is_front_page(self) -> bool:
        return self.leads + self.headlines > 0

    @property
    def day(self) -> date | None:
        """Where it stands in the span. A lead with no date tells of about the day that it was printed."""
        days = self.event.days
        if days.is_closed:
            return days.latest if (days.last - days.first).days <= NEWS_DAYS else None
        return days.latest if self.is_front_page else None


def coverage_of(
    events: Sequence[Event], reports: Sequence[Report], openings: Sequence[Opening]
) -> Iterator[Told]:
    """Passes over events that an analyst added."""
    tellings = {
        report.mention_id(mention): (report, opening, mention)
        for report, opening in zip(reports, openings, strict=True)
        for mention in report.analysis.mentions
    }
    for event in events:
        if event.best_mention is None:
            continue
        label = keywords(event.label)
        counts = [0.0] * 6  # in the order of the fields of `Told`
        shares: dict[tuple[int, str], float] = {}
        first_to_print: dict[str, str] = {}
        for report, opening, mention in map(tellings.__getitem__, event.mentions):
            # A sentence that many pages repeat word for word is one source, and most often a teaser.
            sentence = report.analysis.sentences[mention.sentence].of(report.article.text)
            source = first_to_print.setdefault(sentence, report.origin)
            is_narrated = mention.is_verb and mention.depth <= 1
            published = report.article.published
            signs = (
                True,
                is_narrated,
                is_narrated and mention.sentence in opening.lead,
                _is_in_headline(mention, opening.headline),
                _gives_date(mention, event),
                published and event.days.is_closed and (published - event.days.last).days > NEWS_DAYS,
            )
            agrees = mention.label == event.label or len(label & keywords(mention.label)) >= 2
            share = 1 if agrees else OTHER_WORDS
            for sign in compress(range(len(counts)), signs):
                if (gain := share - shares.get((sign, source), 0)) > 0:
                    shares[sign, source] = share
                    counts[sign] += gain
        report, _, mention = tellings[event.best_mention]
        yield Told(event, report, mention, label, *counts)


def _is_in_headline(mention: EventMention, headline: frozenset[str]) -> bool:
    if not mention.is_verb or headline.isdisjoint(keywords(mention.lemma)):
        return False
    return len(headline & keywords(mention.label)) >= 2


def _gives_date(mention: EventMention, event: Event) -> bool:
    return any(
        claim.kind is ClaimKind.STATED and claim.days.is_closed and claim.days.overlaps(event.days)
        for claim in mention.claims
    )
