"""Train Stanza's tokenizer on the treebank and on news labelled by rule.

The treebank is web text, short of curly quotes and of "Sen." or "Aug. 9". The rules supply those.
"""

import random
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click
import torch
from stanza.models import tokenizer
from stanza.models.tokenization.data import DataLoader
from stanza.models.tokenization.trainer import Trainer

from newsline.ingest.boundaries import TOKENIZER_FILE
from training.corpora import corpora_option, news_records
from training.corpora.treebank import read_treebank

NEVER_FINAL = (
    "Mr|Mrs|Ms|Dr|Prof|Sen|Sens|Rep|Reps|Gov|Gen|Lt|Col|Sgt|Capt|Maj|Adm|Cpl|Pvt|Det|Rev|Supt|Atty|Mt|Ft|vs|v"
)
MONTHS = "Jan|Feb|Aug|Sept|Sep|Oct|Nov|Dec"
SOMETIMES_FINAL = (
    "Inc|Corp|Co|Ltd|Jr|Sr|St|Ave|Blvd|Bros|etc|"
    "Calif|Fla|Ariz|Colo|Conn|Ga|Ky|Md|Mich|Minn|Nev|Okla|Pa|Tenn|Va|Wis"
)
TOKEN = re.compile(
    rf"""https?://\S+\w | (?:{NEVER_FINAL}|{MONTHS}|{SOMETIMES_FINAL})\. | No\.(?=\ \d)
    | (?:[A-Za-z]\.){{2,}} | [A-HJ-Z]\.(?=\ [A-Z]) | \d{{4}}-\d\d-\d\d | \d+(?:[.,:/]\d+)+
    | \d+(?=[ap]\.?m\b) | \w+(?=n['’]t\b) | n['’]t\b | (?<=\w)['’](?:s|re|ve|ll|d|m)\b | ['’]\d0s
    | (?:anti|co|non|pre|re|ex|pro|e)-\w+ | O['’]\w+ | [@\#]?\w+(?:&\w+)? | \.{{2,}} | --+ | `` | '' | \S""",
    re.VERBOSE,
)
CLOSERS = {"”", "’", '"', "'", ")", "''"}
OPENING_WORDS = {"The", "He", "She", "It", "They", "But", "In", "A", "That", "This", "We", "And", "On", "His"}
WORD_END, SENTENCE_END = "1", "2"
Labelled = tuple[str, str]


def label_by_rule(paragraph: str) -> Labelled:
    tokens = list(TOKEN.finditer(paragraph))
    labels = ["0"] * len(paragraph)
    stopped = False
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        word = token.group()
        stopped = word in {".", "?", "!"} or (stopped and word in CLOSERS)
        ends = following is None
        if following and following.start() > token.end():
            start = following.group()
            abbreviated = len(word) > 2 and word[-1] == "." and not re.fullmatch(NEVER_FINAL, word[:-1])
            ends = (stopped and not start[0].islower()) or (abbreviated and start in OPENING_WORDS)
        labels[token.end() - 1] = SENTENCE_END if ends else WORD_END
    return paragraph, "".join(labels)


def news_paragraphs(folder: Path, count: int) -> Iterator[Labelled]:
    """Runs of whole paragraphs, those with abbreviations drawn more often."""
    draw = random.Random(0)
    abbreviation = re.compile(rf"\b(?:{NEVER_FINAL}|{MONTHS}|{SOMETIMES_FINAL}|[ap]\.m|U\.S)\.(?<!Mr\.)")
    for record in draw.sample(news_records(folder, "allsides"), count):
        lines = [" ".join(line.split()) for line in record["text"].split("\n")]
        kept = [
            line
            for line in lines
            if line.rstrip('”"').endswith(".") and draw.random() < (0.5 if abbreviation.search(line) else 0.1)
        ]
        if kept:
            text = " ".join(kept)
            style = draw.choices([("“", "”", "’"), ('"', '"', "'"), ("``", "''", "'")], [5, 4, 1])[0]
            yield label_by_rule(text.translate(str.maketrans(dict(zip("“”’", style, strict=True)))))


def treebank_paragraphs(folder: Path) -> Iterator[Labelled]:
    """A sentence with no final stop ends its paragraph: in news it would be a line of its own."""
    for document in read_treebank(folder, "train"):
        text = labels = ""
        for sentence in document:
            for word in sentence:
                last = word is sentence[-1]
                gap = word.space_after or last
                text += word.text + " " * gap
                labels += "0" * (len(word.text) - 1) + (SENTENCE_END if last else WORD_END) + "0" * gap
            if sentence is document[-1] or sentence[-1].upos != "PUNCT":
                yield text[:-1], labels[:-1]
                text = labels = ""


@click.command()
@corpora_option
@click.option("--steps", default=3000)
def main(corpora: Path, steps: int) -> None:
    torch.manual_seed(0)
    random.seed(0)
    paragraphs = [*treebank_paragraphs(corpora), *news_paragraphs(corpora, 4000)]
    settings = tokenizer.parse_args(["--lang", "en", "--shorthand", "en_news", "--max_seqlen", "200"])
    features = tokenizer.DEFAULT_FEAT_FUNCS
    settings |= {"feat_funcs": features, "feat_dim": len(features), "num_dict_feat": 0, "use_mwt": False}
    settings |= {"dropout": 0.05, "hidden_dim": 48, "emb_dim": 24, "batch_size": 16}
    with tempfile.TemporaryDirectory() as scratch:
        files = {"txt": Path(scratch, "txt"), "label": Path(scratch, "label")}
        for path, column in zip(files.values(), zip(*paragraphs, strict=True), strict=True):
            path.write_text("\n\n".join(column), encoding="utf-8")
        batches = DataLoader(settings, input_files=files, mwt_expansions={})
    settings["vocab_size"] = len(batches.vocab)
    trainer = Trainer(args=settings, vocab=batches.vocab, device="cpu")
    for step in range(steps):
        trainer.change_lr(6e-3 * (1 - step / steps))
        loss = trainer.update(batches.next(unit_dropout=0.03, feat_unit_dropout=0.02))
        if step % 200 == 0:
            click.echo(f"step {step}: loss {loss:.4f}", err=True)
    trainer.save(str(TOKENIZER_FILE))


if __name__ == "__main__":
    main()
