"""Fit the networks that weigh the comparisons of a pair of mentions."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from newsline.coref.events.arrays import Floats
from newsline.coref.events.comparisons import compare
from newsline.coref.events.comparisons.pairs import Pairs
from newsline.coref.events.scoring import LEAST_SHARE, PairModel, evidence_of
from newsline.coref.events.traits import pair_traits
from training.coreference.descent import linear_layers, pair_loss, steps
from training.coreference.stories import Story

HIDDEN, PASSES, BATCH = 64, 5, 1024
DECAY, PULL_TO_PRIOR = 0.5, 1e-3
# Weighting much-told events down makes true pairs look rarer than they are. Chosen on development stories.
BASE_CORRECTION = 0.8


class Scorer(nn.Module):
    """`PairModel`, with one more trait: that the encoder knows the story, so its vectors are left out."""

    def __init__(self, comparisons: int, traits: int) -> None:
        super().__init__()
        self.gates = nn.Sequential(
            nn.Linear(comparisons + traits, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, comparisons)
        )
        self.base = nn.Sequential(nn.Linear(traits, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, 1))
        self.offset = nn.Parameter(torch.tensor(-3.0))

    def forward(self, evidence: Tensor, traits: Tensor) -> tuple[Tensor, Tensor]:
        gates = self.gates(torch.cat([evidence, traits], 1))
        odds = (evidence * (LEAST_SHARE + functional.softplus(gates))).sum(1)
        return odds + self.base(traits)[:, 0] + self.offset, gates

    def shipped(self) -> PairModel:
        matrices = [np.vstack(layer) for layer in linear_layers([*self.gates, *self.base])]
        for first in (0, 2):
            matrices[first] = np.delete(matrices[first], -2, axis=0)
        matrices[3][-1] += self.offset.item() + BASE_CORRECTION
        return PairModel(*matrices)


def fit_weights(stories: Sequence[Story]) -> PairModel:
    columns = zip(*((*_inputs(story), story.same, story.weights) for story in stories), strict=True)
    evidence, traits, same, weights = (torch.from_numpy(np.concatenate(column)) for column in columns)
    weights = weights / weights.mean() / BATCH
    torch.manual_seed(0)
    scorer = Scorer(evidence.shape[1], traits.shape[1])
    batches = [rows for _ in range(PASSES) for rows in torch.randperm(len(same)).split(BATCH)]
    for rows in steps(scorer, batches, rate=0.01, decay=DECAY):
        odds, gates = scorer(evidence[rows], traits[rows])
        (pair_loss(odds, same[rows], weights[rows]) + PULL_TO_PRIOR * gates.square().mean()).backward()
    return scorer.shipped()


def _inputs(story: Story) -> tuple[Floats, Floats]:
    pairs = Pairs(story.table, story.left, story.right)
    comparisons = compare(pairs)
    used = [not (story.is_known and each.name.startswith("vector")) for each in comparisons]
    known = np.full(len(story.left), story.is_known, np.float32)
    return evidence_of(comparisons) * np.array(used), np.column_stack([pair_traits(pairs), known])
