"""Articles through the product's stages, with no database, for benchmarks and recipes."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from newsline.coref.copies import find_copies
from newsline.coref.entities import link_entities
from newsline.coref.events import merge_mentions
from newsline.coref.stories import profile_article
from newsline.ingest.analysis import analyse
from newsline.timeline.analysis import Analysis, Report
from newsline.timeline.articles import Article, article_id
from newsline.timeline.events import Event, Ordering
from newsline.timeline.merging import build_events
from newsline.timeline.order import order_events
from newsline.timeline.spans import Span


def analysed(article: Article, *, triggers: Sequence[Span] | None = None) -> Report:
    """While tuning a later stage, name a folder in NEWSLINE_ANALYSES to analyse each article only once."""
    folder = os.environ.get("NEWSLINE_ANALYSES")
    if not folder:
        return Report(article_id(article), article, analyse(article, triggers=triggers))
    path = Path(
        folder, hashlib.sha256(repr((article.text, article.published, triggers)).encode()).hexdigest()
    )
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(msgspec.msgpack.encode(analyse(article, triggers=triggers)))
        unfinished.replace(path)
    return Report(article_id(article), article, msgspec.msgpack.decode(path.read_bytes(), type=Analysis))


def story_reports(articles: Sequence[Article]) -> list[Report]:
    """As `ingest --story` would have them: each article once, with its copies marked."""
    reports = {report.id: report for report in map(analysed, articles)}
    copies = find_copies([profile_article(report.id, report.article) for report in reports.values()])
    return [replace(report, copy_of=copies.get(report.id)) for report in reports.values()]


def merged_events(reports: Sequence[Report]) -> list[Event]:
    entities = link_entities(reports)
    return build_events(merge_mentions(reports, entities).clusters, reports, entities)


def solved(reports: Sequence[Report]) -> Ordering:
    """As one story, with no corrections."""
    return order_events(merged_events(reports), reports)
