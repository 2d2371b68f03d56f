"""The solver's speed against the ILP over all triples, and its proofs on real stories."""

import resource
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import pulp

from benchmarks.figures import Figure
from benchmarks.triples import random_scores, solve_by_triples, total_score
from newsline.ingest.analysis import analyse
from newsline.ingest.pipeline.process import tune_process
from newsline.timeline.articles import Article
from newsline.timeline.consistency import Placed, order_faults
from newsline.timeline.events import DateBasis, OrderConstraint, SolverReport
from newsline.timeline.order import order_events
from newsline.timeline.order.algebra import START_POINTS, label_pairs
from newsline.timeline.order.habits import habitual_orders
from newsline.timeline.order.settings import Settings
from newsline.timeline.order.story import Story
from training.analysed import merged_events, story_reports
from training.corpora.timeline17 import topic_articles

Result = TypeVar("Result")

TIMED_ARTICLES = 40
CBC_SECONDS = 30


def run(corpora: Path, split: str) -> Iterator[Figure]:
    tune_process()
    topic = "bpoil" if split == "test" else "h1n1"
    articles = topic_articles(corpora, topic)
    yield from hundred_articles(articles[:100], topic)
    yield from correction(articles[:300], topic)
    yield from whole_topic(articles, topic)
    # Last, as its rows would otherwise count in the peak memory.
    for events, told_in in ((24, 2), (60, 5)):
        yield from against_triples(int(split == "test"), events, told_in)


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def at_most(name: str, value: float, must: float | None = None, aim: float | None = None) -> Figure:
    return Figure(name, value, must, aim, lower_is_better=True)


def gap(name: str, solver: SolverReport, start: SolverReport, must: float, aim: float) -> Figure:
    """Most of the bound is weight that nothing contests, so the feasible start alone is shown beside it."""
    name = f"{name}: gap, % ({solver.status})"
    return Figure(name, 100 * solver.gap, must, aim, 100 * start.gap, "start alone", lower_is_better=True)


def hundred_articles(articles: Sequence[Article], topic: str) -> Iterator[Figure]:
    reports = story_reports(articles)
    events = merged_events(reports)
    ordering, seconds = timed(partial(order_events, events, reports))
    start = order_events(events, reports, settings=Settings(budget=0))
    yield gap(f"{topic}, first 100 articles", ordering.solver, start.solver, 1, 0)
    yield at_most(f"{topic}, first 100 articles: CPU seconds", seconds)


def correction(articles: Sequence[Article], topic: str) -> Iterator[Figure]:
    """The analyst reverses the relation with the most evidence."""
    reports = story_reports(articles)
    events = merged_events(reports)
    surest = max(order_events(events, reports).relations, key=lambda relation: len(relation.evidence))
    constraints = [OrderConstraint("c1", surest.target, surest.source)]
    ordering, seconds = timed(partial(order_events, events, reports, constraints))
    yield at_most(f"{topic}, first 300 articles: CPU seconds after a correction", seconds, aim=2)
    yield at_most(f"{topic}, first 300 articles: gap to the bound, %", 100 * ordering.solver.gap)


def whole_topic(articles: Sequence[Article], topic: str) -> Iterator[Figure]:
    """Analysis is timed on a sample and scaled by length, since the others may come from a cache."""
    name = f"{topic}, all {len(articles):,} articles"
    reports = story_reports(articles)
    events, merging = timed(partial(merged_events, reports))
    ordering, solving = timed(partial(order_events, events, reports))
    sample = articles[:: len(articles) // TIMED_ARTICLES]
    analyse(sample[0])  # loads the models
    _, sampled = timed(lambda: [analyse(article) for article in sample])
    analysing = sampled * sum(len(a.text) for a in articles) / sum(len(a.text) for a in sample)
    placed = {event.id: Placed(event.position, event.days) for event in ordering.events}
    faults = order_faults(placed, [(r.source, r.target, r.relation) for r in ordering.relations])
    yield at_most(f"{name}: contradictions", len(list(faults)), 0)
    yield at_most(f"{name}: peak memory, GB", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20, 4)
    yield at_most(f"{name}: CPU seconds of ordering", solving)
    yield at_most(
        f"{name}: ordering's share of the ingest, %", 100 * solving / (analysing + merging + solving), 20
    )
    yield Figure(f"{name}: events, thousands", len(ordering.events) / 1000)
    yield Figure(f"{name}: relations kept, thousands", len(ordering.relations) / 1000)
    yield Figure(f"{name}: relations overruled, thousands", len(ordering.overruled) / 1000)
    start = order_events(events, reports, settings=Settings(budget=0))
    yield gap(name, ordering.solver, start.solver, 3, 0.5)
    yield prior_against_dates(Story(ordering.events, reports), name)


def prior_against_dates(story: Story, name: str) -> Figure:
    """Where articles state days that order two events, how often the prior's vote agrees."""
    verdicts = []
    for source, target, _ in habitual_orders(story):
        first, second = story.events[source.point], story.events[target.point]
        if first.basis is second.basis is DateBasis.STATED and not first.days.overlaps(second.days):
            verdicts.append(first.days.last < second.days.first)
    share = 100 * sum(verdicts) / max(len(verdicts), 1)
    return Figure(
        f"{name}: prior right, % of {len(verdicts)} dated pairs", share, baseline=50, baseline_name="chance"
    )


def against_triples(seed: int, events: int, articles: int) -> Iterator[Figure]:
    """Only CBC's own process is timed, and not PuLP building its rows. All of our work is."""
    scores = random_scores(seed, events, articles=articles, told=18, noise=1.0)
    ours, seconds = timed(partial(label_pairs, scores, START_POINTS))
    start = _seconds_of_children()
    theirs = solve_by_triples(
        scores, pulp.PULP_CBC_CMD(msg=False, gapRel=0, timeLimit=CBC_SECONDS, timeMode="cpu")
    )
    cbc = _seconds_of_children() - start
    name = f"{events} events: times faster than all triples in CBC"
    targets = (50, 500) if events == 60 else (None, None)
    yield Figure(name if theirs else f"{name}, stopped unsolved", cbc / seconds, *targets)
    if theirs:
        difference = abs(total_score(scores, ours) - total_score(scores, theirs))
        yield at_most(f"{events} events: difference of the two optima", round(difference, 6), 0)


def _seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
