"""The solver against brute force, and against the ILP with a row for every triple."""

import random
from itertools import combinations, product

import networkx as nx
import pulp
import pytest

from benchmarks.triples import random_scores, solve_by_triples, total_score
from newsline.timeline.order.algebra import INTERVALS, START_POINTS, label_pairs, labelling
from newsline.timeline.order.solver import Choice, Option, Precedence, Problem, Window, solve


def consistent(constraints):
    graph = nx.DiGraph()
    graph.add_nodes_from(constraint[0] for constraint in constraints)
    graph.add_edges_from(step[:2] for step in constraints if isinstance(step, Precedence))
    windows = [window for window in constraints if isinstance(window, Window)]
    return not any(
        step.strict and nx.has_path(graph, step.later, step.earlier)
        for step in constraints
        if isinstance(step, Precedence)
    ) and not any(
        one.first > other.last and nx.has_path(graph, one.point, other.point)
        for one, other in product(windows, repeat=2)
    )


def worth(problem, taken):
    options = [
        c.options[option] for c, option in zip(problem.choices, taken, strict=True) if option is not None
    ]
    held = [*problem.hard, *(constraint for option in options for constraint in option.constraints)]
    return sum(option.weight for option in options) if consistent(held) else None


def random_problem(seed, points=4, choices=6):
    draw = random.Random(seed)

    def constraint():
        if draw.random() < 0.4:
            first = draw.randrange(1, 6)
            return Window(draw.randrange(points), first, first + draw.randrange(2))
        return Precedence(*draw.sample(range(points), 2), draw.random() < 0.7)

    def option():
        return Option(draw.uniform(-0.2, 2), tuple(constraint() for _ in range(draw.randint(1, 2))))

    made = [Choice(tuple(option() for _ in range(draw.randint(1, 2)))) for _ in range(choices)]
    return Problem(points, made, [constraint()] * (seed % 2))


@pytest.mark.parametrize("seed", range(40))
def test_optimum_with_dates_and_hard_constraints_equals_brute_force(seed):
    problem = random_problem(seed)
    selections = product(*([None, *range(len(choice.options))] for choice in problem.choices))
    best = max(value for taken in selections if (value := worth(problem, taken)) is not None)
    solution = solve(problem)
    assert solution.optimal
    assert worth(problem, solution.taken) == pytest.approx(best) == solution.value


@pytest.mark.parametrize("seed", range(12))
def test_optimum_equals_the_ilp_over_all_triples(seed):
    scores = random_scores(seed, 8, articles=2, told=7, noise=2.0)
    expected = total_score(scores, solve_by_triples(scores, pulp.HiGHS(msg=False, gapRel=0, threads=1)))
    assert total_score(scores, label_pairs(scores, START_POINTS)) == pytest.approx(expected)


def interval_label(one, other):
    if one == other:
        return "equal"
    if one[1] < other[0] or other[1] < one[0]:
        return "before" if one < other else "after"
    if one[0] < other[0] and other[1] < one[1]:
        return "includes"
    return "is_included" if other[0] < one[0] and one[1] < other[1] else "vague"


@pytest.mark.parametrize("seed", range(15))
def test_interval_labels_are_those_of_the_best_placing_of_three_intervals(seed):
    draw = random.Random(seed)
    scores = {pair: {label: draw.random() for label in INTERVALS} for pair in combinations(range(3), 2)}
    best = max(
        sum(by_label.get(interval_label(spans[a], spans[b]), 0) for (a, b), by_label in scores.items())
        for spans in product(combinations(range(6), 2), repeat=3)
    )
    labels = label_pairs(scores, INTERVALS)
    assert sum(scores[pair].get(label, 0) for pair, label in labels.items()) == pytest.approx(best)


def test_a_pair_stays_vague_against_transitivity_only_if_allowed():
    scores = {
        ("arrest", "trial"): {"before": 0.9, "vague": 0.1},
        ("trial", "verdict"): {"before": 0.9, "vague": 0.1},
        ("arrest", "verdict"): {"before": 0.4, "vague": 0.6},
    }
    assert label_pairs(scores, START_POINTS)["arrest", "verdict"] == "before"
    assert label_pairs(scores, START_POINTS, closed=False)["arrest", "verdict"] == "vague"


def test_known_labels_outweigh_any_score():
    scores = {("blast", "inquiry"): {"before": 0.01, "after": 99.0}}
    known = [("blast", "monday", "is_included"), ("monday", "inquiry", "before")]
    assert label_pairs(scores, INTERVALS, known=known) == {("blast", "inquiry"): "before"}


@pytest.mark.parametrize("budget", [0, 40, 400])
def test_a_search_cut_short_is_consistent_and_owns_up_to_its_gap(budget):
    problem = labelling(
        random_scores(3, 14, articles=4, told=12, noise=2.0), START_POINTS, closed=False
    ).problem
    best, hurried = solve(problem), solve(problem, budget=budget)
    assert best.optimal
    assert not hurried.optimal
    assert hurried.gap > 0
    assert worth(problem, hurried.taken) == pytest.approx(hurried.value)
    assert hurried.value - 1e-9 <= best.value <= hurried.bound + 1e-9


def test_hard_constraints_that_contradict_one_another_are_refused():
    with pytest.raises(ValueError, match="contradict"):
        solve(Problem(2, [], [Precedence(0, 1), Precedence(1, 0)]))
