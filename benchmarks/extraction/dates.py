"""The day on which each event starts, against the event-time corpus."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import Figure
from newsline.coref.entities import link_entities
from newsline.coref.events import merge_mentions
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
    """Each article alone, with gold triggers, through the stages of an ingest."""
    for name, document in timebank.split(corpora, split).items():
        if starts := timebank.event_times(corpora)[name]:
            article = timebank.article_of(name, document)
            analysis = analyse(article, triggers=[event.span for event in document.events])
            reports = [Report(article_id(article), article, analysis)]
            entities = link_entities(reports)
            clusters = merge_mentions(reports, entities).clusters
            events = order_events(build_events(clusters, reports, entities), reports).events
            days = {mention: event.days for event in events for mention in event.mentions}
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
