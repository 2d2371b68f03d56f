"""The algebra against intervals on a line, and the solver on problems too large for brute force."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.triples import random_scores, total_score
from newsline.timeline.order.algebra import ALLEN, START_POINTS, converse, label_pairs

INTERVAL = st.sampled_from(list(combinations(range(6), 2)))


def labels_of(one, other):
    points = (*one, *other)
    return [
        label
        for label, steps in ALLEN.items()
        if all(points[earlier] + strict <= points[later] for earlier, later, strict in steps)
    ]


def true_labels(intervals):
    return {
        (a, b): labels_of(intervals[a], intervals[b])[0] for a, b in combinations(range(len(intervals)), 2)
    }


@settings(max_examples=225)
@given(INTERVAL, INTERVAL)
def test_two_intervals_have_one_label_and_its_converse(one, other):
    [label] = labels_of(one, other)
    assert labels_of(other, one) == [converse(label)]


@given(st.lists(INTERVAL, min_size=2, max_size=6))
def test_labels_that_can_all_hold_are_all_kept(intervals):
    truth = true_labels(intervals)
    assert label_pairs({pair: {label: 1.0} for pair, label in truth.items()}, ALLEN) == truth


@given(st.lists(INTERVAL, min_size=3, max_size=3), st.permutations(list(ALLEN)))
def test_two_known_labels_leave_the_third_the_best_that_intervals_allow(intervals, liking):
    truth = true_labels(intervals)
    # Up to four other points must fit on each side of the middle interval, and inside it.
    middle, line = (4, 9), list(combinations(range(14), 2))
    firsts = [one for one in line if labels_of(one, middle) == [truth[0, 1]]]
    lasts = [other for other in line if labels_of(middle, other) == [truth[1, 2]]]
    possible = {labels_of(one, other)[0] for one in firsts for other in lasts}
    scores = {(0, 2): {label: 1.0 + rank for rank, label in enumerate(liking)}}
    known = [(0, 1, truth[0, 1]), (1, 2, truth[1, 2])]
    assert label_pairs(scores, ALLEN, known=known)[0, 2] == max(possible, key=liking.index)


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.randoms(use_true_random=True))
def test_the_optimum_does_not_depend_on_the_order_or_direction_of_the_pairs(seed, draw):
    scores = random_scores(seed, 10, articles=2, told=8, noise=2.0)
    turned = {}
    for (one, other), by_label in draw.sample(list(scores.items()), len(scores)):
        if draw.random() < 0.5:
            one, other, by_label = other, one, {converse(label): score for label, score in by_label.items()}
        turned[one, other] = by_label
    best, again = (total_score(each, label_pairs(each, START_POINTS)) for each in (scores, turned))
    assert again == pytest.approx(best)
