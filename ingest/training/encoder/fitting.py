"""Batches, losses and the training loop, shared by the recipe and by fine-tuning."""

import logging
import random
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from newsline.ingest.encoder.labels import PAIR_HEADS, WORD_HEADS
from newsline.ingest.encoder.windows import WINDOW_PIECES, Window, Windower, distances
from newsline.ingest.pipeline.progress import Progress, silently
from newsline.ingest.training.encoder.examples import Example, Target
from newsline.ingest.training.encoder.network import Network, split_heads

log = logging.getLogger(__name__)

EXCERPT_WORDS = 420
BATCH_WORDS = 520
# Each head's loss is a sum over this many labels' worth, so that rare labels in a batch are not blown up.
LOSS_SCALE = {
    "upos": 500, "xpos": 700, "arc": 250, "deprel": 350, "event": 120, "action": 200, "time": 120,
    "entity": 300, "axis": 60, "era": 90, "day": 70, "creation": 150, "chain": 90,
    "mention": 90, "state": 500,
    "start": 70, "interval": 200, "link": 400, "within": 120, "cause": 250,
}  # fmt: skip
CHAIN_TEMPERATURE = 0.1
STATE_WEIGHT = 10  # a small turn of a word's vector is to cost as much as a doubtful label

Batch = list[Example]


@dataclass(frozen=True, slots=True)
class Schedule:
    rate: float
    head_rate: float = 1e-3
    frozen_layers: int = 0
    final_share: float = 0.0  # of the rate, at the last step


def excerpts(example: Example, draw: random.Random) -> Iterator[Example]:
    """Cut at different places on each pass, so that a pair split once is seen the next time."""
    if example.length <= 1.3 * EXCERPT_WORDS:
        yield example
        return
    first, filled, room = 0, 0, draw.uniform(0.4, 1.2) * EXCERPT_WORDS
    for number, sentence in enumerate(example.sentences, 1):
        filled += len(sentence)
        if filled >= room or number == len(example.sentences):
            yield example.excerpt(first, number)
            first, filled, room = number, 0, EXCERPT_WORDS


def shuffled_excerpts(examples: Iterable[Example], draw: random.Random) -> list[Example]:
    pieces = [piece for example in examples for piece in excerpts(example, draw)]
    return draw.sample(pieces, len(pieces))


def batched(examples: Iterable[Example]) -> Iterator[Batch]:
    return merged([example] for example in examples)


def merged(groups: Iterable[Batch]) -> Iterator[Batch]:
    batch: Batch = []
    for group in groups:
        batch += group
        if sum(member.length for member in batch) >= BATCH_WORDS:
            yield batch
            batch = []
    if batch:
        yield batch


def encode(network: Network, windows: Sequence[Window]) -> Tensor:
    """One vector a word, through all the windows."""
    lengths = [len(window.pieces) for window in windows]
    pieces, shapes, positions, firsts = (
        torch.from_numpy(np.concatenate(column))
        for column in (
            [window.pieces for window in windows],
            [window.shapes for window in windows],
            [np.arange(length) for length in lengths],
            [window.firsts + shift for window, shift in zip(windows, np.cumsum([0, *lengths]), strict=False)],
        )
    )
    return torch.as_tensor(network.trunk(pieces, shapes, positions, lengths))[firsts]


def score_pairs(
    network: Network, words: Tensor, windows: Sequence[Window], pairs: Sequence[tuple[int, int]]
) -> dict[str, Tensor]:
    left, right = np.array(pairs).T
    used, (first, second) = torch.tensor(np.stack([left, right])).unique(return_inverse=True)
    gaps = torch.from_numpy(distances(windows, left, right))
    return split_heads(network.pairs(words[used], first, second, gaps), PAIR_HEADS)


def predictions(
    network: Network, windower: Windower, batch: Batch, size: int = WINDOW_PIECES
) -> Iterator[tuple[str, Tensor, Tensor]]:
    """For each head that the batch has labels for: its name, its scores and the targets."""

    def tensor(targets: Iterable[Target]) -> Tensor:
        stacked = torch.from_numpy(np.array(list(targets)))
        return stacked.float() if stacked.is_floating_point() else stacked

    windows = [windower.windows(example.sentences, size) for example in batch]
    vectors = encode(network, [window for group in windows for window in group])
    mentions: list[Tensor] = []
    chains: list[str] = []
    for example, group, words in zip(batch, windows, vectors.split([e.length for e in batch]), strict=True):
        tags = split_heads(network.tagger(words), WORD_HEADS)
        for head, labels in example.words.items():
            if labels:
                yield head, tags[head][list(labels)], tensor(labels.values())
        if pairs := sorted({pair for labelled in example.pairs.values() for pair in labelled}):
            scores, row = score_pairs(network, words, group, pairs), {pair: n for n, pair in enumerate(pairs)}
            for head, related in example.pairs.items():
                if related:
                    yield head, scores[head][[row[pair] for pair in related]], tensor(related.values())
        if example.arcs:
            heads, deprels = torch.tensor(list(example.arcs.values())).T
            arcs, roles = network.parser(words, torch.tensor(example.sentence_numbers()), heads)
            yield from (("arc", arcs, heads), ("deprel", roles, deprels))
        if example.vectors:
            yield (
                "mention",
                *likeness(network.mention(words[list(example.vectors)]), tensor(example.vectors.values())),
            )
        if example.states:
            yield "state", words[list(example.states)], tensor(example.states.values())
        mentions.append(words[list(example.chains)])
        chains += example.chains.values()
    if chains:
        yield "chain", *chain_scores(network.mention(torch.cat(mentions)), chains)


