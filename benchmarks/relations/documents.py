"""A labelled document beside what the product makes of its text."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property

from newsline.ingest.analysis import interpret
from newsline.ingest.encoder.labels import INVERSE, PAIR_HEADS
from newsline.ingest.encoder.reading import read
from newsline.ingest.timeml.document import Tag, TimeMLDocument
from newsline.timeline.analysis import Report
from newsline.timeline.articles import Article
from newsline.timeline.events import Event, EventId
from newsline.timeline.links import Link, Scores
from newsline.timeline.spans import Span
from training.analysed import merged_events


class Document:
    def __init__(self, name: str, gold: TimeMLDocument) -> None:
        assert gold.creation_time
        self.name, self.gold = name, gold
        published = date.fromisoformat(gold.creation_time.attributes["value"][:10])
        self.article = Article(gold.text, name, published=published)
        self.reading = read(gold.text)
        self.words = {tag.id: self.reading.word_at(tag.span.start) for tag in gold.events}

    def scores(self, head: str, links: Iterable[Link]) -> Scores:
        """The encoder's shares for pairs of gold events, in the direction of each link."""
        pairs = [(link.source, link.target) for link in links]
        ends = [(self.words[source].index, self.words[target].index) for source, target in pairs]
        rows = self.reading.score_pairs([(min(pair), max(pair)) for pair in ends])[head].tolist()
        return {
            pair: {
                label if left <= right else INVERSE.get(label, label): share
                for label, share in zip(PAIR_HEADS[head], row, strict=True)
            }
            for pair, (left, right), row in zip(pairs, ends, rows, strict=True)
        }

    @cached_property
    def report(self) -> Report:
        """From the raw text and its date."""
        return Report(self.name, self.article, interpret(self.reading, self.article))

    @cached_property
    def events(self) -> list[Event]:
        return merged_events([self.report])

    @cached_property
    def mention_of(self) -> dict[str, int]:
        return matches(self.gold.events, [mention.span for mention in self.report.analysis.mentions])

    @cached_property
    def event_of(self) -> dict[str, EventId]:
        homes = {mention: event.id for event in self.events for mention in event.mentions}
        mentions = self.report.analysis.mentions
        return {eid: homes[self.report.mention_id(mentions[place])] for eid, place in self.mention_of.items()}


def matches(tags: Sequence[Tag], spans: Sequence[Span]) -> dict[str, int]:
    """For each gold tag, the first found span that overlaps it."""
    return {
        tag.id: place
        for tag in tags
        for place, span in reversed(list(enumerate(spans)))
        if span.overlaps(tag.span)
    }
