"""`newsline annotate`."""

import re
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from newsline.timeline.articles import Article
from newsline.ui.cli.files import replacing, spare_inputs
from newsline.ui.cli.options import reading_options, workers_option
from newsline.ui.cli.terminal import NOTHING_DONE, SOME_REJECTED, progress_bars, say, warn
from newsline.ui.text import counted, one_line

if TYPE_CHECKING:
    from newsline.ingest.readers import ReadOptions

LONGEST_NAME = 200  # bytes; most file systems take 255
DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)  # on Windows


def _tags(ctx: click.Context, param: click.Parameter, value: str | None) -> frozenset[str]:
    tags = frozenset(tag.strip() for tag in value.split(",")) if value else frozenset()
    if not tags <= {"events", "times"}:
        raise click.BadParameter("Give events, times or events,times.")
    return tags


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option(
    "--format", "format_name", type=click.Choice(["json", "timeml"]), default="json", show_default=True
)
@click.option("-o", "--output", type=Path, metavar="PATH", help="The folder for timeml, or a file for json.")
@click.option("--keep", callback=_tags, metavar="events,times", help="Keep these tags of TimeML input.")
@click.option("--models", default="shipped", metavar="FOLDER", help="Use these, from `newsline train`.")
@reading_options
@workers_option
def annotate(
    paths: tuple[str, ...],
    format_name: str,
    output: Path | None,
    keep: frozenset[str],
    models: str,
    options: "ReadOptions",
    workers: int | None,
) -> None:
    """Analyse each article alone, with no database.

    Example: newsline annotate corpus/ --format timeml --keep events,times -o annotated/
    """
    from newsline.ingest.pipeline import annotating
    from newsline.ingest.pipeline.workers import Workers
    from newsline.ingest.readers import Rejection, read_paths
    from newsline.ingest.trained.folder import named_models
    from newsline.ui.api import open_database

    if format_name == "timeml" and output is None:
        raise click.UsageError("--format timeml writes one file an article. Name their folder with -o.")
    chosen = named_models(models)
    read = list(read_paths(paths, options))
    rejected = [item for item in read if isinstance(item, Rejection)]
    articles = [item for item in read if isinstance(item, Article)]
    failed: list[Rejection] = []
    with Workers(workers) as pool, progress_bars() as progress:
        jobs = annotating.annotation_jobs(articles, paths, keep, pool.share(chosen))
        if keep and (bare := sum(job.kept is None for job in jobs)):
            warn(f"--keep does nothing for {counted(bare, 'article')} not read from a plain TimeML file.")
        if jobs and output and format_name == "timeml":
            names = file_names([job.article.external_id for job in jobs])
            spare_inputs((output / name for name in names), paths)
            output.mkdir(parents=True, exist_ok=True)
            for name, result in zip(names, annotating.as_timeml(jobs, pool, progress), strict=True):
                if isinstance(result, Rejection):
                    failed.append(result)
                else:
                    with replacing(output / name) as out:
                        out.write(result)
            say(f"Wrote {counted(len(jobs) - len(failed), 'file')} to {output}.")
        elif jobs:
            spare_inputs([output] if output else [], paths)
            with (
                TemporaryDirectory() as folder,
                open_database(Path(folder, "scratch.db"), create=True) as scratch,
            ):
                failed = annotating.as_stories(scratch, jobs, pool, progress)
                with replacing(output) if output else nullcontext(sys.stdout.buffer) as out:
                    scratch.export("json", out)
    for rejection in (*rejected, *failed):
        warn(f"Rejected {one_line(str(rejection))}")
    if rejected or failed:
        click.get_current_context().exit(SOME_REJECTED if len(jobs) > len(failed) else NOTHING_DONE)


def file_names(ids: Sequence[str]) -> list[str]:
    """Names that stay inside the folder, and differ from one another even where case does not count."""
    taken: set[str] = set()
    repeats: dict[str, int] = {}
    names = []
    for id in ids:
        stem = re.sub(r"[^\w.-]", "_", id.removesuffix(".tml")).lstrip(".-")
        stem = stem.encode()[:LONGEST_NAME].decode(errors="ignore")
        name = stem = f"_{stem}" if not stem or DEVICES.match(stem) else stem
        while name.casefold() in taken:
            repeats[stem] = repeats.get(stem, 1) + 1
            name = f"{stem}-{repeats[stem]}"
        taken.add(name.casefold())
        names.append(f"{name}.tml")
    return names
