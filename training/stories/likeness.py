"""Fit the network that says whether two stories are one, on the choices that grouping really faces."""

import json
import math
from collections.abc import Sequence

import torch

from newsline.coref.copies import find_copies
from newsline.coref.stories.grouping import grow_stories
from newsline.coref.stories.likeness import NETWORK, Comparison, compare
from newsline.coref.stories.story import Story
from training.stories.streams import Stream

HIDDEN = 6
STEPS = 500
DECAY = 2e-4


def choices(stream: Stream) -> list[tuple[Comparison, bool]]:
    """Grow the stories with the gold answers, and keep every comparison that was asked for."""
    incident = {profile.id: incident for profile, incident in stream}
    asked = []

    def oracle(story: Story, others: Sequence[Story], crowding: float) -> list[float]:
        answers = [incident[story.articles[0]] == incident[other.articles[0]] for other in others]
        judged = [
            (compare(story, other, crowding), same) for other, same in zip(others, answers, strict=True)
        ]
        asked.extend(judged)
        # Like the network, it misses faint matches. That leaves pieces of one story to be joined later.
        return [
            1.0 if same and c.cosine > 0.3 else -1.0 if c.cosine > 0.2 else -math.inf for c, same in judged
        ]

    profiles = sorted((profile for profile, _ in stream), key=lambda profile: profile.precedence)
    copies = find_copies(profiles)
    grow_stories([profile for profile in profiles if profile.id not in copies], oracle)
    return asked


def fit_likeness(training: Sequence[Stream]) -> None:
    """Weights stay positive, so that the network cannot learn that sharing more makes stories less alike."""
    rows, answers = zip(*(choice for stream in training for choice in choices(stream)), strict=True)
    raw, wanted = torch.tensor(rows, dtype=torch.float32), torch.tensor(answers, dtype=torch.float32)
    mean, spread = raw.mean(0), raw.std(0)
    inputs = (raw - mean) / spread
    torch.manual_seed(0)
    shapes = (len(mean),), (len(mean), HIDDEN), (HIDDEN,), (HIDDEN,), ()
    layers = [(0.2 * torch.rand(shape)).requires_grad_() for shape in shapes]
    direct, hidden, hidden_bias, output, bias = layers
    size = Comparison._fields.index("size")
    optimiser = torch.optim.Adam(layers, lr=0.05)
    for _ in range(STEPS):
        optimiser.zero_grad()
        odds = inputs @ direct + torch.tanh(inputs @ hidden + hidden_bias) @ output + bias
        decay = DECAY * sum(weights.square().sum() for weights in (direct, hidden, output))
        (torch.nn.functional.binary_cross_entropy_with_logits(odds, wanted) + decay).backward()
        optimiser.step()
        for weights in (direct.data[:size], hidden.data[:size], output.data):
            weights.clamp_(min=0)
    direct, hidden = direct / spread, hidden / spread[:, None]
    unscaled = direct, hidden, hidden_bias - mean @ hidden, output, bias - mean @ direct
    rounded = [layer.double().round(decimals=5).tolist() for layer in unscaled]
    NETWORK.write_text(json.dumps(rounded) + "\n", encoding="utf-8")
