"""The comparisons by which a pair of mentions is scored."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from newsline.coref.events.arrays import Bags, Flags, Floats, Indices, cosine, holds, overlap, sizes
from newsline.coref.events.constraints import dates_forbid
from newsline.coref.events.table import MentionTable

DISPUTE_DAYS = 10  # sources that differ by more than this are more likely to mean two events


class Comparison(NamedTuple):
    """`prior` is the weight to expect before training, which may change its size but not its sign."""

    name: str
    description: str  # comparisons with one description are shown as one reason
    prior: float
    values: NDArray[Any]


class Pairs:
    """A batch of pairs of rows, with what several comparisons need."""

    def __init__(self, table: MentionTable, left: Indices, right: Indices) -> None:
        self.table, self.left, self.right = table, np.minimum(left, right), np.maximum(left, right)

    def same(self, column: Indices) -> Flags:
        return np.asarray((column[self.left] == column[self.right]) & (column[self.left] >= 0))

    def differ(self, column: Indices) -> Flags:
        return self.both(column >= 0) & ~self.same(column)

    def both(self, flags: Flags) -> Flags:
        return flags[self.left] & flags[self.right]

    def either(self, flags: Flags) -> Flags:
        return flags[self.left] | flags[self.right]

    def one(self, flags: Flags) -> Flags:
        return flags[self.left] ^ flags[self.right]

    def cosine(self, matrix: Floats, rows: Indices | None = None) -> Floats:
        if rows is None:
            return cosine(matrix, self.left, self.right)
        return cosine(matrix, rows[self.left], rows[self.right])

    @property
    def sides(self) -> tuple[tuple[Indices, Indices], ...]:
        return (self.left, self.right), (self.right, self.left)

    @cached_property
    def same_stem(self) -> Flags:
        return self.same(self.table.stem)

    @cached_property
    def same_kind(self) -> Flags:
        return self.same_stem | (overlap(self.table.families, self.left, self.right) > 0)

    @cached_property
    def same_article(self) -> Flags:
        return self.same(self.table.article)

    @cached_property
    def same_sentence(self) -> Flags:
        return self.same(self.table.sentence)

    @cached_property
    def is_vague(self) -> Flags:
        """ "Said" and "took" tell nothing without what was said or taken."""
        return self.either(self.table.is_speech | self.table.is_light)


def above(values: Floats, floor: float) -> Floats:
    """From 0 at the floor to 1 at 1."""
    return np.maximum(values - floor, 0) / np.float32(1 - floor)


def compare_triggers(pairs: Pairs) -> Iterator[Comparison]:
    table = pairs.table
    word, related, meaning = "the same word", "words for the same kind of event", "words close in meaning"
    yield Comparison("root", word, 1.5, pairs.same_stem)
    yield Comparison("lemma", word, 0.2, pairs.same(table.lemma))
    yield Comparison("form", word, 0.1, pairs.same(table.written))
    yield Comparison("nouns", word, 0.3, pairs.same_stem & pairs.both(~table.is_verb))
    yield Comparison("family", related, 2.0, pairs.same_kind & ~pairs.same_stem)
    once = pairs.same_kind & pairs.both(table.is_once)
    yield Comparison("once", "a kind of event that seldom happens twice", 0.7, once)
    unlike = ~pairs.same_kind & pairs.both(sizes(table.families) > 0)
    yield Comparison("other family", "words for different kinds of event", -0.7, unlike)
    general = ~pairs.same_kind & pairs.either(table.is_general) & pairs.either(table.is_once)
    yield Comparison("general", 'a word such as "incident", which may stand for the other', 0.7, general)
    similarity = pairs.cosine(table.trigger_meaning)
    yield Comparison("trigger", meaning, 1.0, np.minimum(above(similarity, 0.1), 0.5) * 2)
    yield Comparison("close trigger", meaning, 0.3, above(similarity, 0.55))
    speech, light = pairs.either(table.is_speech), pairs.either(table.is_light)
    yield Comparison("speech", "a verb of saying, which articles use again and again", -1.5, speech)
    yield Comparison("light", "a verb that says little by itself", -0.7, light)
    yield Comparison("two speeches", related, 0.3, pairs.both(table.is_speech) & ~pairs.same_stem)
    bare = pairs.same_kind & pairs.either(
        ~table.is_verb & ~table.is_indefinite & (sizes(table.argument_words) == 0)
    )
    yield Comparison("bare noun", "a bare noun, which recalls an event already known", 0.7, bare)
    yield Comparison("plural", "one speaks of several events", -0.5, pairs.one(table.is_plural))


def compare_vectors(pairs: Pairs) -> Iterator[Comparison]:
    similarity, alike = pairs.cosine(pairs.table.vector), "the words are used alike in their sentences"
    yield Comparison("vector", alike, 1.0, above(similarity, 0.0))
    yield Comparison("close vector", alike, 0.5, above(similarity, 0.6))


def compare_contexts(pairs: Pairs) -> Iterator[Comparison]:
    """Two mentions in one sentence share their context whatever they report, so it counts for nothing."""
    table, apart = pairs.table, ~pairs.same_sentence
    nearby = overlap(table.nearby_words, pairs.left, pairs.right) * apart
    wording = overlap(table.sentence_words, table.sentence[pairs.left], table.sentence[pairs.right]) * apart
    sentences = above(pairs.cosine(table.sentence_meaning, table.sentence), 0.2) * apart
    around, similar = "the same words around them", "similar sentences"
    yield Comparison("nearby", around, 1.0, np.sqrt(nearby))
    yield Comparison("nearby, same kind", around, 1.0, np.sqrt(nearby) * pairs.same_kind)
    yield Comparison("wording", similar, 0.3, wording)
    yield Comparison("wording, vague", similar, 1.5, wording * pairs.is_vague * pairs.same_kind)
    yield Comparison("sentence", similar, 0.5, sentences)
    yield Comparison("sentence, same kind", similar, 0.5, sentences * pairs.same_kind)
    yield Comparison("label", "similar labels", 1.0, above(pairs.cosine(table.label_meaning), 0.3) * apart)
    articles = pairs.cosine(table.article_meaning, table.article)
    yield Comparison("article", "articles on different subjects", -1.0, above(1 - articles, 0.2))


def compare_participants(pairs: Pairs) -> Iterator[Comparison]:
    table, left, right = pairs.table, pairs.left, pairs.right
    apart, shared, alike = ~pairs.same_sentence, "the same participants", "participants described alike"
    arguments = overlap(table.argument_words, left, right)
    themes = overlap(table.theme_words, left, right)
    theme_meaning = pairs.cosine(table.theme_meaning)
    yield Comparison("agent", shared, 0.3, pairs.same(table.agent) * apart)
    yield Comparison("theme", shared, 0.5, pairs.same(table.theme) * apart)
    yield Comparison("entities", shared, 0.3, np.minimum(overlap(table.entities, left, right), 2) * apart / 2)
    yield Comparison("argument words", alike, 0.5, np.sqrt(arguments) * apart * pairs.same_kind)
    yield Comparison("theme words", alike, 0.5, np.sqrt(themes) * apart)
    yield Comparison("argument meaning", alike, 0.5, above(pairs.cosine(table.argument_meaning), 0.2) * apart)
    yield Comparison("theme meaning", alike, 0.5, above(theme_meaning, 0.2) * apart)
    unrelated = (themes == 0) * above(1 - theme_meaning, 0.5)
    yield Comparison("objects", "different objects", -1.0, pairs.both(table.has_patient) * unrelated)
    nothing_shared = pairs.both(sizes(table.argument_words) > 0) & (arguments == 0)
    yield Comparison("no shared argument", "no participant in common", -0.5, nothing_shared)
    agents = pairs.both(sizes(table.agent_words) > 0) & (overlap(table.agent_words, left, right) == 0)
    yield Comparison("agent words", "different people or bodies act", -0.3, agents)
    yield Comparison("agents", "different people or bodies act", -1.5, agents & _clash(pairs, table.agent))
    themes_clash = (themes == 0) & _clash(pairs, table.theme)
    yield Comparison("themes", "it happens to different people or bodies", -2.0, themes_clash)
    swapped = np.logical_or(
        *((table.agent[a] == table.patient[b]) & (table.agent[a] >= 0) for a, b in pairs.sides)
    )
    transitive = pairs.both(table.has_patient) & ~pairs.same(table.patient)
    yield Comparison("swapped", "who acts in one is acted on in the other", -1.0, swapped & transitive)
    yield Comparison("strangers", "a participant whom the other article never names", -0.7, _strangers(pairs))
    unmatched = [
        _unmatched(table.nearby_names[own], table.sentence_has[table.sentence[other]])
        for own, other in pairs.sides
    ]
    yield Comparison("names", "different names around them", -1.0, unmatched[0] * unmatched[1])
    absent = [
        _unmatched(table.nearby_names[own], table.article_has[table.article[other]])
        for own, other in pairs.sides
    ]
    yield Comparison(
        "absent names", "a participant whom the other article never names", -0.5, np.maximum(*absent)
    )
    absent = [
        _unmatched(table.argument_words[own], table.article_has[table.article[other]])
        for own, other in pairs.sides
    ]
    yield Comparison("absent words", "details that the other article lacks", -0.5, absent[0] * absent[1])
    present = [
        _matched(table.argument_words[own], table.sentence_has[table.sentence[other]])
        for own, other in pairs.sides
    ]
    yield Comparison("present words", alike, 0.5, np.maximum(*present) * apart)


def _matched(ours: Bags, theirs: Bags) -> Floats:
    """The share of each row's weight that falls on words of the other matrix's row."""
    return np.asarray((ours * theirs).sum(axis=1) / np.maximum(ours.sum(axis=1), 1e-6), np.float32)


def _unmatched(ours: Bags, theirs: Bags) -> Floats:
    return (sizes(ours) > 0) * (1 - _matched(ours, theirs))


def _clash(pairs: Pairs, role: Indices) -> Flags:
    """Both name someone in the role, and they do not just name the same two in other roles."""
    present = [holds(pairs.table.entities, other, role[own]) for own, other in pairs.sides]
    return pairs.differ(role) & ~(present[0] & present[1])


def _strangers(pairs: Pairs) -> Floats:
    table = pairs.table
    absent = [
        (role[own] >= 0) & ~holds(table.article_entities, table.article[other], role[own])
        for role in (table.agent, table.theme)
        for own, other in pairs.sides
    ]
    return np.asarray(np.sum(absent, axis=0) / 2, np.float32)


def compare_details(pairs: Pairs) -> Iterator[Comparison]:
    table = pairs.table
    elsewhere = pairs.differ(table.place)
    for own, other in pairs.sides:
        elsewhere &= ~holds(table.sentence_entities, table.sentence[other], table.place[own])
    yield Comparison("place", "the same place", 0.5, pairs.same(table.place) & ~pairs.same_sentence)
    yield Comparison("places", "different places", -1.0, elsewhere)
    figure = overlap(table.figures, pairs.left, pairs.right) > 0
    yield Comparison("figure", "the same figure", 0.8, figure & ~pairs.same_sentence)
    figures = pairs.both(sizes(table.figures) > 0) & ~figure
    yield Comparison("figures", "different figures", -0.3, figures)
    yield Comparison("figures in one article", "different figures", -0.7, figures & pairs.same_article)
    yield Comparison("ordinals", "one is counted apart from the other", -1.5, pairs.differ(table.ordinal))
    marked = pairs.one(table.is_contrasted)
    yield Comparison("contrast", 'one is marked by a word such as "another" or "earlier"', -0.7, marked)
    yield Comparison("negated", "only one is denied or called off", -0.5, pairs.one(table.is_negated))
    yield Comparison("ahead", "only one is still to come", -0.3, pairs.one(table.dates.is_ahead))
    yield Comparison("background", "only one is a state or a habit", -0.3, pairs.one(table.is_background))


def compare_positions(pairs: Pairs) -> Iterator[Comparison]:
    table, within = pairs.table, pairs.same_article & ~pairs.same_sentence
    yield Comparison("one sentence", "one sentence seldom tells an event twice", -0.5, pairs.same_sentence)
    yield Comparison("one article", "the same article", 0.3, within & pairs.same_kind & ~pairs.is_vague)
    introduced = pairs.same_article & table.is_indefinite[pairs.right] & (table.position[pairs.left] > 0)
    yield Comparison("introduced", "the later one is brought in as new", -0.5, introduced)
    yield Comparison(
        "leads", "both open their articles", 0.3, pairs.both(table.position < 3) * pairs.same_kind
    )


def compare_dates(pairs: Pairs) -> Iterator[Comparison]:
    table, dates, left, right = pairs.table, pairs.table.dates, pairs.left, pairs.right
    stated, likely = dates.stated, dates.likely
    gap = stated.gap(left, right)
    agree = pairs.both(stated.is_closed) & (gap == 0) & ~pairs.same_sentence
    exact = pairs.both(stated.last - stated.first < 2)
    same, different = "the same date", "different dates"
    yield Comparison("dates agree", same, 0.5, agree)
    yield Comparison("days agree", same, 0.7, agree & exact & pairs.same_kind)
    yield Comparison("time words", same, 0.3, pairs.same(table.time_value) & ~pairs.same_sentence & ~agree)
    moved = pairs.either(dates.is_ahead)  # a plan may slip
    yield Comparison("dates differ", different, -1.0, gap > 0)
    yield Comparison("dates far apart", different, -1.5, (gap > DISPUTE_DAYS) & ~moved)
    yield Comparison("repeatable", different, -1.5, (gap > 0) & ~pairs.both(table.is_once) & ~moved)
    yield Comparison(
        "other time words", different, -0.3, pairs.differ(table.time_value) & ~agree & (gap == 0)
    )
    doubt = likely.confidence[left] * likely.confidence[right] * (likely.gap(left, right) > 0) * (gap == 0)
    yield Comparison("likely dates differ", "the articles imply different dates", -1.0, doubt * ~moved)
    scenes = table.setting[left], table.setting[right]
    is_set = pairs.both(table.setting >= 0) & ~pairs.both(stated.is_closed) & ~pairs.same_sentence
    close = pairs.both(table.sentence[table.setting] == table.sentence)
    other_scene = is_set & dates_forbid(table, *scenes)
    passages = "they stand in accounts of different days"
    yield Comparison("scenes", passages, -0.7, other_scene & pairs.both(table.is_verb))
    yield Comparison("close scenes", passages, -0.7, other_scene & close)
    yield Comparison(
        "repeated scene", passages, -1.5, other_scene & (table.stem[scenes[0]] == table.stem[scenes[1]])
    )
    same_scene = is_set & (stated.gap(*scenes) == 0) & pairs.same_kind
    yield Comparison("scene", "they stand in accounts of the same day", 0.5, same_scene)
    recurs = np.maximum(table.recurrence[left], table.recurrence[right]) * ~agree
    yield Comparison("recurrence", "the story has events of this kind on several dates", -0.7, recurs)
    days = np.abs(dates.published[left] - dates.published[right]) * pairs.both(dates.published > 0)
    lapse = np.log1p(np.minimum(days, 60) / 2) / np.log1p(30) * ~agree
    later = "published days apart"
    yield Comparison("lapse", later, -1.0, lapse * ~pairs.both(table.is_once))
    yield Comparison(
        "lapse, main", later, -1.0, lapse * table.is_main[right] * ~moved * ~stated.is_closed[right]
    )
    yield Comparison("lapse, vague", later, -1.5, lapse * pairs.is_vague)


COMPARERS = (
    compare_triggers,
    compare_vectors,
    compare_contexts,
    compare_participants,
    compare_details,
    compare_positions,
    compare_dates,
)


def compare(table: MentionTable, left: Indices, right: Indices) -> list[Comparison]:
    pairs = Pairs(table, left, right)
    return [comparison for comparer in COMPARERS for comparison in comparer(pairs)]
