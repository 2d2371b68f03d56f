"""Examples from the corpora in TimeML. Only the `train` split of the TimeBank articles is ever trained on."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path

from newsline.ingest.encoder.labels import INVERSE
from newsline.ingest.timeml.document import TimeMLDocument
from newsline.ingest.training.encoder.examples import Example, day_label
from newsline.timeline.days import DayRange
from newsline.timeline.learning.labels import TIMEML_TYPES, Labels
from newsline.timeline.links import Link
from training.corpora import corpus, rows, timebank
from training.encoder.tokenized import Tokenized

TCR_TEST = ("facebook.bra", "haiti.earthquake", "turkey.israel", "google.china.exit", "mexico.human")
START_OF_INTERVAL = {"includes": "before", "is_included": "after"}
ERA = {
    "before": "past",
    "after": "future",
    "includes": "present",
    "is_included": "present",
    "equal": "present",
}


class Labeller:
    """Puts the labels of one TimeML document on its words. A time stands at its last word."""

    def __init__(self, document: TimeMLDocument) -> None:
        self.document = document
        self.tokenized = Tokenized(document.text)
        self.example = self.tokenized.example
        self.sentence = self.example.sentence_numbers()
        self.events = {
            tag.id: words[0] for tag in document.events if (words := self.tokenized.words(tag.span))
        }
        self.times = {
            tag.id: words[-1] for tag in document.times if (words := self.tokenized.words(tag.span))
        }
        self.nodes = self.events | self.times

    def gap(self, first: int, second: int) -> int:
        return abs(self.sentence[first] - self.sentence[second])

    def add_spans(self) -> None:
        for head in ("event", "time"):
            self.example.tag_outside(head, range(self.example.length))
        for tag in self.document.events:
            if tag.id in self.events:
                self.example.tag("event", self.events[tag.id], tag.attributes["class"])
        for tag in self.document.times:
            self.example.tag_span("time", self.tokenized.words(tag.span), tag.attributes["type"])

    def add_links(self, head: str, links: Iterable[Link], *, min_gap: int = 0) -> None:
        for link in links:
            first, second = self.nodes.get(link.source), self.nodes.get(link.target)
            if first is not None and second is not None and self.gap(first, second) >= min_gap:
                self.example.relate(head, first, second, link.relation)

    def add_unlinked(self, head: str, words: Iterable[int]) -> None:
        for first, second in combinations(sorted(words), 2):
            if self.gap(first, second) <= 1:
                self.example.relate(head, first, second, "none")

    def to_creation_time(self, links: Iterable[Link]) -> Iterator[tuple[int, str]]:
        created = self.document.creation_time
        names = {"t0", created.id} if created else {"t0"}
        for link in links:
            if link.source in self.events and link.target in names:
                yield self.events[link.source], link.relation
            elif link.target in self.events and link.source in names:
                yield self.events[link.target], INVERSE.get(link.relation, link.relation)

    def add_tlinks(self) -> None:
        links = [
            Link(link.source, link.target, Labels.INTERVALS.fold(link.relation))
            for link in self.document.links
            if link.relation in TIMEML_TYPES
        ]
        self.add_unlinked("link", self.nodes.values())
        self.add_links("link", links)
        for word, label in [
            *((word, "none") for word in self.events.values()),
            *self.to_creation_time(links),
        ]:
            self.example.tag("creation", word, label)

    def add_eras(self, links: Iterable[Link]) -> None:
        for word, label in self.to_creation_time(links):
            if label in ERA:
                self.example.tag("era", word, ERA[label])

    def add_start_days(self, starts: dict[str, DayRange]) -> None:
        published = timebank.article_of("", self.document).published
        assert published
        values = {
            self.times[tag.id]: tag.attributes["value"][:10]
            for tag in self.document.times
            if tag.id in self.times and tag.attributes["value"][:4].isdigit()
        }
        for eid, start in starts.items():
            if (word := self.events.get(eid)) is None:
                continue
            self.example.tag("day", word, day_label(start, published))
            bounds = [str(bound) for bound in (start.earliest, start.latest)]
            for time, value in values.items():
                if value.replace("-", "").isdigit():
                    inside = all(bound.startswith(value) for bound in bounds)
                    self.example.relate("within", word, time, "yes" if inside else "no")


def narrative_links(folder: Path, name: str) -> Iterator[Link]:
    """The order that both annotators give; where they differ it is vague."""
    one, other = (timebank.narrative_places(folder, annotator)[name] for annotator in ("a1", "a2"))
    for first, second in combinations(sorted(one.keys() & other.keys()), 2):
        signs = {
            (places[first] < places[second]) - (places[first] > places[second]) for places in (one, other)
        }
        if signs != {0}:
            yield Link(first, second, "vague" if len(signs) > 1 else "before" if 1 in signs else "after")


def timebank_examples(folder: Path, split: str) -> Iterator[Example]:
    causal = timebank.read_folder(corpus(folder, "causal-timebank") / "timeml")
    for name, document in timebank.split(folder, split).items():
        labeller = Labeller(document)
        labeller.add_spans()
        labeller.add_tlinks()
        for eid, axis in timebank.axes(folder)[name].items():
            labeller.example.tag("axis", labeller.events[eid], axis)
        far = timebank.discourse(folder)[name]
        starts = [Link(x.source, x.target, START_OF_INTERVAL.get(x.relation, x.relation)) for x in far]
        labeller.add_links("start", [*narrative_links(folder, name), *starts], min_gap=2)
        labeller.add_links("start", timebank.matres(folder)[name])
        labeller.add_links("interval", [*far, *timebank.dense(folder)[name]])
        labeller.add_eras(timebank.dense(folder)[name])
        labeller.add_start_days(timebank.event_times(folder)[name])
        if name in causal:
            labeller.add_unlinked("cause", labeller.events.values())
            labeller.add_links("cause", causal_links(causal[name], document))
        yield labeller.example


def causal_links(causal: TimeMLDocument, document: TimeMLDocument) -> Iterator[Link]:
    eids = timebank.aligned_eids({event.id: event.span.of(causal.text) for event in causal.events}, document)
    for link in causal.causes:
        if link.source in eids and link.target in eids:
            yield Link(eids[link.source], eids[link.target], "causes")


def silver_examples(folder: Path, count: int) -> Iterator[Example]:
    paths = timebank.read_folder(corpus(folder, "tempeval3-silver"))
    for document in list(paths.values())[:: len(paths) // count]:
        labeller = Labeller(document)
        labeller.add_spans()
        yield labeller.example


def tcr_examples(folder: Path) -> Iterator[Example]:
    root = corpus(folder, "tcr")
    causes = rows(root / "CausalPart" / "allClinks.txt")
    for name, document in timebank.read_folder(root / "TemporalPart").items():
        if any(mark in name for mark in TCR_TEST):
            continue
        labeller = Labeller(document)
        between_events = [
            x for x in document.links if x.source in labeller.events and x.target in labeller.events
        ]
        labeller.add_links(
            "start", [Link(x.source, x.target, Labels.INTERVALS.fold(x.relation)) for x in between_events]
        )
        labeller.add_unlinked("cause", labeller.events.values())
        labeller.add_links("cause", [Link(row[1], row[2], row[3]) for row in causes if row[0] == name])
        yield labeller.example
