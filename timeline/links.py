"""Labelled relations between the events and times of one article."""

from dataclasses import dataclass

Pair = tuple[str, str]
Scores = dict[Pair, dict[str, float]]  # for each pair, the share of each label


@dataclass(frozen=True, slots=True)
class Link:
    """A TLINK or a CLINK. Its ends are eids and tids: instance ids are already resolved."""

    source: str
    target: str
    relation: str  # one of TimeML's types, in capitals, or a label of the algebra
    confidence: float = 1.0

    @property
    def pair(self) -> Pair:
        return self.source, self.target
