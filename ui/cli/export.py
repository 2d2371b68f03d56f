"""`newsline export`."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from newsline.ui.cli.files import replacing
from newsline.ui.cli.options import archive, database_option, selection_options
from newsline.ui.exports import DIALECTS, FORMATS

if TYPE_CHECKING:
    from newsline.db.queries.selection import Selection


@click.command()
@click.option(
    "--format", "format_name", required=True, type=click.Choice(list(FORMATS), case_sensitive=False)
)
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Default: standard output."
)
@click.option("--dialect", type=click.Choice(DIALECTS, case_sensitive=False), help="Of sql. Default: sqlite.")
@click.option("--story", help="Its id or its title. Default: every story.")
@selection_options
@database_option
def export(format_name: str, output: Path | None, dialect: str | None, selection: "Selection") -> None:
    """Write storylines in a format that other tools open.

    Each holds the short view unless you give --all. json always holds every event.

    Example: newsline export --format csv --story s1 --all -o ferry.csv
    """
    if dialect and format_name != "sql":
        raise click.UsageError("--dialect goes only with --format sql.")
    path = None if str(output) == "-" else output
    chosen = FORMATS[format_name]
    if chosen.is_binary and path is None and sys.stdout.isatty():
        raise click.UsageError(f"{format_name} is not text. Name a file, as in -o timeline{chosen.suffix}.")
    source = archive()
    with replacing(path) if path else nullcontext(sys.stdout.buffer) as out:
        source.export(format_name, out, selection, **({"dialect": dialect} if dialect else {}))
        out.flush()
