"""The unlabelled news that the teachers label for the student, and the teacher of names."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

from newsline.ingest.encoder.labels import WORD_HEADS
from newsline.ingest.training.encoder.examples import Example
from newsline.ingest.training.encoder.teaching import distributions
from training.corpora import corpus, news_records, timebank
from training.encoder.tokenized import Tokenized

NAME_TEACHER = "dslim/bert-base-NER"
OPENING_CHARACTERS = 1900  # an article's opening is where it tells what happened
PLATINUM_MONTH = "2013-03"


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
