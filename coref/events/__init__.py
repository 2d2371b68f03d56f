"""Which mentions report one event: propose pairs, score them, cluster them, and keep the doubts."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import expit

from newsline.coref.events.clustering import Clustering, Linkage
from newsline.coref.events.review import doubts
from newsline.coref.events.scoring import PairModel, shipped_model
from newsline.coref.events.table import MentionTable
from newsline.coref.events.wire import copied_rows
from newsline.timeline.analysis import Report
from newsline.timeline.coreference import Coreference, Entity, MergeLink, Reason

COPIED = (Reason("the same words in two copies of one text", 9.0),)


def merge_mentions(reports: Sequence[Report], entities: Sequence[Entity]) -> Coreference:
    if not any(report.analysis.mentions for report in reports):
        return Coreference((), ())
    return merge_rows(MentionTable(reports, entities), shipped_model())


def merge_rows(table: MentionTable, model: PairModel) -> Coreference:
    # Copies stay out of the clustering, where they would count as further sources.
    originals = copied_rows(table)
    clustering = Clustering(table, np.setdiff1d(np.arange(len(table)), list(originals)), model)
    clustering.run()
    members = {name: list(rows) for name, rows in clustering.members.items()}
    for copy, original in originals.items():
        members[clustering.cluster[original]].append(copy)
    clusters = sorted(tuple(sorted(table.ids[row] for row in rows)) for rows in members.values())
    merges, misses = clustering.merges, list(_reviewable(table, clustering))
    links = [
        *_links(table, model, merges, doubts(table, merges, clustering.cluster), merged=True),
        *(_link(table, original, copy, COPIED, True, None) for copy, original in originals.items()),
        *_links(
            table,
            model,
            misses,
            [miss.veto or "The evidence fell just short." for miss in misses],
            merged=False,
        ),
    ]
    return Coreference(tuple(clusters), tuple(links))


def _reviewable(table: MentionTable, clustering: Clustering) -> Iterator[Linkage]:
    """No more near misses than an analyst could use: each is the best of one of its events."""
    seen: set[int] = set()
    for miss in clustering.near_misses():
        ends = {int(clustering.cluster[miss.left]), int(clustering.cluster[miss.right])}
        if not ends <= seen and not table.is_speech[miss.left]:
            seen |= ends
            yield miss


def _links(
    table: MentionTable,
    model: PairModel,
    linkages: Sequence[Linkage],
    notes: Sequence[str | None],
    *,
    merged: bool,
) -> Iterator[MergeLink]:
    left, right = np.array([(each.left, each.right) for each in linkages], np.intp).reshape(-1, 2).T
    for linkage, reasons, note in zip(linkages, model.reasons(table, left, right), notes, strict=True):
        renown = [Reason("both are widely reported", round(linkage.renown, 2))] if linkage.renown else []
        yield _link(table, linkage.left, linkage.right, (*renown, *reasons), merged, note)


def _link(
    table: MentionTable, left: int, right: int, reasons: tuple[Reason, ...], merged: bool, doubt: str | None
) -> MergeLink:
    probability = round(float(expit(sum(reason.weight for reason in reasons))), 4)
    return MergeLink(table.ids[left], table.ids[right], probability, reasons, merged, doubt)
