from dataclasses import asdict
from pathlib import Path

import click
import numpy as np

from newsline.coref.events.scoring import WEIGHTS
from training.coreference.stories import labelled_stories
from training.coreference.vectors import fit_head, revise_unseen
from training.coreference.weights import fit_weights
from training.corpora import corpora_option


@click.command()
@corpora_option
@click.option("--tuning", is_flag=True, help="Leave the development stories out, to score them afterwards.")
def main(corpora: Path, tuning: bool) -> None:
    stories = list(labelled_stories(corpora, ["train"] if tuning else ["train", "dev"]))
    fit_head(stories).save()
    revise_unseen(stories)
    np.savez(WEIGHTS, **asdict(fit_weights(stories)))


main()
