"""Timeline17: storylines against those of journalists, with day weights fitted on the other topics.

The other constants were set with all five topics in view, so only those weights are held out.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, harmonic_mean

from benchmarks.coreference.rouge import aligned_rouge
from benchmarks.figures import Figure, set_f1
from newsline.timeline.analysis import Report
from newsline.timeline.events import Event
from newsline.timeline.storyline import rank_events
from training.analysed import solved
from training.corpora.timeline17 import TOPICS, Timeline, topic_timelines
from training.storyline import day_choices, fit_day_weights, topic_reports

DEV_TOPICS = ("mj", "h1n1")


def run(corpora: Path, split: str) -> Iterator[Figure]:
    reports = {topic: topic_reports(corpora, topic) for topic in (DEV_TOPICS if split == "dev" else TOPICS)}
    references = {topic: topic_timelines(corpora, topic) for topic in reports}
    choices = {topic: day_choices(reports[topic], references[topic]) for topic in reports}
    ours, busiest = [], []
    for topic, story in reports.items():
        weights = fit_day_weights(
            [choice for other in reports if other != topic for choice in choices[other]]
        )
        ranked = rank_events(solved(story), story, day_weights=weights).events
        for reference in references[topic]:
            ours.append((storyline(ranked, story, reference), reference))
            busiest.append((busiest_days(story, reference), reference))

    (dates, rouge), (base_dates, base_rouge) = scores(ours), scores(busiest)
    yield Figure("Timeline17, date F1", dates, 0.55, 0.65, base_dates, "busiest days")
    yield Figure("Timeline17, date F1 above the busiest publication days", dates - base_dates, 0.12)
    yield Figure("Timeline17, aligned ROUGE-1", rouge, 0.12, 0.15, base_rouge, "their first sentences")


def storyline(events: Sequence[Event], reports: Sequence[Report], reference: Timeline) -> Timeline:
    """The best sentences of the best ranked rows. The reference gives only the span and the length."""
    sentences = {
        report.mention_id(mention): report.analysis.sentences[mention.sentence].of(report.article.text)
        for report in reports
        for mention in report.analysis.mentions
    }
    rows: Timeline = defaultdict(list)
    for event in sorted(events, key=lambda event: event.rank or 0):
        day, mention = event.days.day, event.best_mention
        if event.rank is not None and day and mention and sentences[mention] not in rows[day]:
            rows[day].append(sentences[mention])
    return _cut_to(reference, rows)


def busiest_days(reports: Sequence[Report], reference: Timeline) -> Timeline:
    rows: Timeline = defaultdict(list)
    for report in reports:
        if report.article.published:
            rows[report.article.published].append(report.article.text.partition("\n")[0])
    return _cut_to(reference, dict(sorted(rows.items(), key=lambda row: -len(row[1]))))


def _cut_to(reference: Timeline, rows: Timeline) -> Timeline:
    sentences_a_day = round(fmean(map(len, reference.values())))
    days = [day for day in rows if min(reference) <= day <= max(reference)]
    return {day: rows[day][:sentences_a_day] for day in days[: len(reference)]}


def scores(pairs: Sequence[tuple[Timeline, Timeline]]) -> tuple[float, float]:
    """Date F1 and aligned ROUGE-1, over the reference timelines."""
    precisions, recalls = zip(*(aligned_rouge(found, wanted) for found, wanted in pairs), strict=True)
    return fmean(set_f1(*pair) for pair in pairs) / 100, harmonic_mean([fmean(precisions), fmean(recalls)])
