"""What can be chosen about training. A model keeps its own."""

from dataclasses import dataclass

from newsline.timeline.learning.labels import Labels
from newsline.timeline.prior import Estimate


@dataclass(frozen=True, slots=True)
class Settings:
    labels: Labels = Labels.INTERVALS
    epochs: int = 8  # of a perceptron
    rounds: int = 2  # of bootstrapping
    seed: int = 0
    advised: bool = False  # start from each document's `advice`, and learn only where to differ
    prior: Estimate | None = None  # TemProb as features
    prior_weight: float = 0.0  # TemProb as a regulariser: lambda in Ning's equation 7
    vague_odds: float = 1.0  # multiplies the odds of vague; under 1, it trades precision for recall
    choose_pairs: bool = True  # also learn which pairs to link, where the labels are sparse
