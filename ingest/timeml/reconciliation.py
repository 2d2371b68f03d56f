"""One consistent TimeML file from several labellings of an article, and what it overrules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from newsline.ingest.readers import Rejection
from newsline.ingest.timeml.corpus import Labelling, read_corpus, where_texts_part
from newsline.ingest.timeml.document import TimeMLDocument, time_expression
from newsline.ingest.timeml.pooling import Weights, by_article, pool
from newsline.ingest.timeml.writing import TimeMLWriter
from newsline.timeline.days import DayRange
from newsline.timeline.errors import NewslineError
from newsline.timeline.learning.calendar import labellers_calendar
from newsline.timeline.learning.labels import timeml_type
from newsline.timeline.learning.reconciling import reconcile


class Ruling(NamedTuple):
    """Something that a labeller gave and the result does not hold."""

    file: str
    about: str  # a tag, or the two ends of a link, by their ids in the result and their words
    given: str
    result: str
    reason: str


@dataclass(frozen=True, slots=True)
class Reconciliation:
    name: str
    files: list[Path]
    timeml: bytes
    links: int
    overruled: list[Ruling]


@dataclass(frozen=True, slots=True)
class ReconcileReport:
    articles: list[Reconciliation]
    rejected: list[Rejection]
    warnings: list[str]


def reconcile_paths(paths: Sequence[Path], weights: Sequence[float] | None) -> ReconcileReport:
    """A file has the weight of the first path that leads to it."""
    if weights is not None and (len(weights) != len(paths) or not all(0 < w <= 1000 for w in weights)):
        raise NewslineError(f"Give {len(paths)} weights, one a path, each above 0 and up to 1,000.")
    corpus = read_corpus(paths)
    groups = by_article(corpus.labellings)
    if len(groups) > 1 and not any(path.is_dir() for path in paths):
        one, other = groups[0][0], groups[1][0]
        raise NewslineError(
            f"{one.path} and {other.path} are not of one article: their texts differ from "
            f"{where_texts_part(one, other)} on. To reconcile several articles, name their folders."
        )
    by_file = {
        labelling.path: weight
        for path, weight in reversed(list(zip(paths, weights or (), strict=False)))
        for labelling in corpus.labellings
        if labelling.path.is_relative_to(path)
    }
    alone = [
        f"{group[0].path}: no other file has its text, so it is only made consistent."
        for group in groups
        if len(group) == 1 and len(paths) > 1
    ]
    articles = [reconcile_article(group, by_file) for group in groups]
    return ReconcileReport(articles, corpus.rejected, [*corpus.warnings, *alone])


def reconcile_article(labellings: Sequence[Labelling], weights: Weights) -> Reconciliation:
    pooled = pool(labellings, weights)
    document, created = pooled.document, pooled.document.creation_time
    inline = [(tag.span, "EVENT", {"eid": tag.id, **tag.attributes}) for tag in document.events]
    inline += [(tag.span, "TIMEX3", {"tid": tag.id, **tag.attributes}) for tag in document.times]
    creation_id, value = (created.id, created.attributes.get("value")) if created else (None, None)
    writer = TimeMLWriter(pooled.article, creation_id, inline, value)
    written, names = writer.events | writer.times, _names(document)
    outcome = reconcile(
        {
            str(path): [link for link in links if written.issuperset(link.pair)]
            for path, links in pooled.links.items()
        },
        weights={str(path): weight for path, weight in weights.items()},
        known=labellers_calendar(_times(document)),
    )
    for tag in document.events:
        if tag.id in written:
            writer.add_instance(tag.id, pooled.grammar.get(tag.id, {}))
    for link in outcome.links:
        writer.add_link(link.source, link.relation, link.target, link.confidence)
    overruled = [
        Ruling(str(path), f"{names[tag.id]} {attribute}", given, tag.attributes[attribute], "outvoted")
        for path, tag, attribute, given in pooled.outvoted
    ]
    overruled += [
        Ruling(str(path), names[id], "a tag", "none, nor its links", "overlaps another tag")
        for id, paths in pooled.markers.items()
        for path in paths
        if id not in written
    ]
    overruled += [
        Ruling(
            path, " to ".join(names[end] for end in link.pair), link.relation, timeml_type(instead), reason
        )
        for path, link, reason, instead in outcome.overruled
    ]
    files = [labelling.path for labelling in labellings]
    return Reconciliation(files[0].stem, files, writer.to_bytes(), len(outcome.links), overruled)


def _names(document: TimeMLDocument) -> dict[str, str]:
    names = {
        tag.id: f'{tag.id} "{tag.span.of(document.text)}"' for tag in (*document.events, *document.times)
    }
    if created := document.creation_time:
        names[created.id] = f"{created.id} (creation time)"
    return names


def _times(document: TimeMLDocument) -> Iterator[tuple[str, str, DayRange | None]]:
    for tag in filter(None, [document.creation_time, *document.times]):
        time = time_expression(tag)
        yield tag.id, time.type, time.days
