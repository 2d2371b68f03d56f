"""The encoder's recipe, a command a step: gather, teacher, grammar, student, label, distil, export."""

import logging
import pickle
import random
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from tqdm import tqdm
from transformers import AutoModel

from newsline.ingest.encoder.files import MODEL_FOLDER
from newsline.ingest.encoder.labels import PAIR_HEADS, WORD_HEADS
from newsline.ingest.encoder.windows import Windower
from newsline.ingest.training.encoder.examples import Example
from newsline.ingest.training.encoder.fitting import (
    Batch,
    Schedule,
    batched,
    fit,
    merged,
    predictions,
    shuffled_excerpts,
)
from newsline.ingest.training.encoder.network import Network
from newsline.ingest.training.encoder.teaching import teach
from training.corpora import cat, corpora_option
from training.encoder import teaching, timeml_examples, token_examples
from training.encoder.export import export

TEACHER, STUDENT = "FacebookAI/roberta-base", "sentence-transformers/all-MiniLM-L12-v2"
# Passes over each set of examples.
TEACHER_MIX = {"timebank": 5, "tdg": 1.3, "tcr": 3, "omnitemp": 3, "storyline": 1, "silver": 0.15, "ecb": 2}
GRAMMAR_MIX = {"treebank": 1.7, "timebank": 1.3, "tdg": 0.3, "tcr": 1, "ecb": 0.7}
STUDENT_MIX: dict[str, float] = {
    "treebank": 5, "timebank": 3, "tdg": 1, "tcr": 2, "omnitemp": 2, "storyline": 1, "silver": 1,
    "wikigold": 2, "ecb": 5,
}  # fmt: skip
DISTIL_MIX = {"taught": 2, "treebank": 1, "timebank": 2.5, "tdg": 0.5, "tcr": 1, "omnitemp": 1, "ecb": 5}


def pretrained_tokenizer(name: str) -> Tokenizer:
    return Tokenizer.from_file(hf_hub_download(name, "tokenizer.json"))


@dataclass(frozen=True, slots=True)
class Workshop:
    corpora: Path
    work: Path

    def keep(self, name: str, examples: list[Example]) -> None:
        (self.work / f"{name}.examples").write_bytes(pickle.dumps(examples))

    def examples(self, name: str) -> list[Example]:
        kept: list[Example] = pickle.loads((self.work / f"{name}.examples").read_bytes())
        return kept

    def network(self, name: str, weights: str | None = None) -> tuple[Network, Windower]:
        network = Network(AutoModel.from_pretrained(name, add_pooling_layer=False), bfloat16=True)
        if weights:
            network.load_state_dict(torch.load(self.work / f"{weights}.pt"))
        return network, Windower(pretrained_tokenizer(name))

    def batches(self, mix: dict[str, float]) -> list[Batch]:
        """Each set spread evenly over the run. An ECB+ batch keeps to a topic, to hold coreferring pairs."""
        draw = random.Random(0)
        placed: list[tuple[float, Batch]] = []
        for name, passes in mix.items():
            topics = cat.ecb_topics(self.corpora, "train")
            for part in [f"ecb-{topic}" for topic in topics] if name == "ecb" else [name]:
                examples = self.examples(part)
                cut = [p for _ in range(int(passes) + 1) for p in shuffled_excerpts(examples, draw)]
                cut = cut[: round(len(cut) * passes / (int(passes) + 1))]
                groups = list(batched(cut)) if name == "ecb" else [[piece] for piece in cut]
                placed += [((n + draw.random()) / len(groups), group) for n, group in enumerate(groups)]
        placed.sort(key=lambda entry: entry[0])
        return list(merged([group for _, group in placed]))

    def train(
        self, name: str, start: str | None, saved: str, mix: dict[str, float], schedule: Schedule
    ) -> None:
        network, windower = self.network(name, start)
        checkpoint = self.work / f"{saved}.checkpoint"
        fit(network, windower, self.batches(mix), schedule, checkpoint)
        torch.save(network.state_dict(), self.work / f"{saved}.pt")
        checkpoint.unlink(missing_ok=True)
        for part in ("timebank-dev", "tdg-dev", *(["treebank-dev"] if "treebank" in mix else [])):
            click.echo(f"{part}: {accuracies(network, windower, self.examples(part))}")


