"""The comparisons by which a pair of mentions is scored."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from newsline.coref.events.arrays import Flags, Floats, Indices, cosine, holds, overlap, sizes
from newsline.coref.events.constraints import FAR_DAYS, dates_forbid
from newsline.coref.events.table import LEAD, MentionTable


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
    def trigger_similarity(self) -> Floats:
        return self.cosine(self.table.trigger_meaning)

    @cached_property
    def wording(self) -> Floats:
        sentence = self.table.sentence
        return (
            overlap(self.table.sentence_words, sentence[self.left], sentence[self.right])
            * ~self.same_sentence
        )

    @cached_property
    def shared_arguments(self) -> Floats:
        return overlap(self.table.argument_words, self.left, self.right)

    @cached_property
    def shared_themes(self) -> Floats:
        return overlap(self.table.theme_words, self.left, self.right)

    @cached_property
    def agents_clash(self) -> Flags:
        return (overlap(self.table.agent_words, self.left, self.right) == 0) & self._clash(self.table.agent)

    @cached_property
    def themes_clash(self) -> Flags:
        return (self.shared_themes == 0) & self._clash(self.table.theme)

    @cached_property
    def is_at_odds(self) -> Flags:
        """Much happens on one day, so a date is no evidence where the participants differ."""
        unshared = self.both(self.table.has_patient) & (self.shared_arguments == 0)
        return self.themes_clash | self.agents_clash | unshared

    def _clash(self, role: Indices) -> Flags:
        """Both name someone in the role, and they do not just name the same two in other roles."""
        present = [holds(self.table.entities, other, role[own]) for own, other in self.sides]
        return self.differ(role) & ~(present[0] & present[1])

    @cached_property
    def prominence(self) -> Floats:
        """ "The attack" and "the massacre" recall one incident; "the vote" and "the primary" need not."""
        table = self.table
        is_one = self.same_stem | self.both(table.is_once | table.is_incident)
        return np.minimum(table.prominence[self.left], table.prominence[self.right]) * is_one

    @property
    def may_be_main_event(self) -> Flags:
        return self.same_kind & (self.both(self.table.is_once) | (self.prominence >= 0.5))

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


def compare_vectors(pairs: Pairs) -> Iterator[Comparison]:
    similarity, alike = pairs.cosine(pairs.table.vector), "the words are used alike in their sentences"
    yield Comparison("vector", alike, 1.0, above(similarity, 0.0))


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
    articles = pairs.cosine(table.article_meaning, table.article)
    yield Comparison("article", "articles on different subjects", -1.0, above(1 - articles, 0.2))


def compare_participants(pairs: Pairs) -> Iterator[Comparison]:
    table, left, right = pairs.table, pairs.left, pairs.right
    apart, shared, alike = ~pairs.same_sentence, "the same participants", "participants described alike"
    arguments, themes = pairs.shared_arguments, pairs.shared_themes
    theme_meaning = pairs.cosine(table.theme_meaning)
    yield Comparison("agent", shared, 0.3, pairs.same(table.agent) * apart)
    yield Comparison("theme", shared, 0.5, pairs.same(table.theme) * apart)
    once = pairs.same(table.theme) & pairs.same_kind & pairs.both(table.is_once) & apart
    yield Comparison("once to one", "a kind of event that seldom happens twice", 1.5, once)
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
    yield Comparison("agents", "different people or bodies act", -1.5, pairs.agents_clash)
    yield Comparison("themes", "it happens to different people or bodies", -2.0, pairs.themes_clash)
    victims = pairs.themes_clash & pairs.both(table.has_patient & table.is_verb) & pairs.same_kind
    yield Comparison("patients", "it happens to different people or bodies", -3.0, victims)
    both_roles = pairs.agents_clash & pairs.both(table.has_patient) & (themes == 0)
    yield Comparison("both roles", "different people or bodies act", -2.0, both_roles)
    swapped = np.logical_or(
        *((table.agent[a] == table.patient[b]) & (table.agent[a] >= 0) for a, b in pairs.sides)
    )
    transitive = pairs.both(table.has_patient) & ~pairs.same(table.patient)
    yield Comparison("swapped", "who acts in one is acted on in the other", -1.0, swapped & transitive)
    yield Comparison("strangers", "a participant whom the other article never names", -0.7, _strangers(pairs))
    yield Comparison("names", "different names around them", -1.0, _unshared_names(pairs))


def _unshared_names(pairs: Pairs) -> Floats:
    """How far each has names near it that the other's sentence lacks. This needs no parse."""
    table, shares = pairs.table, []
    counts = sizes(table.nearby_names)
    for own, other in pairs.sides:
        found = (table.nearby_names[own] * table.sentence_names[table.sentence[other]]).sum(axis=1)
        shares.append((counts[own] - found) / np.maximum(counts[own], 1))
    return np.asarray(shares[0] * shares[1], np.float32)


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
    table = pairs.table
    yield Comparison("one sentence", "one sentence seldom tells an event twice", -0.5, pairs.same_sentence)
    introduced = pairs.same_article & table.is_indefinite[pairs.right] & (table.position[pairs.left] > 0)
    yield Comparison("introduced", "the later one is brought in as new", -0.5, introduced)
    cast = np.minimum(overlap(table.entities, pairs.left, pairs.right), 2) / 2
    headline = pairs.both(table.is_main & ~table.is_speech & (table.position < 2)) & ~pairs.same_sentence
    yield Comparison("news", "both are the main news of the same people", 1.5, cast * headline)
    yield Comparison(
        "leads", "both open their articles", 0.3, pairs.both(table.position < LEAD) * pairs.same_kind
    )


