"""Event coreference on ECB+ and GVC, with the stories that the product finds."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path

import networkx as nx
import numpy as np

from benchmarks.coreference.scores import conll
from benchmarks.figures import Figure
from newsline.coref.copies import find_copies
from newsline.coref.entities import link_entities
from newsline.coref.events import merge_mentions
from newsline.coref.events.candidates import propose, search_keys
from newsline.coref.events.table import MentionTable
from newsline.coref.stories import group_stories, profile_article
from newsline.timeline.analysis import MentionId, Report, mention_id
from newsline.timeline.articles import article_id
from training.analysed import analysed
from training.corpora.chains import Chained, ecb_chained, grouped, gvc_chained


def run(corpora: Path, split: str) -> Iterator[Figure]:
    ecb = list(ecb_chained(corpora, split))
    stories = predicted_stories(ecb, gold_mentions=True)
    yield _figure(f"ECB+ {split}, gold mentions", ecb, stories, must=82, aim=88)
    yield Figure(
        f"ECB+ {split}, true pairs that the proposed pairs connect, %", _blocking_recall(ecb, stories)
    )
    yield _figure(
        f"ECB+ {split}, own mentions", ecb, predicted_stories(ecb, gold_mentions=False), must=58, aim=68
    )
    if split == "test":  # GVC's dev split is all that there is of it, so it is kept for reporting
        gvc = list(gvc_chained(corpora))
        yield _figure(
            "GVC dev, gold mentions", gvc, predicted_stories(gvc, gold_mentions=True), must=75, aim=88
        )


def predicted_stories(documents: Sequence[Chained], *, gold_mentions: bool) -> list[list[Report]]:
    reports = [
        analysed(each.article, triggers=sorted(each.chains) if gold_mentions else None) for each in documents
    ]
    profiles = [profile_article(report.id, report.article) for report in reports]
    copies = find_copies(profiles)
    by_id = {each.id: Report(each.id, each.article, each.analysis, copies.get(each.id)) for each in reports}
    return [[by_id[key] for key in story] for story in group_stories(profiles, copies)]


def gold_clusters(documents: Iterable[Chained]) -> list[list[MentionId]]:
    return grouped(
        (chain, mention_id(article_id(each.article), span))
        for each in documents
        for span, chain in each.chains.items()
    )


def scored_names(documents: Iterable[Chained], reports: Iterable[Report]) -> dict[MentionId, MentionId]:
    """The mentions in labelled sentences. One that overlaps a gold mention goes by that mention's id."""
    by_id = {article_id(each.article): each for each in documents}
    names = {}
    for report in reports:
        document = by_id[report.id]
        free = sorted(document.chains)
        for mention in report.analysis.mentions:
            if any(stretch.overlaps(mention.span) for stretch in document.labelled):
                match = (
                    mention.span if mention.span in free else next(filter(mention.span.overlaps, free), None)
                )
                if match:
                    free.remove(match)
                names[report.mention_id(mention)] = mention_id(report.id, match or mention.span)
    return names


def score(
    clusters: Iterable[Iterable[MentionId]], documents: Sequence[Chained], names: dict[MentionId, MentionId]
) -> float:
    found = [kept for cluster in clusters if (kept := {names[key] for key in cluster if key in names})]
    return conll(found, gold_clusters(documents))


def _figure(
    name: str, documents: Sequence[Chained], stories: list[list[Report]], *, must: float, aim: float
) -> Figure:
    names = scored_names(documents, (report for story in stories for report in story))
    found = (cluster for story in stories for cluster in merge_mentions(story, link_entities(story)).clusters)
    by_lemma = grouped(
        ((number, mention.lemma), report.mention_id(mention))
        for number, story in enumerate(stories)
        for report in story
        for mention in report.analysis.mentions
    )
    baseline = score(by_lemma, documents, names)
    return Figure(f"{name}, CoNLL F1", score(found, documents, names), must, aim, baseline, "same lemma")


def _blocking_recall(documents: Sequence[Chained], stories: list[list[Report]]) -> float:
    """Of the true pairs within a story, those joined by a path of proposed pairs that are all true."""
    chain = {key: number for number, cluster in enumerate(gold_clusters(documents)) for key in cluster}
    reached = wanted = 0
    for story in stories:
        if not any(report.analysis.mentions for report in story):
            continue
        table = MentionTable(story, link_entities(story))
        chains = [chain[key] for key in table.ids]
        proposed = propose(table, search_keys(table), np.arange(len(table))).tolist()
        graph = nx.Graph((left, right) for left, right in proposed if chains[left] == chains[right])
        reached += sum(len(part) * (len(part) - 1) // 2 for part in nx.connected_components(graph))
        wanted += sum(left == right for left, right in combinations(chains, 2))
    return 100 * reached / wanted
