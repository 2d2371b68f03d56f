"""Comparisons of who takes part, where, and in what numbers."""

from collections.abc import Iterator

import numpy as np

from newsline.coref.events.arrays import Floats, holds, overlap, sizes
from newsline.coref.events.comparisons.pairs import Comparison, Pairs, above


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
    yield Comparison("gender", "it happens to different people or bodies", -1.0, pairs.differ(table.gender))
    yield Comparison(
        "number", "one tells of one participant, the other of several", -0.5, pairs.differ(table.number)
    )
    yield Comparison("several", alike, 0.3, pairs.both(table.number == 1) & pairs.same_kind)
    around = np.minimum(overlap(table.sentence_entities, table.sentence[left], table.sentence[right]), 3) / 3
    yield Comparison("sentence entities", shared, 0.3, around * apart * pairs.same_kind)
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
