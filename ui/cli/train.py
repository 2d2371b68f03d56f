"""`newsline train`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from newsline.ingest.training.options import CHOICES, TrainOptions
from newsline.ui.cli.labels import counts_record, format_option, say_problems
from newsline.ui.cli.options import Command, database_option, given
from newsline.ui.cli.terminal import progress_bars, say, say_table, warn
from newsline.ui.text import counted

if TYPE_CHECKING:
    from newsline.ingest.training.course import TrainReport

DEFAULTS = TrainOptions()


def _choice(name: str, help: str) -> Callable[[Command], Command]:
    default = getattr(DEFAULTS, name)
    return click.option(
        f"--{name}", type=click.Choice(CHOICES[name]), default=default, show_default=True, help=help
    )


@click.command()
@click.argument("corpus", nargs=-1, metavar="[CORPUS]...")
@click.option("-o", "--output", type=Path, required=True, metavar="FOLDER", help="Where to write the models.")
@_choice("method", "ap, sp: averaged and structured perceptron. me: maximum entropy. encoder: fine-tuning.")
@click.option("--full", is_flag=True, help="In CORPUS, a near pair with no link is vague.")
@click.option(
    "--partial", multiple=True, metavar="PATH", help="TimeML in which a missing label means nothing."
)
@click.option("--test", multiple=True, metavar="PATH", help="Score on these articles instead of a split.")
@click.option(
    "--folds", default=DEFAULTS.folds, metavar="N", help="Cross-validate. 1 scores a fifth; 0, nothing."
)
@_choice("split", "What is held out: whole articles, or single links.")
@_choice("labels", "The link types to learn.")
@click.option("--from-scratch", is_flag=True, help="Do not start from the shipped model's scores.")
@click.option("--choose-pairs", is_flag=True, help="Learn which pairs to link, even from sparse links.")
@_choice("prior", "Use this estimate of the usual order of verbs as features.")
@click.option(
    "--prior-weight", default=DEFAULTS.prior_weight, metavar="W", help="Its weight as a regulariser."
)
@click.option("--epochs", type=int, metavar="N", help="Passes of a perceptron (8) or of the encoder (4).")
@click.option("--seed", default=DEFAULTS.seed, metavar="N", help="Of the split and the order of training.")
@click.option("--threads", type=int, metavar="N", help="For the encoder. Default: the cores.")
@format_option
@database_option
def train(
    corpus: tuple[str, ...],
    output: Path,
    partial: tuple[str, ...],
    test: tuple[str, ...],
    format_name: str,
    **chosen: Any,
) -> None:
    """Learn from TimeML files, or from a database's corrections. Without CORPUS, from those of --db.

    Example: newsline train labelled/ --method sp-ilp -o models/
    """
    from newsline.ui import api

    options = TrainOptions(**chosen)
    databases = [] if (corpus or partial) and given("db") is None else [given("db") or api.default_address()]
    for address in databases:
        api.open_database(address).close()  # so that a wrong one is not taken for a TimeML file
    with progress_bars() as progress:
        report = api.train(
            [*corpus, *databases], output, options, partial=partial, test=test, progress=progress
        )
    if report.models and format_name == "json":
        say(json.dumps(_as_record(report), indent=2))
    elif report.models:
        _say_report(report, output, options)
    if worse := [name for name, (shipped, trained) in report.scores.items() if trained.f1 < shipped.f1]:
        warn(
            f"On the held-out labels, the trained models score below the shipped ones on: {'; '.join(worse)}."
        )
    say_problems(report.rejected, report.warnings, done=report.models is not None)


def _say_report(report: "TrainReport", output: Path, options: TrainOptions) -> None:
    say(
        f"Trained {options.method} on {counted(report.articles, 'article')} with "
        f"{counted(report.pairs, 'labelled pair')}. The models {report.models} are in {output}."
    )
    if report.scores:
        held = "held-out links of " if options.split == "instance" else ""
        say(f"F1 on {held}{counted(report.held_out, 'article' if held else 'held-out article')}:")
        rows = (
            (
                name,
                f"{shipped.f1:.1f}",
                f"{trained.f1:.1f}",
                f"{trained.f1 - shipped.f1:+.1f}",
                shipped.wanted,
            )
            for name, (shipped, trained) in report.scores.items()
        )
        say_table(("MEASURE", "SHIPPED", "TRAINED", "CHANGE", "LABELS"), rows)


def _as_record(report: "TrainReport") -> dict[str, object]:
    scores = {
        name: {"shipped": counts_record(shipped), "trained": counts_record(trained)}
        for name, (shipped, trained) in report.scores.items()
    }
    counts = {"articles": report.articles, "pairs": report.pairs, "held_out": report.held_out}
    return {"models": report.models, **counts, "scores": scores}
