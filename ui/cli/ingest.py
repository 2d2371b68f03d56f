"""`newsline ingest`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from newsline.ui.cli.files import replacing, spare_inputs
from newsline.ui.cli.options import database_option, given, reading_options, workers_option
from newsline.ui.cli.terminal import NOTHING_DONE, SOME_REJECTED, progress_bars, say, say_table, warn
from newsline.ui.text import counted, one_line

if TYPE_CHECKING:
    from newsline.ingest.pipeline.deliveries import IngestReport
    from newsline.ingest.readers import ReadOptions

UNDATED_NAMED = 10


@click.command()
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option("--story", metavar="NAME", help="Put all the articles in one story of this name.")
@reading_options
@workers_option
@click.option("--scheduler", metavar="ADDRESS", help="Use this Dask cluster instead of local processes.")
@click.option("--report", type=click.Path(dir_okay=False, path_type=Path), help="Write the outcome as JSON.")
@click.option("--dry-run", is_flag=True, help="List what would be added, and store nothing.")
@click.option("--reanalyse", is_flag=True, help="Also read again whatever an older model has read.")
@click.option(
    "--models",
    metavar="FOLDER",
    help='From now on, read this database with models from `newsline train`, or with the "shipped" ones.',
)
@database_option
def ingest(
    paths: tuple[str, ...],
    story: str | None,
    options: "ReadOptions",
    workers: int | None,
    scheduler: str | None,
    report: Path | None,
    dry_run: bool,
    reanalyse: bool,
    models: str | None,
) -> None:
    """Read files, folders and archives, and update the stories that they touch. "-" is standard input.

    Example: newsline ingest clippings/ wire.jsonl --story "Ferry inquiry"
    """
    from newsline.ui import api

    if not (paths or reanalyse or models):
        raise click.UsageError("Name at least one file or folder.")
    if not paths:
        api.open_database(given("db")).close()  # there is nothing to make one of
    spare_inputs([report] if report else [], paths)
    context = click.get_current_context()
    # Opened first, so that a wrong path is found before the long work.
    out = context.with_resource(replacing(report)) if report else None
    with progress_bars() as progress:
        outcome = api.ingest(
            paths,
            given("db"),
            story=story,
            options=options,
            workers=workers,
            scheduler=scheduler,
            progress=progress,
            dry_run=dry_run,
            reanalyse=reanalyse,
            models=models,
        )
    if out:
        out.write(json.dumps(_as_record(outcome), indent=2).encode() + b"\n")
        context.close()
    if dry_run and outcome.added:
        rows = (
            (a.external_id, a.published or "undated", a.published_from, a.source, a.title)
            for a in outcome.added.values()
        )
        say_table(("ARTICLE", "PUBLISHED", "DATED BY", "SOURCE", "TITLE"), rows)
    say_outcome(outcome, dry_run=dry_run)
    if outcome.rejected:
        context.exit(SOME_REJECTED if outcome.added or outcome.known or outcome.stories else NOTHING_DONE)


def say_outcome(outcome: "IngestReport", *, dry_run: bool = False) -> None:
    for rejection in outcome.rejected:
        warn(f"Rejected {one_line(str(rejection))}")
    if undated := outcome.undated:
        names = ", ".join(article.external_id for article in undated[:UNDATED_NAMED])
        more = f" and {len(undated) - UNDATED_NAMED:,} more" if len(undated) > UNDATED_NAMED else ""
        warn(
            f'Undated, so words such as "Tuesday" get no day: {one_line(names)}{more}. '
            "If a column holds their dates, name it with --map published=NAME. "
            "Otherwise date them with --published, or with `newsline correct published`."
        )
    if outcome.dormant:
        warn(
            f"Corrections kept but dormant, as these models find no event in their words: "
            f"{', '.join(outcome.dormant)}. They hold again with the earlier models."
        )
    known = f"{outcome.known:,} already known"
    flawed = f"{len(outcome.rejected):,} rejected, {len(undated):,} undated."
    if dry_run:
        say(f"Dry run: {len(outcome.added):,} to add, {known}, {flawed} Nothing was stored.")
        return
    repeats = f"{counted(outcome.copies, 'copy', 'copies')}, {outcome.revised:,} revised"
    say(f"{len(outcome.added):,} added, {known}, {repeats}, {flawed}")
    if outcome.stories:
        models = f", with the trained models {outcome.models}" if outcome.models else ""
        say(f"Run {outcome.run} updated {counted(len(outcome.stories), 'story', 'stories')}{models}.")


def _as_record(outcome: "IngestReport") -> dict[str, object]:
    return {
        "run": outcome.run,
        "added": len(outcome.added),
        "known": outcome.known,
        "copies": outcome.copies,
        "revised": outcome.revised,
        "rejected": len(outcome.rejected),
        "undated": len(outcome.undated),
        "stories": outcome.stories,
        "models": outcome.models,
        "dormant_corrections": outcome.dormant,
        "rejections": [{"place": item.place, "reason": item.reason} for item in outcome.rejected],
        "undated_articles": [article.external_id for article in outcome.undated],
    }
