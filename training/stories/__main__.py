from pathlib import Path

import click

from training.corpora import corpora_option
from training.stories.lexicon import build_lexicon
from training.stories.likeness import fit_likeness
from training.stories.streams import streams


@click.command()
@corpora_option
def main(corpora: Path) -> None:
    build_lexicon(corpora)
    fit_likeness(list(streams(corpora)))


if __name__ == "__main__":
    main()