def chain_scores(vectors: Tensor, chains: list[str]) -> tuple[Tensor, Tensor]:
    """Each mention picks among the others of its chain, or itself, at a fixed score, if it has none."""
    unit = functional.normalize(vectors.float())
    itself = torch.eye(len(chains), dtype=torch.bool)
    same = torch.from_numpy(np.equal.outer(np.array(chains), np.array(chains))) & ~itself
    wanted = (same | (itself & ~same.any(1, keepdim=True))).float()
    scores = (unit @ unit.T).float().masked_fill(itself, 0.5) / CHAIN_TEMPERATURE
    return scores, wanted / wanted.sum(1, keepdim=True)


def likeness(vectors: Tensor, earlier: Tensor) -> tuple[Tensor, Tensor]:
    """Each mention is to stand to the earlier vectors as its own earlier vector does."""
    scores = functional.normalize(vectors.float()) @ earlier.T / CHAIN_TEMPERATURE
    return scores, (earlier @ earlier.T / CHAIN_TEMPERATURE).softmax(-1)


def summed_loss(head: str, scores: Tensor, targets: Tensor) -> Tensor:
    if head == "state":
        return STATE_WEIGHT * (1 - functional.cosine_similarity(scores, targets)).sum()
    return functional.cross_entropy(scores, targets, reduction="sum")


def fit(
    network: Network,
    windower: Windower,
    batches: Sequence[Batch],
    schedule: Schedule,
    checkpoint: Path | None = None,
    progress: Progress = silently,
) -> None:
    """Train through `batches`, taking up from the `checkpoint` if it exists."""
    trunk = network.trunk
    trunk.embeddings.requires_grad_(False)
    trunk.layers[: schedule.frozen_layers].requires_grad_(False)
    trunk.shapes.requires_grad_(schedule.frozen_layers == 0)
    layers = [p for p in trunk.layers.parameters() if p.requires_grad]
    heads = [p for name, p in network.named_parameters() if p.requires_grad and "trunk.layers" not in name]
    groups = [{"params": layers, "lr": schedule.rate}, {"params": heads, "lr": schedule.head_rate}]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    done = 0
    if checkpoint and checkpoint.exists():
        done, weights, moments = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimizer.load_state_dict(moments)
    network.train()
    recent: dict[str, list[float]] = defaultdict(list)
    started = time.monotonic()
    for step, batch in enumerate(batches[done:], done + 1):
        progress("Training the encoder", step - 1, len(batches))
        share = min(step / len(batches) / 0.04, 1 - (1 - schedule.final_share) * step / len(batches))
        for group, rate in zip(optimizer.param_groups, (schedule.rate, schedule.head_rate), strict=True):
            group["lr"] = rate * share
        sums: dict[str, Tensor] = defaultdict(lambda: torch.zeros(()))
        counts: dict[str, int] = defaultdict(int)
        with network.autocast():
            size = random.Random(step).randint(WINDOW_PIECES * 3 // 4, WINDOW_PIECES + 32)
            for head, scores, targets in predictions(network, windower, batch, size):
                sums[head] = sums[head] + summed_loss(head, scores.float(), targets)
                counts[head] += len(targets)
        losses = [
            total / max(LOSS_SCALE[head], (counts[head] * LOSS_SCALE[head]) ** 0.5)
            for head, total in sums.items()
        ]
        if not losses:
            continue
        torch.stack(losses).sum().backward()
        torch.nn.utils.clip_grad_norm_([*layers, *heads], 2.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        for head, total in sums.items():
            recent[head].append(total.item() / counts[head])
        if step % 200 == 0:
            means = " ".join(f"{head} {np.mean(values):.3f}" for head, values in sorted(recent.items()))
            log.info("step %d of %d, %.0f s: %s", step, len(batches), time.monotonic() - started, means)
            recent.clear()
            if checkpoint:
                torch.save((step, network.state_dict(), optimizer.state_dict()), checkpoint)
