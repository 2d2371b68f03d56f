"""Comparisons of the two trigger words."""

from collections.abc import Iterator

import numpy as np

from newsline.coref.events.arrays import sizes
from newsline.coref.events.comparisons.pairs import Comparison, Pairs, above


def compare_triggers(pairs: Pairs) -> Iterator[Comparison]:
    table = pairs.table
    word, related, meaning = "the same word", "words for the same kind of event", "words close in meaning"
    yield Comparison("root", word, 1.5, pairs.same_stem)
    yield Comparison("lemma", word, 0.2, pairs.same(table.lemma))
    yield Comparison("nouns", word, 0.3, pairs.same_stem & pairs.both(~table.is_verb))
    yield Comparison("family", related, 2.0, pairs.same_kind & ~pairs.same_stem)
    once = pairs.same_kind & pairs.both(table.is_once)
    yield Comparison("once", "a kind of event that seldom happens twice", 0.7, once)
    unlike = ~pairs.same_kind & pairs.both(sizes(table.families) > 0)
    yield Comparison("other family", "words for different kinds of event", -0.7, unlike)
    general = ~pairs.same_kind * np.maximum(
        *(table.is_general[own] * table.is_incident[other] for own, other in pairs.sides)
    )
    yield Comparison("general", 'a word such as "incident", which may stand for the other', 4.0, general)
    yield Comparison("trigger", meaning, 1.0, np.minimum(above(pairs.trigger_similarity, 0.1), 0.5) * 2)
    speech, light = pairs.either(table.is_speech), pairs.either(table.is_light)
    yield Comparison("speech", "a verb of saying, which articles use again and again", -1.5, speech)
    yield Comparison("light", "a verb that says little by itself", -0.7, light)
    yield Comparison("two speeches", related, 0.3, pairs.both(table.is_speech) & ~pairs.same_stem)
    bare = pairs.same_kind & pairs.either(
        ~table.is_verb & ~table.is_indefinite & (sizes(table.argument_words) == 0)
    )
    yield Comparison("bare noun", "a bare noun, which recalls an event already known", 0.7, bare)
    yield Comparison("plural", "one speaks of several events", -0.5, pairs.one(table.is_plural))
    yield Comparison("close words", meaning, 0.5, above(pairs.trigger_similarity, 0.5) * ~pairs.same_stem)
    vectors, used = pairs.cosine(table.vector), "the words are used alike in their sentences"
    yield Comparison("vector", used, 1.5, above(vectors, 0))
    yield Comparison("vector, close", used, 1.0, above(vectors, 0.6))
    yield Comparison("vector, far", "the words are used differently", -1.5, np.maximum(0.5 - vectors, 0))
