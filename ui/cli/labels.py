"""`newsline evaluate` and `newsline reconcile`."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from newsline.timeline.errors import NewslineError
from newsline.ui.cli.annotate import file_names
from newsline.ui.cli.files import replacing, spare_inputs
from newsline.ui.cli.terminal import NOTHING_DONE, SOME_REJECTED, say, say_table, warn
from newsline.ui.text import counted, one_line

if TYPE_CHECKING:
    from newsline.ingest.readers import Rejection
    from newsline.ingest.timeml.evaluation import Measures
    from newsline.ingest.timeml.reconciliation import Reconciliation
    from newsline.timeline.learning.awareness import Counts

format_option = click.option(
    "--format", "format_name", type=click.Choice(["table", "json"]), default="table", show_default=True
)


def say_problems(rejected: Sequence["Rejection"], warnings: Iterable[str], *, done: bool) -> None:
    """Ends the command if anything was rejected, or nothing was done."""
    for warning in warnings:
        warn(one_line(warning))
    for rejection in rejected:
        warn(f"Rejected {one_line(str(rejection))}")
    if rejected or not done:
        click.get_current_context().exit(SOME_REJECTED if done else NOTHING_DONE)


def counts_record(counts: "Counts") -> dict[str, float]:
    return {name: round(getattr(counts, name), 2) for name in ("precision", "recall", "f1", *counts._fields)}


@click.command()
@click.argument("gold", type=Path)
@click.argument("system", type=Path)
@click.option(
    "--labels",
    type=click.Choice(["timeml", "intervals", "starts"]),
    default="timeml",
    show_default=True,
    help="The set that link types are folded into.",
)
@format_option
def evaluate(gold: Path, system: Path, labels: str, format_name: str) -> None:
    """Score TimeML against gold TimeML: precision, recall, F1 and temporal awareness.

    Example: newsline evaluate gold/ annotated/
    """
    from newsline.ui import api

    def record(measures: "Measures") -> dict[str, object]:
        return {name: counts_record(counts) for name, counts in measures.items()}

    result = api.evaluate(gold, system, labels)
    if result.measures and format_name == "json":
        documents = {name: record(measures) for name, measures in result.documents.items()}
        say(json.dumps({"measures": record(result.measures), "documents": documents}, indent=2))
    elif result.measures:
        rows = (
            (
                name,
                *(f"{x:.1f}" if c.found or c.wanted else "-" for x in (c.precision, c.recall, c.f1)),
                c.wanted,
                c.found,
            )
            for name, c in result.measures.items()
        )
        say_table(("MEASURE", "PRECISION", "RECALL", "F1", "GOLD", "SYSTEM"), rows)
        say(f"Scored on {counted(len(result.documents), 'gold file')}.")
    say_problems(result.rejected, result.warnings, done=bool(result.measures))


def _weights(ctx: click.Context, param: click.Parameter, value: str | None) -> list[float] | None:
    try:
        return None if value is None else list(map(float, value.split(",")))
    except ValueError:
        raise click.BadParameter("Give a number for each path, such as 2,1,1.") from None


@click.command()
@click.argument("paths", nargs=-1, required=True, type=Path, metavar="PATH...")
@click.option("-o", "--output", type=Path, metavar="PATH", help="A file, or a folder for several articles.")
@click.option("--weights", callback=_weights, metavar="W,W,...", help="How much each path's labels count.")
@click.option("--report", type=click.Path(dir_okay=False, path_type=Path), help="Write the rulings as JSON.")
def reconcile(
    paths: tuple[Path, ...], output: Path | None, weights: list[float] | None, report: Path | None
) -> None:
    """Make one consistent labelling from several TimeML labellings, and list what it overrules.

    Example: newsline reconcile ines.tml omar.tml wei.tml -o agreed.tml
    """
    from newsline.ui import api

    result = api.reconcile(paths, weights)
    if articles := result.articles:
        files = _destinations(articles, output, into_folder=any(path.is_dir() for path in paths))
        spare_inputs([*files, *filter(None, [report])], map(str, paths))
        if report:
            rulings = [
                {"article": one.name, **ruling._asdict()} for one in articles for ruling in one.overruled
            ]
            with replacing(report) as out:
                out.write(json.dumps(rulings, indent=2).encode() + b"\n")
        if output and output not in files:
            output.mkdir(parents=True, exist_ok=True)
        for file, article in zip(files, articles, strict=False):
            with replacing(file) as out:
                out.write(article.timeml)
        if output is None:
            sys.stdout.buffer.write(articles[0].timeml)
        _say_rulings(articles, say if output else warn)
    say_problems(result.rejected, result.warnings, done=bool(articles))


def _destinations(
    articles: Sequence["Reconciliation"], output: Path | None, *, into_folder: bool
) -> list[Path]:
    if output and (output.is_dir() or (into_folder and output.suffix.lower() not in (".tml", ".xml"))):
        return [output / name for name in file_names([article.name for article in articles])]
    if len(articles) > 1:
        raise NewslineError(f"These are labellings of {len(articles):,} articles. Name a folder with -o.")
    return [output] if output else []


def _say_rulings(articles: Sequence["Reconciliation"], tell: Callable[[str], None]) -> None:
    rulings = [ruling for article in articles for ruling in article.overruled]
    for file, about, given, result, reason in rulings:
        tell(one_line(f"{file}: {about}: {given} overruled, now {result} ({reason})."))
    links, files = sum(article.links for article in articles), sum(len(article.files) for article in articles)
    tell(
        f"{counted(files, 'labelling')} of {counted(len(articles), 'article')}: "
        f"{counted(links, 'link')} kept, {counted(len(rulings), 'label')} overruled."
    )
