"""Label a text with a network's distributions, for another network, or a later self, to learn from."""

import random
from itertools import combinations

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from newsline.ingest.encoder.labels import WORD_HEADS
from newsline.ingest.encoder.windows import Windower
from newsline.ingest.training.encoder.examples import Example, Target
from newsline.ingest.training.encoder.fitting import encode, score_pairs
from newsline.ingest.training.encoder.network import Network, split_heads

FAR_PAIRS = 60
TIME_REACH = 5  # sentences


def distributions(scores: Tensor) -> list[Target]:
    return list(scores.float().softmax(-1).numpy().astype(np.float16))


@torch.no_grad()
def teach(
    example: Example, network: Network, windower: Windower, draw: random.Random, *, every_head: bool = False
) -> None:
    """Names and vectors come only with `every_head`, as the recipe's teacher has not learnt them."""
    windows = windower.windows(example.sentences)
    with network.autocast():
        words = encode(network, windows)
        tags = split_heads(network.tagger(words), WORD_HEADS)
    for head in ("upos", "xpos", "event", "action", "time", *["entity"] * every_head):
        example.words[head] = dict(enumerate(distributions(tags[head])))
    events = (tags["event"].float().softmax(-1)[:, 0] < 0.6).nonzero().flatten().tolist()
    for head in ("axis", "era", "day", "creation"):
        example.words[head] = dict(zip(events, distributions(tags[head][events]), strict=True))
    if every_head:
        vectors = functional.normalize(network.mention(words[events].float()))
        example.vectors = dict(zip(events, vectors.numpy().astype(np.float16), strict=True))
        example.states = dict(enumerate(words.float().numpy().astype(np.float16)))
    time_tags = [WORD_HEADS["time"][best] for best in tags["time"].argmax(-1)] + ["O"]
    times = [n for n, tag in enumerate(time_tags) if tag != "O" and not time_tags[n + 1].startswith("I")]
    sentence = example.sentence_numbers()
    arcs, deprels = network.parser(words.float(), torch.tensor(sentence), None)
    example.arcs = dict(enumerate(zip(arcs.argmax(-1).tolist(), deprels.argmax(-1).tolist(), strict=True)))
    main = [event for event in events if tags["axis"][event].float().softmax(-1)[0] > 0.3]
    far = [(a, b) for a, b in combinations(main, 2) if sentence[b] - sentence[a] > 1]
    near = [(a, b) for a, b in combinations(sorted({*events, *times}), 2) if sentence[b] - sentence[a] <= 1]
    wanted = {
        "start": [(a, b) for a, b in near if a in main and b in main]
        + draw.sample(far, min(len(far), FAR_PAIRS)),
        "interval": near,
        "link": near,
        "cause": [(a, b) for a, b in near if a in events and b in events],
        "within": [
            (min(event, time), max(event, time))
            for event in events
            for time in times
            if event != time and abs(sentence[event] - sentence[time]) <= TIME_REACH
        ],
    }
    for head, pairs in wanted.items():
        if pairs:
            scores = score_pairs(network, words.float(), windows, pairs)[head]
            example.pairs[head] = dict(zip(pairs, distributions(scores), strict=True))
