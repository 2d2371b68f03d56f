"""Rebuild the model of what follows from an article's TLINKs: `python -m training.links`."""

from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from newsline.ingest.encoder.reading import read
from newsline.ingest.features.documents import from_timeml
from newsline.ingest.tlinks import CLOSED_MODEL
from newsline.timeline.learning.awareness import as_scored
from newsline.timeline.learning.documents import completed
from newsline.timeline.learning.examples import Weights
from newsline.timeline.learning.methods import METHODS, train
from newsline.timeline.learning.settings import Settings
from training.corpora import corpora_option, timebank

LEAST_WEIGHT = 0.03  # features that stay under it fill most of the file and decide nothing


def pruned(weights: Weights) -> Weights:
    kept = np.abs(weights.values).max(1) >= LEAST_WEIGHT
    return Weights(
        weights.features[kept], weights.labels, weights.values[kept].astype(np.float16).astype(float)
    )


@click.command()
@corpora_option
@click.option("--output", type=Path, default=CLOSED_MODEL)
def main(corpora: Path, output: Path) -> None:
    documents = [
        completed(from_timeml(name, replace(gold, links=as_scored(gold.links)), read(gold.text)))
        for name, gold in tqdm(timebank.split(corpora, "train").items())
    ]
    model = train(documents, METHODS["me"], Settings())
    output.write_bytes(replace(model, weights=pruned(model.weights)).to_bytes())


if __name__ == "__main__":
    main()
