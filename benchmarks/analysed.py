"""Articles through the product's analysis, for the benchmarks and recipes of later stages."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

import msgspec

from newsline.coref.entities import link_entities
from newsline.coref.events import merge_mentions
from newsline.ingest.analysis import analyse
from newsline.timeline.analysis import Analysis, Report
from newsline.timeline.articles import Article, article_id
from newsline.timeline.events import Ordering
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


def solved(reports: Sequence[Report]) -> Ordering:
    """As one story, with no corrections."""
    entities = link_entities(reports)
    return order_events(build_events(merge_mentions(reports, entities).clusters, reports, entities), reports)
