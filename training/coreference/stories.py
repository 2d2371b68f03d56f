"""Stories whose mentions are labelled with their events, as pairs to learn from."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from newsline.coref.entities import link_entities
from newsline.coref.events.arrays import Flags, Floats, Indices, codes, cosine, unit_rows
from newsline.coref.events.comparisons.pairs import Pairs
from newsline.coref.events.table import MentionTable
from newsline.coref.stories import group_stories, profile_article
from newsline.ingest.analysis import analyse, interpret
from newsline.ingest.encoder.reading import read
from newsline.ingest.extraction.triggers import head_word
from newsline.ingest.extraction.vectors import head_inputs
from newsline.timeline.analysis import Report
from newsline.timeline.articles import Article, article_id
from newsline.timeline.spans import Span
from training.corpora.chains import Chained, ecb_chained, grouped, invented_chained
from training.corpora.judged import Place, judged_stories

# A large story is labelled only in samples, and the invented ones are few but made to be hard.
LARGE_WEIGHT, INVENTED_WEIGHT = 3.0, 4.0
UNLIKE, UNLIKE_KEPT = 0.3, 0.08  # a cosine, and the share of the false pairs below it that stand for them all


@dataclass(frozen=True, slots=True)
class Story:
    name: str  # look-alike stories share one
    table: MentionTable
    head_inputs: Floats
    encoder_vectors: Floats
    left: Indices
    right: Indices
    same: Flags
    weights: Floats
    is_known: bool = False  # the encoder was trained on it, so its vectors are too good to be true


def labelled_stories(corpora: Path, splits: Sequence[str]) -> Iterator[Story]:
    for split in splits:
        for documents in _regrouped(ecb_chained(corpora, split)):
            yield replace(_chained(documents, others=False), is_known=split == "train")
        for judged in judged_stories(corpora, split):
            weight = LARGE_WEIGHT if judged.is_sampled else 1
            yield _story(judged.name, [(article, None) for article in judged.articles], judged.groups, weight)
    if "train" in splits:
        for documents in grouped((each.story, each) for each in invented_chained()):
            yield _chained(documents, others=True, weight=INVENTED_WEIGHT)


def _regrouped(documents: Iterable[Chained]) -> list[list[Chained]]:
    """In the stories that the product finds, some of which hold two look-alike incidents."""
    by_id = {article_id(each.article): each for each in documents if each.chains}
    stories = group_stories([profile_article(id, each.article) for id, each in by_id.items()], {})
    return [[by_id[id] for id in story] for story in stories if len(story) > 1]


def _chained(documents: Sequence[Chained], *, others: bool, weight: float = 1) -> Story:
    """With `others`, the mentions that the analysis finds beside the marked ones are each an event."""
    articles, events = [], dict[Place, Hashable]()
    for each in documents:
        found = [mention.span for mention in analyse(each.article).mentions] if others else []
        spans = sorted([*each.chains, *(span for span in found if not any(map(span.overlaps, each.chains)))])
        articles.append((each.article, spans))
        for span in spans:
            place = each.article.external_id, span.start
            events[place] = each.chains.get(span, place)
    return _story(documents[0].story.removesuffix("plus"), articles, [events], weight)


def _story(
    name: str,
    articles: Iterable[tuple[Article, Sequence[Span] | None]],
    groups: Iterable[Mapping[Place, Hashable]],
    weight: float,
) -> Story:
    reports, inputs, vectors = [], {}, {}
    for article, triggers in articles:
        reading = read(article.text)
        report = Report(article_id(article), article, interpret(reading, article, triggers=triggers))
        if mentions := report.analysis.mentions:
            reports.append(report)
            words = [head_word(reading, mention.span) for mention in mentions]
            inputs[report.id] = head_inputs(reading, words, [mention.arguments for mention in mentions])
            vectors[report.id] = reading.mention_vectors[[word.index for word in words]]
    table = MentionTable(reports, link_entities(reports))
    own_inputs, own_vectors = (
        np.vstack([part[each.id] for each in table.reports]) for part in (inputs, vectors)
    )
    left, right, same, weights = map(np.concatenate, zip(*_pairs(table, groups), strict=True))
    meaning = unit_rows(np.hstack([own_vectors, table.label_meaning]))
    is_easy = ~same & ~Pairs(table, left, right).same_kind & (cosine(meaning, left, right) < UNLIKE)
    kept = ~is_easy | (np.random.default_rng(0).random(len(left)) < UNLIKE_KEPT)
    weights = (weight * np.where(is_easy, weights / UNLIKE_KEPT, weights)).astype(np.float32)
    return Story(name, table, own_inputs, own_vectors, left[kept], right[kept], same[kept], weights[kept])


def _pairs(
    table: MentionTable, groups: Iterable[Mapping[Place, Hashable]]
) -> Iterator[tuple[Indices, Indices, Flags, Floats]]:
    row_of = {
        (report.article.external_id, mention.span.start): row
        for row, (report, mention) in enumerate(table.mentions)
    }
    for group in groups:
        places = sorted(group.keys() & row_of.keys(), key=row_of.__getitem__)
        rows, events = np.array([row_of[place] for place in places], np.intp), codes(map(group.get, places))
        first, second = np.triu_indices(len(rows), 1)
        # Pairs grow as the square of an event's size, and the much-told events would drown out the rest.
        size = np.bincount(events)[events]
        yield (
            rows[first],
            rows[second],
            events[first] == events[second],
            (size[first] * size[second]) ** -0.25,
        )
