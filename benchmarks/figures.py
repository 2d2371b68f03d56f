"""A measured figure beside its targets."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    value: float
    must: float | None = None
    aim: float | None = None
    baseline: float | None = None
    baseline_name: str = ""
    lower_is_better: bool = False

    @property
    def missed(self) -> bool:
        if self.must is None:
            return False
        return not (self.value <= self.must if self.lower_is_better else self.value >= self.must)

    def __str__(self) -> str:
        targets = {"must": self.must, "aim": self.aim, self.baseline_name or "baseline": self.baseline}
        beside = ", ".join(f"{name} {target:.4g}" for name, target in targets.items() if target is not None)
        return f"{self.name:<68} {self.value:>8.4g}  {'MISSED  ' * self.missed}{beside}".rstrip()


def f1(right: float, found: float, wanted: float) -> float:
    """In percent, from the counts of right answers, of answers and of gold items."""
    return 200 * right / (found + wanted) if found + wanted else 0.0


def set_f1(found: Iterable[Hashable], wanted: Iterable[Hashable]) -> float:
    ours, theirs = set(found), set(wanted)
    return f1(len(ours & theirs), len(ours), len(theirs))