def compare_dates(pairs: Pairs) -> Iterator[Comparison]:
    table, dates, left, right = pairs.table, pairs.table.dates, pairs.left, pairs.right
    stated, likely = dates.stated, dates.likely
    gap = stated.gap(left, right)
    agree = pairs.both(stated.is_closed) & (gap == 0) & ~pairs.same_sentence
    exact = pairs.both(stated.last - stated.first < 2)
    same, different = "the same date", "different dates"
    yield Comparison(
        "impossible", "their dates cannot both be those of one event", -4.0, dates_forbid(table, left, right)
    )
    yield Comparison("dates agree", same, 0.5, agree & ~pairs.is_vague & ~pairs.is_at_odds)
    yield Comparison("days agree", same, 0.7, agree & exact & pairs.same_kind & ~pairs.is_at_odds)
    yield Comparison("time words", same, 0.3, pairs.same(table.time_value) & ~pairs.same_sentence & ~agree)
    moved = pairs.either(dates.is_ahead)  # a plan may slip
    yield Comparison("dates differ", different, -1.0, gap > 0)
    yield Comparison("dates far apart", different, -1.5, (gap > DISPUTE_DAYS) & ~moved)
    yield Comparison("repeatable", different, -1.5, (gap > 0) & ~pairs.both(table.is_once) & ~moved)
    yield Comparison(
        "dispute", "all but the date agrees", 1.5, (gap > 0) * pairs.same_kind * pairs.shared_arguments
    )
    yield Comparison(
        "other time words", different, -0.3, pairs.differ(table.time_value) & ~agree & (gap == 0)
    )
    doubt = likely.confidence[left] * likely.confidence[right] * (likely.gap(left, right) > 0) * (gap == 0)
    yield Comparison("likely dates differ", "the articles imply different dates", -1.0, doubt * ~moved)
    scenes = table.setting[left], table.setting[right]
    is_set = pairs.both(table.setting >= 0) & ~pairs.both(stated.is_closed) & ~pairs.same_sentence
    other_scene = is_set & (dates_forbid(table, *scenes) | (stated.gap(*scenes) > FAR_DAYS))
    passages = "they stand in accounts of different days"
    yield Comparison("scenes", passages, -0.7, other_scene & pairs.both(table.is_verb))
    yield Comparison(
        "repeated scene", passages, -1.5, other_scene & (table.stem[scenes[0]] == table.stem[scenes[1]])
    )
    same_scene = is_set & (stated.gap(*scenes) == 0) & pairs.same_kind
    yield Comparison("scene", "they stand in accounts of the same day", 0.5, same_scene)
    old = np.zeros(len(left), np.bool_)
    for own, other in pairs.sides:
        is_news = (table.position[own] == 0) & (stated.confidence[own] == 0)
        old = old | (is_news & (stated.last[other] < dates.published[own] - FAR_DAYS))
    yield Comparison("old news", "one opens an article, and the other was long ago by then", -1.5, old)
    recurs = np.maximum(table.recurrence[left], table.recurrence[right]) * ~agree
    yield Comparison("recurrence", "the story has events of this kind on several dates", -0.7, recurs)
    days = np.abs(dates.published[left] - dates.published[right]) * pairs.both(dates.published > 0)
    lapse = np.log1p(np.minimum(days, 365) / 2) / np.log1p(30) * ~agree
    later = "published days apart"
    yield Comparison("lapse", later, -1.0, lapse * ~pairs.both(table.is_once))
    yield Comparison(
        "lapse, main", later, -1.0, lapse * table.is_main[right] * ~moved * ~stated.is_closed[right]
    )
    yield Comparison("lapse, vague", later, -1.5, lapse * pairs.is_vague)


def compare_in_crowd(pairs: Pairs) -> Iterator[Comparison]:
    """The more mentions a story has, the less it means that two look alike, except in their exact words.

    No labelled story is that large, so training leaves these weights at their priors.
    """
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
    long_ago = (dates.stated.last < dates.published - FAR_DAYS) & dates.stated.is_closed
    lent = pairs.one(long_ago) * ~pairs.both(dates.stated.is_closed) * (1 - pairs.shared_arguments)
    yield Comparison("crowd, long ago", "only one is dated long before its article", -2.0, crowd * lent)
    yield Comparison("crowd, ahead", "only one is still to come", -0.7, crowd * pairs.one(dates.is_ahead))
    yield Comparison("crowd, wording", "similar sentences", 2.5, crowd * pairs.wording * pairs.same_stem)


COMPARERS = (
    compare_triggers,
    compare_vectors,
    compare_contexts,
    compare_participants,
    compare_details,
    compare_positions,
    compare_dates,
    compare_in_crowd,
)


def compare(table: MentionTable, left: Indices, right: Indices) -> list[Comparison]:
    pairs = Pairs(table, left, right)
    return [comparison for comparer in COMPARERS for comparison in comparer(pairs)]
