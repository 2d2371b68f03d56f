"""Merging in real, dated news, against model-labelled groups from stories kept out of training."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path

from benchmarks.coreference.scores import conll
from benchmarks.figures import Figure
from newsline.coref.entities import link_entities
from newsline.coref.events import merge_mentions
from training.analysed import analysed
from training.corpora.chains import grouped
from training.corpora.judged import JudgedStory, Place, judged_stories

Events = Mapping[Place, Hashable]


def run(corpora: Path, split: str) -> Iterator[Figure]:
    found = [(story, *_merged_and_by_lemma(story)) for story in judged_stories(corpora, split)]
    merged, by_lemma = (
        [(story, each) for story, each, _ in found],
        [(story, each) for story, _, each in found],
    )
    names = (
        "small stories, CoNLL F1",
        "large stories, merged pairs that are one event, %",
        "large stories, pairs of one event that are merged, %",
    )
    scores = ((_conll(each), *_pairwise(each)) for each in (merged, by_lemma))
    for name, ours, baseline in zip(names, *scores, strict=True):
        yield Figure(f"Model-labelled {split}, {name}", ours, None, None, baseline, "same lemma")


def _merged_and_by_lemma(story: JudgedStory) -> tuple[Events, Events]:
    reports = [analysed(article) for article in story.articles]
    home = {
        key: cluster[0]
        for cluster in merge_mentions(reports, link_entities(reports)).clusters
        for key in cluster
    }
    merged, by_lemma = {}, {}
    for report in reports:
        for mention in report.analysis.mentions:
            place = report.article.external_id, mention.span.start
            merged[place], by_lemma[place] = home[report.mention_id(mention)], mention.lemma
    return merged, by_lemma


def _conll(stories: Sequence[tuple[JudgedStory, Events]]) -> float:
    labelled = [
        (story, found, place) for story, found in stories if not story.is_sampled for place in story.groups[0]
    ]
    return conll(
        grouped(((story.name, found.get(place, place)), place) for story, found, place in labelled),
        grouped(((story.name, story.groups[0][place]), place) for story, _, place in labelled),
    )


def _pairwise(stories: Sequence[tuple[JudgedStory, Events]]) -> tuple[float, float]:
    """Precision and recall over the pairs within each group."""
    counts = Counter(
        (found.get(left, left) == found.get(right, right), group[left] == group[right])
        for story, found in stories
        if story.is_sampled
        for group in story.groups
        for left, right in combinations(group, 2)
    )
    hits = counts[True, True]
    return 100 * hits / (hits + counts[True, False]), 100 * hits / (hits + counts[False, True])
