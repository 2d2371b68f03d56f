"""The thresholds and weights of ordering. A vote's weight is the negative log of its doubt."""

from dataclasses import dataclass
from math import exp, log

from newsline.timeline.order.solver.search import BUDGET

LEAST_DOUBT = 0.01


@dataclass(frozen=True, slots=True)
class Settings:
    least_share: float = 0.5  # a pair's likeliest order must reach this to vote
    least_explicit_share: float = 0.7  # and this to be shown as stated
    least_cause_share: float = 0.6
    most_bound_doubt: float = 0.15  # summed over a date and the relations that carry it to another event
    prior_as_feature: float = 0.0  # the power of the prior's odds in a pair's own
    prior_across_articles: float = 0.0  # the weight of the prior's vote, against an article's
    budget: int = BUDGET  # of the solver's work


def weight_of(share: float) -> float:
    return -log(max(1 - share, LEAST_DOUBT))


def doubt_of(weight: float) -> float:
    return exp(-weight)
