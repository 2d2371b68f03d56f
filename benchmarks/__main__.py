"""Run one benchmark: a module or package here with a function `run(corpora, split)` that yields figures."""

import importlib
import sys
from pathlib import Path

import click

from newsline.timeline.errors import NewslineError
from training.corpora import corpora_option

NAMES = (
    "extraction",
    "relations",
    "solver",
    "coreference",
    "app",
    "daily",
    "readers",
    "papers",
    "scale",
    "speed",
    "faults",
)


@click.command()
@click.argument("name", type=click.Choice(NAMES))
@corpora_option
@click.option(
    "--split", type=click.Choice(["test", "dev"]), default="test", help="Tune on dev; test is to report."
)
def main(name: str, corpora: Path, split: str) -> None:
    """Print each figure beside its targets and a baseline. Exits 1 when a "must" is missed."""
    missed = False
    try:
        for figure in importlib.import_module(f"benchmarks.{name}").run(corpora, split):
            click.echo(figure)
            missed |= figure.missed
    except NewslineError as error:
        raise click.UsageError(str(error)) from error
    sys.exit(missed)


if __name__ == "__main__":
    main()
