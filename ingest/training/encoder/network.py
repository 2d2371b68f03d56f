"""A pretrained transformer under the heads of `newsline.ingest.encoder.labels`."""

import random
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from newsline.ingest.encoder.labels import DEPRELS, PAIR_HEADS, WORD_HEADS
from newsline.ingest.encoder.windows import DISTANCES

ARC_SIZE, ARC_REACH, PAIR_SIZE, PRODUCT_SIZE, MENTION_SIZE = 128, 24, 256, 128, 128


class SlicedDropout(nn.Module):
    """Cuts each mask from one drawn beforehand. Drawing afresh takes a third of a step on a CPU."""

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.mask = (torch.rand(8_000_000, generator=torch.Generator().manual_seed(0)) >= rate) / (1 - rate)
        self.draw = random.Random(0)

    def forward(self, values: Tensor) -> Tensor:
        if not self.training:
            return values
        first = self.draw.randrange(len(self.mask) - values.numel())
        return values * self.mask[first : first + values.numel()].view(values.shape)


class Trunk(nn.Module):
    """BERT or RoBERTa over windows laid end to end, so that no work goes into padding."""

    def __init__(self, pretrained: Any) -> None:
        super().__init__()
        self.embeddings: Any = pretrained.embeddings
        self.layers: Any = pretrained.encoder.layer
        self.size: int = pretrained.config.hidden_size
        self.attention_heads: int = pretrained.config.num_attention_heads
        self.first_position = 2 if pretrained.config.model_type == "roberta" else 0
        self.shapes = nn.Embedding(4, self.size)
        nn.init.zeros_(self.shapes.weight)
        self.dropout = SlicedDropout(0.1)

    def forward(
        self, pieces: Tensor, shapes: Tensor, positions: Tensor, lengths: Sequence[int] | None
    ) -> Tensor:
        embed = self.embeddings
        states = embed.word_embeddings(pieces) + embed.position_embeddings(positions + self.first_position)
        states = states + embed.token_type_embeddings.weight[0] + self.shapes(shapes)
        states = self.dropout(embed.LayerNorm(states))
        for layer in self.layers:
            inner, outer = layer.attention.self, layer.attention.output
            projected = [project(states) for project in (inner.query, inner.key, inner.value)]
            if lengths is None:
                context = self._attend(*projected)
            else:
                windows = zip(*(part.split(lengths) for part in projected), strict=True)
                context = torch.cat([self._attend(*window) for window in windows])
            states = outer.LayerNorm(states + self.dropout(outer.dense(context)))
            widened = functional.gelu(layer.intermediate.dense(states))
            states = layer.output.LayerNorm(states + self.dropout(layer.output.dense(widened)))
        return torch.as_tensor(states)

    def _attend(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        width = self.size // self.attention_heads
        query, key, value = (
            part.reshape(-1, self.attention_heads, width).transpose(0, 1) for part in (query, key, value)
        )
        weights = torch.bmm(query * width**-0.5, key.transpose(1, 2)).softmax(-1)
        return torch.bmm(weights, value).transpose(0, 1).reshape(-1, self.size)


def perceptron(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


def split_heads(logits: Tensor, heads: dict[str, tuple[str, ...]]) -> dict[str, Tensor]:
    return dict(zip(heads, logits.split([len(labels) for labels in heads.values()], -1), strict=True))


class Parser(nn.Module):
    """Scores each word's possible heads; a word that points at itself is the root."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.project = perceptron(size, 512, 4 * ARC_SIZE + 2 * ARC_REACH + 1)
        self.label = perceptron(3 * ARC_SIZE, 256, len(DEPRELS))

    def forward(self, words: Tensor, sentences: Tensor, heads: Tensor | None) -> tuple[Tensor, Tensor]:
        """Arc scores, and label scores for the arcs to `heads` or else for the best arcs."""
        sizes = [ARC_SIZE] * 4 + [2 * ARC_REACH + 1]
        child, parent, child_role, parent_role, by_offset = self.project(words).split(sizes, -1)
        position = torch.arange(words.shape[0])
        offsets = (position[None] - position[:, None]).clamp(-ARC_REACH, ARC_REACH) + ARC_REACH
        arcs = child @ parent.T * ARC_SIZE**-0.25 + by_offset.gather(1, offsets)
        arcs = arcs.float().masked_fill(sentences[None] != sentences[:, None], -1e4)
        parent_role = parent_role[arcs.argmax(-1) if heads is None else heads]
        return arcs, self.label(torch.cat([child_role, parent_role, child_role * parent_role], -1))


class PairScorer(nn.Module):
    """Scores pairs of words from anywhere in an article, given the vectors of one pass."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.left = nn.Linear(size, PAIR_SIZE + PRODUCT_SIZE)
        self.right = nn.Linear(size, PAIR_SIZE + PRODUCT_SIZE)
        self.product = nn.Linear(PRODUCT_SIZE, PAIR_SIZE)
        self.distance = nn.Embedding(DISTANCES, PAIR_SIZE)
        nn.init.normal_(self.distance.weight, std=0.2)
        self.output = nn.Linear(PAIR_SIZE, sum(map(len, PAIR_HEADS.values())))
        # Each word gets a place on one time axis, and the gap between two places votes on their order.
        self.relative_time = nn.Linear(size, 1)
        signs = {"before": 1.0, "after": -1.0}
        self.order = torch.tensor(
            [signs.get(label, 0.0) for labels in PAIR_HEADS.values() for label in labels]
        )

    def forward(self, words: Tensor, left: Tensor, right: Tensor, distances: Tensor) -> Tensor:
        first, first_factor = self.left(words)[left].split([PAIR_SIZE, PRODUCT_SIZE], -1)
        second, second_factor = self.right(words)[right].split([PAIR_SIZE, PRODUCT_SIZE], -1)
        hidden = first + second + self.product(first_factor * second_factor) + self.distance(distances)
        place = self.relative_time(words)
        return torch.as_tensor(
            self.output(functional.gelu(hidden)) + (place[right] - place[left]) * self.order
        )


class Network(nn.Module):
    """`bfloat16` trains several times faster on a processor that has it, and far slower on any other."""

    def __init__(self, pretrained: Any, *, bfloat16: bool = False) -> None:
        super().__init__()
        self.uses_bfloat16 = bfloat16
        self.trunk = Trunk(pretrained)
        size = self.trunk.size
        self.tagger = perceptron(size, 512, sum(map(len, WORD_HEADS.values())))
        self.parser = Parser(size)
        self.pairs = PairScorer(size)
        self.mention = perceptron(size, 256, MENTION_SIZE)  # mentions of one event lie close together

    def autocast(self) -> torch.autocast:
        return torch.autocast("cpu", torch.bfloat16, enabled=self.uses_bfloat16)
