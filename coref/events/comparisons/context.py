"""Comparisons of what surrounds two mentions: their sentences, articles and story."""

from collections.abc import Iterator

import numpy as np

from newsline.coref.events.arrays import holds, overlap, sizes
from newsline.coref.events.comparisons.pairs import Comparison, Pairs, above
from newsline.coref.events.table import LEAD

LONG_AGO = 60  # days


def compare_contexts(pairs: Pairs) -> Iterator[Comparison]:
    """Two mentions in one sentence share their context whatever they report, so it counts for nothing."""
    table, apart = pairs.table, ~pairs.same_sentence
    nearby = overlap(table.nearby_words, pairs.left, pairs.right) * apart
    wording = pairs.wording
    sentences = above(pairs.cosine(table.sentence_meaning, table.sentence), 0.2) * apart
    around, similar = "the same words around them", "similar sentences"
    yield Comparison("nearby", around, 1.0, np.sqrt(nearby))
    yield Comparison("nearby, same kind", around, 1.0, np.sqrt(nearby) * pairs.same_kind)
    yield Comparison("wording", similar, 0.3, wording)
    yield Comparison("wording, vague", similar, 1.5, wording * pairs.is_vague * pairs.same_kind)
    yield Comparison("sentence", similar, 0.5, sentences)
    yield Comparison("sentence, same kind", similar, 0.5, sentences * pairs.same_kind)
    yield Comparison("label", "similar labels", 1.0, above(pairs.cosine(table.label_meaning), 0.3) * apart)
    rivals = [
        holds(table.sentence_topics, table.sentence[other], table.topic[own]) for own, other in pairs.sides
    ]
    rival = np.logical_or(*rivals) & ~pairs.same(table.topic) & ~pairs.same_stem & apart
    yield Comparison("rival", "another word of the sentence fits better", -1.0, rival)
    other_words = ~pairs.same_kind * ~rival
    yield Comparison("sentence, other words", similar, 0.5, sentences * other_words)
    paraphrase = above(pairs.trigger_similarity, 0.1) * ~pairs.same_kind * (nearby + sentences)
    yield Comparison("paraphrase", "words close in meaning", 2.0, paraphrase)
    remarks = pairs.both(table.is_speech) * above(1 - wording, 0.6)
    yield Comparison("remarks", "different things are said", -2.0, remarks)
    yield Comparison(
        "governor", "they hang on the same kind of event", 0.3, pairs.same(table.governor_topic) & apart
    )
    inner = overlap(table.inner_topics, pairs.left, pairs.right) > 0
    unshared = pairs.both(sizes(table.inner_topics) > 0) & ~inner
    yield Comparison("inner", "the same kind of event hangs on both", 0.5, inner & apart)
    yield Comparison("other inner", "different kinds of event hang on them", -0.7, unshared)
    articles = pairs.cosine(table.article_meaning, table.article)
    yield Comparison("article", "articles on different subjects", -1.0, above(1 - articles, 0.2))
    estranged = above(1 - pairs.cosine(table.company, table.article), 0.6) * pairs.either(
        table.dates.published == 0
    )
    yield Comparison("company", "articles on different subjects", -1.0, estranged * ~pairs.same_article)


def compare_positions(pairs: Pairs) -> Iterator[Comparison]:
    table = pairs.table
    yield Comparison("one sentence", "one sentence seldom tells an event twice", -0.5, pairs.same_sentence)
    introduced = pairs.same_article & table.is_indefinite[pairs.right] & (table.position[pairs.left] > 0)
    yield Comparison("introduced", "the later one is brought in as new", -0.5, introduced)
    recalls = pairs.same_article & pairs.same_kind & (table.is_recalled & ~table.is_verb)[pairs.right]
    yield Comparison("recalls", "a bare noun, which recalls an event already known", 0.3, recalls)
    cast = np.minimum(overlap(table.entities, pairs.left, pairs.right), 2) / 2
    headline = pairs.both(table.is_main & ~table.is_speech & (table.position < 2)) & ~pairs.same_sentence
    yield Comparison("news", "both are the main news of the same people", 1.5, cast * headline)
    yield Comparison(
        "leads", "both open their articles", 0.3, pairs.both(table.position < LEAD) * pairs.same_kind
    )


def compare_in_crowd(pairs: Pairs) -> Iterator[Comparison]:
    """The more mentions a story has, the less it means that two look alike, except in their exact words."""
    table = pairs.table
    crowd = table.crowd
    many = "the story has many events that look alike"
    in_passing = (table.position[pairs.left] >= LEAD) / 2 + (table.position[pairs.right] >= LEAD) / 2
    in_passing *= 1 - pairs.prominence
    yield Comparison("crowd", many, -1.3, crowd * in_passing)
    yield Comparison(
        "crowd, verbs",
        many,
        -1.0,
        crowd * in_passing * pairs.either(table.is_verb) * (1 - pairs.shared_arguments),
    )
    yield Comparison("crowd, other word", many, -0.6, crowd * in_passing * ~pairs.same_stem)
    dates = table.dates
    long_ago = (dates.stated.last < dates.published - LONG_AGO) & dates.stated.is_closed
    lent = pairs.one(long_ago) * ~pairs.both(dates.stated.is_closed) * (1 - pairs.shared_arguments)
    yield Comparison("long ago", "only one is dated long before its article", -1.5, (1 + crowd) * lent)
    yield Comparison("crowd, ahead", "only one is still to come", -0.7, crowd * pairs.one(dates.is_ahead))
    yield Comparison("crowd, wording", "similar sentences", 2.5, crowd * pairs.wording * pairs.same_stem)
