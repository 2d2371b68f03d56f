"""The label sets that a learner can work in, and how TimeML's link types fold into each."""

from enum import StrEnum

from newsline.timeline.errors import NewslineError
from newsline.timeline.links import Link
from newsline.timeline.order.algebra import ALLEN, INTERVALS, START_POINTS, VAGUE, LabelSet, converse

# TimeML's 14 types. It has none for Allen's overlaps.
TIMEML_TYPES = {label.upper(): label for label in ALLEN if label != "equal" and "overlap" not in label} | {
    "SIMULTANEOUS": "equal",
    "IDENTITY": "equal",
    "DURING": "is_included",
    "DURING_INV": "includes",
}
SIX = ("ibefore", "begins", "ends", "equal", "includes", "before")


class Labels(StrEnum):
    STARTS = "starts"  # the order of start points, as in MATRES and in storylines
    INTERVALS = "intervals"  # the five of TimeBank-Dense
    TIMEML = "timeml"  # the six of Mani et al., in either direction

    @property
    def algebra(self) -> LabelSet:
        return _ALGEBRAS[self]

    def fold(self, relation: str) -> str:
        """The nearest label to one of TimeML's types, or to a label of a finer set."""
        label = TIMEML_TYPES.get(relation, relation.lower())
        if label != VAGUE and label not in ALLEN:
            raise NewslineError(f"{relation!r} is no link type. TimeML has {', '.join(TIMEML_TYPES)}.")
        return label if label in self.algebra else _NEAREST[self].get(label, VAGUE)


def _both_ways(nearest: dict[str, str]) -> dict[str, str]:
    return nearest | {converse(fine): converse(coarse) for fine, coarse in nearest.items()}


_ALGEBRAS = {
    Labels.STARTS: START_POINTS,
    Labels.INTERVALS: INTERVALS,
    Labels.TIMEML: {label: ALLEN[label] for label in TIMEML_TYPES.values()},
}
_NEAREST = {
    Labels.STARTS: _both_ways(
        {"ibefore": "before", "includes": "before", "overlaps": "before", "begins": "equal", "ends": "after"}
    ),
    Labels.INTERVALS: _both_ways({"ibefore": "before", "begins": "is_included", "ends": "is_included"}),
    Labels.TIMEML: {},
}


def timeml_type(label: str) -> str:
    return "SIMULTANEOUS" if label == "equal" else label.upper()


def fold_to_six(link: Link) -> Link:
    """An inverse type swaps the link's ends: A AFTER B is B before A."""
    label = Labels.TIMEML.fold(link.relation)
    if label in SIX:
        return Link(link.source, link.target, label, link.confidence)
    return Link(link.target, link.source, converse(label), link.confidence)
