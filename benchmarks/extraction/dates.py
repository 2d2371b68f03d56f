"""The day on which each event starts, against the event-time corpus."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import Figure
from newsline.coref.entities import link_entities
from newsline.ingest.analysis import analyse
from newsline.timeline.analysis import Report, mention_id
from newsline.timeline.articles import article_id
from newsline.timeline.days import DayRange
from newsline.timeline.merging import build_events
from newsline.timeline.order import order_events
from training.corpora import timebank


class Outcome(NamedTuple):
    gold: DayRange
    found: DayRange
    published: date | None


def outcomes(corpora: Path, split: str) -> Iterator[Outcome]:
    """Gold triggers, each an event of its own, with the times and dates that the product finds."""
    for name, document in timebank.split(corpora, split).items():
        if starts := timebank.event_times(corpora)[name]:
            article = timebank.article_of(name, document)
            analysis = analyse(article, triggers=[event.span for event in document.events])
            reports = [Report(article_id(article), article, analysis)]
            clusters = tuple((reports[0].mention_id(mention),) for mention in analysis.mentions)
            events = order_events(build_events(clusters, reports, link_entities(reports)), reports).events
            days = {event.id: event.days for event in events}
            for event in document.events:
                if event.id in starts:
                    yield Outcome(
                        starts[event.id], days[mention_id(reports[0].id, event.span)], article.published
                    )


def share(hits: list[bool]) -> float:
    return 100 * sum(hits) / len(hits) if hits else 0.0


def run(corpora: Path, split: str) -> Iterator[Figure]:
    scored = list(outcomes(corpora, "dense-test" if split == "test" else "dev"))
    known = [outcome for outcome in scored if outcome.gold.day]
    # A day given to an event whose day nobody can know counts as wrong.
    right = share([outcome.found.day == outcome.gold.day for outcome in scored if outcome.found.day])
    floor = share([outcome.published == outcome.gold.day for outcome in scored])
    yield Figure(
        f"Single days given that are right, event-time {split}, %", right, 85, 93, floor, "publication day"
    )
    reached = share([outcome.found.day == outcome.gold.day for outcome in known])
    floor = share([outcome.published == outcome.gold.day for outcome in known])
    yield Figure(
        f"Known start days that are given, event-time {split}, %", reached, 50, 70, floor, "publication day"
    )
    held = share([outcome.found.overlaps(outcome.gold) for outcome in scored])
    yield Figure(f"Ranges that agree with the labelled start, event-time {split}, %", held)