@torch.no_grad()
def accuracies(network: Network, windower: Windower, examples: Iterable[Example]) -> dict[str, float]:
    """Each head's share of right labels, leaving out words that both sides call nothing."""
    network.eval()
    hits: dict[str, list[bool]] = defaultdict(list)
    for batch in batched(examples):
        with network.autocast():
            for head, scores, targets in predictions(network, windower, batch):
                best = scores.argmax(-1)
                sparse = (WORD_HEADS | PAIR_HEADS).get(head, ("",))[0] in ("O", "none", "no")
                hits[head] += (best == targets)[(best + targets > 0) | (not sparse)].tolist()
    return {head: round(100 * float(np.mean(values)), 1) for head, values in hits.items() if values}


@click.group(chain=True)
@corpora_option
@click.option("--work", type=Path, default=Path("build/training"), help="For examples and checkpoints.")
@click.pass_context
def main(context: click.Context, corpora: Path, work: Path) -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger(fit.__module__).setLevel(logging.INFO)
    torch.manual_seed(0)
    work.mkdir(parents=True, exist_ok=True)
    context.obj = Workshop(corpora, work)


@main.command()
@click.pass_obj
def gather(shop: Workshop) -> None:
    """Turn the labelled corpora into examples."""
    folder = shop.corpora
    sets = {
        "timebank": timeml_examples.timebank_examples(folder, "train"),
        "timebank-dev": timeml_examples.timebank_examples(folder, "dev"),
        "tcr": timeml_examples.tcr_examples(folder),
        "treebank": token_examples.treebank_examples(folder, "train"),
        "treebank-dev": token_examples.treebank_examples(folder, "dev"),
        "wikigold": token_examples.wikigold_examples(folder),
        "omnitemp": token_examples.omnitemp_examples(folder),
        "tdg": token_examples.tdg_examples(folder, "train"),
        "tdg-dev": token_examples.tdg_examples(folder, "dev"),
        "storyline": token_examples.storyline_examples(folder),
        **{
            f"ecb-{topic}": token_examples.ecb_examples(folder, topic)
            for topic in cat.ecb_topics(folder, "train")
        },
        "silver": timeml_examples.silver_examples(folder, 800),
    }
    for name, stream in sets.items():
        shop.keep(name, examples := list(stream))
        click.echo(f"{name}: {len(examples)} examples, {sum(example.length for example in examples)} words")


@main.command()
@click.pass_obj
def teacher(shop: Workshop) -> None:
    """Train the large model on events, times and relations."""
    shop.train(TEACHER, None, "teacher", TEACHER_MIX, Schedule(4e-5, 5e-4, frozen_layers=3))


@main.command()
@click.pass_obj
def grammar(shop: Workshop) -> None:
    """Teach the large model syntax too. A student that sees syntax only on web text loses it on news."""
    shop.train(TEACHER, "teacher", "grammar", GRAMMAR_MIX, Schedule(7e-5, frozen_layers=4))


@main.command()
@click.pass_obj
def student(shop: Workshop) -> None:
    """Train the small model on every labelled corpus."""
    shop.train(STUDENT, None, "student", STUDENT_MIX, Schedule(2e-4, final_share=0.15))


@main.command()
@click.option("--articles", default=2000)
@click.pass_obj
def label(shop: Workshop, articles: int) -> None:
    """Let the teachers label the openings of unlabelled articles."""
    network, windower = shop.network(TEACHER, "grammar")
    network.eval()
    names, draw = teaching.NameTeacher(), random.Random(0)
    examples = []
    for number, example in enumerate(tqdm(teaching.news_openings(shop.corpora, articles), mininterval=30)):
        teach(example, network, windower, draw)
        if number % 3 == 0:  # names are learnt from fewer examples
            names.teach(example)
        examples.append(example)
    shop.keep("taught", examples)


@main.command()
@click.pass_obj
def distil(shop: Workshop) -> None:
    """Train the small model further, on the teachers' labels and the corpora."""
    shop.train(STUDENT, "student", "distilled", DISTIL_MIX, Schedule(1.5e-4, 6e-4))


@main.command(name="export")
@click.option("--weights", default="distilled")
@click.pass_obj
def export_graphs(shop: Workshop, weights: str) -> None:
    """Write the shipped model."""
    network, _ = shop.network(STUDENT, weights)
    export(network, pretrained_tokenizer(STUDENT), MODEL_FOLDER)


if __name__ == "__main__":
    main()
