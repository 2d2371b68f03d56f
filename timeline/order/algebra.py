"""Label sets as constraints on start and end points, so that one solver serves them all."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from newsline.timeline.order.solver import Choice, Option, Precedence, Problem, solve
from newsline.timeline.order.solver.search import BUDGET

Node = TypeVar("Node", bound=Hashable)
LabelSet = Mapping[str, tuple[Precedence, ...]]

VAGUE = "vague"
START, END, OTHER_START, OTHER_END = range(4)


def before(earlier: int, later: int) -> tuple[Precedence, ...]:
    return (Precedence(earlier, later),)


def together(one: int, other: int) -> tuple[Precedence, ...]:
    return Precedence(one, other, strict=False), Precedence(other, one, strict=False)


START_POINTS: LabelSet = {
    "before": before(START, OTHER_START),
    "after": before(OTHER_START, START),
    "equal": together(START, OTHER_START),
}
INTERVALS: LabelSet = {
    "before": before(END, OTHER_START),
    "after": before(OTHER_END, START),
    "includes": before(START, OTHER_START) + before(OTHER_END, END),
    "is_included": before(OTHER_START, START) + before(END, OTHER_END),
    "equal": together(START, OTHER_START) + together(END, OTHER_END),
}
ALLEN: LabelSet = {
    **INTERVALS,
    "ibefore": together(END, OTHER_START),
    "iafter": together(START, OTHER_END),
    "begins": together(START, OTHER_START) + before(END, OTHER_END),
    "begun_by": together(START, OTHER_START) + before(OTHER_END, END),
    "ends": together(END, OTHER_END) + before(OTHER_START, START),
    "ended_by": together(END, OTHER_END) + before(START, OTHER_START),
    "overlaps": before(START, OTHER_START) + before(OTHER_START, END) + before(END, OTHER_END),
    "overlapped_by": before(OTHER_START, START) + before(START, OTHER_END) + before(OTHER_END, END),
}

_OPPOSITES = {
    "before": "after",
    "includes": "is_included",
    "ibefore": "iafter",
    "begins": "begun_by",
    "ends": "ended_by",
    "overlaps": "overlapped_by",
}
_CONVERSES = _OPPOSITES | {label: opposite for opposite, label in _OPPOSITES.items()}


def converse(label: str) -> str:
    """The label of the same two things, named in the other order."""
    return _CONVERSES.get(label, label)


class Points(Generic[Node]):
    """Numbers a start and an end for each event or time as it is met."""

    def __init__(self, label_set: LabelSet) -> None:
        self._label_set = label_set
        self._starts: dict[Node, int] = {}

    def __len__(self) -> int:
        return 2 * len(self._starts)

    def start(self, node: Node) -> int:
        """Its end is the next point."""
        return self._starts.setdefault(node, 2 * len(self._starts))

    def constraints(self, one: Node, other: Node, label: str) -> tuple[Precedence, ...]:
        first, second = self.start(one), self.start(other)
        points = (first, first + 1, second, second + 1)
        return tuple(Precedence(points[a], points[b], strict) for a, b, strict in self._label_set[label])

    def durations(self) -> list[Precedence]:
        """Everything starts before it ends."""
        return [Precedence(start, start + 1) for start in self._starts.values()]


class Labelling(NamedTuple):
    """The problem of giving each scored pair one label."""

    problem: Problem
    labels: list[list[str]]  # for each pair, the label of each option


def labelling(
    scores: Mapping[tuple[Node, Node], Mapping[str, float]],
    label_set: LabelSet,
    *,
    known: Iterable[tuple[Node, Node, str]] = (),
    closed: bool = True,
) -> Labelling:
    """Each pair scores some labels of the set, and `VAGUE`, which says nothing of the order.

    If `closed`, a pair may not stay vague where the others entail one of its labels.
    """
    points: Points[Node] = Points(label_set)
    constraints = points.constraints
    choices, labels = [], []
    for (one, other), by_label in scores.items():
        vague = by_label.get(VAGUE, 0.0)
        labels.append(
            [name for name, score in by_label.items() if name != VAGUE and (closed or score > vague)]
        )
        options = tuple(Option(by_label[name] - vague, constraints(one, other, name)) for name in labels[-1])
        choices.append(Choice(options, closed))
    hard = [step for one, other, label in known for step in constraints(one, other, label)]
    if any(END in step[:2] for steps in label_set.values() for step in steps):
        hard += points.durations()
    return Labelling(Problem(len(points), choices, hard), labels)


def label_pairs(
    scores: Mapping[tuple[Node, Node], Mapping[str, float]],
    label_set: LabelSet,
    *,
    known: Iterable[tuple[Node, Node, str]] = (),
    closed: bool = True,
    budget: int = BUDGET,
) -> dict[tuple[Node, Node], str]:
    """The labels of greatest total score that agree with one another and with the `known` ones."""
    problem, labels = labelling(scores, label_set, known=known, closed=closed)
    return {
        pair: VAGUE if option is None else names[option]
        for pair, names, option in zip(scores, labels, solve(problem, budget=budget).taken, strict=True)
    }
