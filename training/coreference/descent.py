"""Gradient descent on whether pairs of mentions are one event."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import torch
from torch import Tensor, nn
from torch.nn import functional

Batch = TypeVar("Batch")


def steps(network: nn.Module, batches: Sequence[Batch], *, rate: float, decay: float) -> Iterator[Batch]:
    """The caller works out each batch's gradient, and this takes the step. Only matrices decay."""
    groups = [
        {
            "params": [each for each in network.parameters() if (each.dim() > 1) == decays],
            "weight_decay": decay * decays,
        }
        for decays in (True, False)
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, len(batches), pct_start=0.15, cycle_momentum=False
    )
    network.train()
    for batch in batches:
        optimiser.zero_grad()
        yield batch
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        schedule.step()
    network.eval()


def pair_loss(odds: Tensor, same: Tensor, weights: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(odds, same.float(), weights, reduction="sum")


def linear_layers(modules: Iterable[nn.Module]) -> list[tuple[Tensor, Tensor]]:
    """Each matrix with a row for each input, and its bias."""
    return [(each.weight.detach().T, each.bias.detach()) for each in modules if isinstance(each, nn.Linear)]
