"""Articles through the stages that come before ordering."""

from collections.abc import Sequence
from dataclasses import replace

from benchmarks.analysed import analysed
from newsline.coref.copies import find_copies
from newsline.coref.entities import link_entities
from newsline.coref.events import merge_mentions
from newsline.coref.stories import profile_article
from newsline.timeline.analysis import Report
from newsline.timeline.articles import Article
from newsline.timeline.events import Event
from newsline.timeline.merging import build_events


def story_reports(articles: Sequence[Article]) -> list[Report]:
    reports = {report.id: report for report in map(analysed, articles)}
    copies = find_copies([profile_article(report.id, report.article) for report in reports.values()])
    return [replace(report, copy_of=copies.get(report.id)) for report in reports.values()]


def merged_events(reports: Sequence[Report]) -> list[Event]:
    entities = link_entities(reports)
    return build_events(merge_mentions(reports, entities).clusters, reports, entities)
