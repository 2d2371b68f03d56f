"""The ILP as Ning's thesis states it, with a transitivity row for every triple, and graphs to try it on."""

import random
from collections.abc import Iterator, Mapping
from itertools import combinations, permutations

import pulp

Scores = dict[tuple[int, int], dict[str, float]]

LABELS = ("before", "after", "equal", "vague")
MIRROR = {"before": "after", "after": "before"}
# With symmetry these rows imply the rest of the composition table of start points.
COMPOSITION = {
    ("before", "before"): "before",
    ("before", "equal"): "before",
    ("equal", "before"): "before",
    ("equal", "equal"): "equal",
}


def random_scores(seed: int, events: int, *, articles: int, told: int, noise: float) -> Scores:
    """Each article tells of some events, and scores each against its next three. Votes add up."""
    draw = random.Random(seed)
    starts = [draw.randrange(2 * events) for _ in range(events)]
    unseen = list(range(events))
    scores: Scores = {}
    for _ in range(articles):
        fresh, unseen = unseen[: -(-events // articles)], unseen[-(-events // articles) :]
        order = fresh + draw.sample(
            [event for event in range(events) if event not in fresh], told - len(fresh)
        )
        draw.shuffle(order)
        for place, other_place in combinations(range(told), 2):
            if other_place - place <= 3:
                one, other = sorted((order[place], order[other_place]))
                truth = "equal" if starts[one] == starts[other] else LABELS[starts[one] > starts[other]]
                odds = {label: draw.lognormvariate(2.0 * (label == truth), noise) for label in LABELS}
                total = scores.setdefault((one, other), dict.fromkeys(LABELS, 0.0))
                for label in LABELS:
                    total[label] += odds[label] / sum(odds.values())
    return scores


def total_score(scores: Scores, labels: Mapping[tuple[int, int], str]) -> float:
    return sum(by_label[labels[pair]] for pair, by_label in scores.items())


def solve_by_triples(scores: Scores, solver: pulp.LpSolver) -> dict[tuple[int, int], str] | None:
    """None if the solver stopped short of a proof."""
    events = sorted({event for pair in scores for event in pair})
    model = pulp.LpProblem("triples", pulp.LpMaximize)
    holds = {}
    for one, other in combinations(events, 2):
        for label in LABELS:
            variable = model.add_variable(f"{label}_{one}_{other}", cat=pulp.LpBinary)
            holds[one, other, label] = holds[other, one, MIRROR.get(label, label)] = variable
        model += pulp.lpSum(holds[one, other, label] for label in LABELS) == 1
    model += pulp.lpSum(
        score * holds[(*pair, label)]
        for pair, by_label in scores.items()
        for label, score in by_label.items()
    )
    for first, second, third in _transitivity(events):
        model += pulp.LpAffineExpression([(holds[first], 1), (holds[second], 1), (holds[third], -1)]) <= 1
    model.solve(solver)
    if model.sol_status != pulp.LpSolutionOptimal:
        return None
    return {pair: max(LABELS, key=lambda label: holds[(*pair, label)].value()) for pair in scores}


def _transitivity(events: list[int]) -> Iterator[tuple[tuple[int, int, str], ...]]:
    for i, j, k in permutations(events, 3):
        for (first, second), third in COMPOSITION.items():
            if third != "equal" or i < k:
                yield (i, j, first), (j, k, second), (i, k, third)
