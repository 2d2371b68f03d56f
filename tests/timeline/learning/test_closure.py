"""Folding, closure over Allen's algebra, and the splits that closed links must not leak across."""

from dataclasses import replace
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsline.timeline.errors import NewslineError
from newsline.timeline.learning.closure import Closure
from newsline.timeline.learning.documents import closed, completed
from newsline.timeline.learning.examples import link_examples
from newsline.timeline.learning.labels import SIX, TIMEML_TYPES, Labels, fold_to_six
from newsline.timeline.learning.settings import Settings
from newsline.timeline.learning.splits import folds_by_document, folds_by_instance
from newsline.timeline.links import Link
from newsline.timeline.order.algebra import ALLEN, VAGUE, label_pairs
from tests.timeline.learning.invented import document, links


def relation_of(one, other):
    points = (*one, *other)
    return next(
        label
        for label, steps in ALLEN.items()
        if all(points[a] < points[b] if strict else points[a] <= points[b] for a, b, strict in steps)
    )


def test_fourteen_types_fold_to_six_and_an_inverse_swaps_its_ends():
    folded = {name: fold_to_six(Link("a", "b", name)) for name in TIMEML_TYPES}
    assert len(folded) == 14
    assert {link.relation for link in folded.values()} == set(SIX)
    assert folded["AFTER"] == Link("b", "a", "before")
    assert folded["DURING"] == folded["IS_INCLUDED"] == Link("b", "a", "includes")
    assert folded["IDENTITY"] == folded["SIMULTANEOUS"] == Link("a", "b", "equal")


def test_an_unknown_type_is_named():
    with pytest.raises(NewslineError, match="'BEFROE' is no link type"):
        Labels.TIMEML.fold("BEFROE")


def test_closure_gives_what_allens_composition_table_gives():
    table = {}
    for a, b, c in product(combinations(range(6), 2), repeat=3):
        table.setdefault((relation_of(a, b), relation_of(b, c)), set()).add(relation_of(a, c))
    assert len(table) == 13 * 13
    for (first, second), possible in table.items():
        given_links = [Link("a", "b", first), Link("b", "c", second)]
        assert Closure(given_links).relation("a", "c") == (min(possible) if len(possible) == 1 else VAGUE)
        assert {x for x in ALLEN if not Closure([*given_links, Link("a", "c", x)]).refused} == possible


@given(st.dictionaries(st.sampled_from([*combinations("abcde", 2)]), st.sampled_from([*ALLEN])))
def test_closure_refuses_a_link_exactly_when_the_solver_must_drop_one(labels):
    kept = label_pairs({pair: {label: 1.0} for pair, label in labels.items()}, ALLEN, closed=False)
    assert bool(Closure(Link(*pair, label) for pair, label in labels.items()).refused) == (kept != labels)


def test_an_inconsistent_article_is_reported_by_the_link_that_closes_the_circle():
    circle = document("a BEFORE b, b BEFORE c, a AFTER c")
    assert circle.closure(Labels.TIMEML).refused == links("a after c")


def test_closure_makes_one_vector_a_pair_however_often_and_whichever_way_it_is_linked():
    repeated = document("a BEFORE b, b AFTER a, a BEFORE b, c AFTER b")
    found = link_examples([closed(closed(repeated, Labels.TIMEML), Labels.TIMEML)], Settings(Labels.TIMEML))
    assert found.rows.shape[0] == 3
    assert [found.labels[n] for n in found.targets.argmax(1)] == ["before"] * 3


def test_in_a_fully_labelled_article_only_what_does_not_follow_is_vague():
    whole = completed(document("a BEFORE b, b BEFORE c", nodes="abcd"))
    assert set(whole.links[2:]) == set(links("a before c, a vague d, b vague d, c vague d"))


def test_a_split_by_instance_never_has_a_pair_on_both_sides():
    both_ways = document("a BEFORE b, b AFTER a, b BEFORE c, c AFTER b, a BEFORE c")
    folds = [
        (set(taught.pairs()), set(held.pairs())) for [taught], [held] in folds_by_instance([both_ways], 3)
    ]
    assert all(len(taught) == 2 and taught.isdisjoint(held) for taught, held in folds)
    assert {pair for _, held in folds for pair in held} == set(both_ways.pairs())


def test_a_split_by_document_holds_each_out_once():
    documents = [document(f"a {label} b") for label in ALLEN]
    folds = list(folds_by_document(documents, 4))
    assert sorted(d.name for _, held in folds for d in held) == sorted(d.name for d in documents)
    assert all(len(taught) + len(held) == 13 and held[0] not in taught for taught, held in folds)
    with pytest.raises(NewslineError, match="13 articles into 14 folds"):
        next(folds_by_document(documents, 14))


def test_a_full_labelling_does_not_call_vague_what_the_calendar_settles():
    days = [Link("c", "d", "before")]
    whole = completed(replace(document("a IS_INCLUDED c, b IS_INCLUDED d", nodes="abcd"), known=days))
    assert Link("a", "b", "before") in whole.links
