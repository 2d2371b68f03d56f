"""Label unlabelled news with the teachers' distributions, for the student to learn from."""

import json
import random
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from transformers import AutoModelForTokenClassification, AutoTokenizer

from newsline.ingest.encoder.labels import WORD_HEADS
from newsline.ingest.encoder.windows import Windower
from training.corpora import corpus, news_records, timebank
from training.encoder.examples import Example, Target, Tokenized
from training.encoder.fitting import encode, score_pairs
from training.encoder.network import Network, split_heads

NAME_TEACHER = "dslim/bert-base-NER"
OPENING_CHARACTERS = 1900  # an article's opening is where it tells what happened
PLATINUM_MONTH = "2013-03"
FAR_PAIRS = 60
TIME_REACH = 5  # sentences


def news_openings(folder: Path, count: int) -> Iterator[Example]:
    """Politics, world news and local crime, without the articles that any benchmark's labels are on."""
    draw = random.Random(0)
    mentions = json.loads((corpus(folder, "gvc") / "dev" / "event_mentions.json").read_text(encoding="utf-8"))
    scored = {mention["subtopic_id"] for mention in mentions}
    pools = {
        0.5: [
            r["text"]
            for r in news_records(folder, "allsides")
            if not r["published"].startswith(PLATINUM_MONTH)
        ],
        0.15: [r["text"] for r in news_records(folder, "gva-stories") if str(r["incident"]) not in scored],
        0.25: [
            document.text for document in timebank.read_folder(corpus(folder, "tempeval3-silver")).values()
        ],
        0.1: [record["text"] for record in news_records(folder, "wikinews")],
    }
    texts = [
        text
        for share, pool in pools.items()
        for text in draw.sample(pool, min(len(pool), int(count * share)))
    ]
    for text in draw.sample(texts, len(texts)):
        example = Tokenized(text[:OPENING_CHARACTERS]).example
        if len(example.sentences) > 3:
            yield Example(example.sentences[:-1])


def distributions(scores: Tensor) -> list[Target]:
    return list(scores.float().softmax(-1).numpy().astype(np.float16))


@torch.no_grad()
def teach(example: Example, network: Network, windower: Windower, draw: random.Random) -> None:
    windows = windower.windows(example.sentences)
    with torch.autocast("cpu", torch.bfloat16):
        words = encode(network, windows)
        tags = split_heads(network.tagger(words), WORD_HEADS)
    for head in ("upos", "xpos", "event", "action", "time"):
        example.words[head] = dict(enumerate(distributions(tags[head])))
    events = (tags["event"].float().softmax(-1)[:, 0] < 0.6).nonzero().flatten().tolist()
    for head in ("axis", "era", "day", "creation"):
        example.words[head] = dict(zip(events, distributions(tags[head][events]), strict=True))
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


class NameTeacher:
    def __init__(self) -> None:
        self.tokenizer: Any = AutoTokenizer.from_pretrained(NAME_TEACHER)
        self.model = AutoModelForTokenClassification.from_pretrained(
            NAME_TEACHER, dtype=torch.bfloat16
        ).eval()
        self.columns = [self.model.config.label2id[label] for label in WORD_HEADS["entity"]]

    @torch.no_grad()
    def teach(self, example: Example) -> None:
        words = [word for sentence in example.sentences for word in sentence]
        encoded = self.tokenizer(words, is_split_into_words=True, truncation=True, return_tensors="pt")
        firsts = {
            word: piece for piece, word in reversed(list(enumerate(encoded.word_ids()))) if word is not None
        }
        scores = self.model(**encoded).logits[0, list(firsts.values())][:, self.columns]
        example.words["entity"] = dict(zip(firsts, distributions(scores), strict=True))
