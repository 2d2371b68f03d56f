"""`newsline export`."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from newsline.ui.cli.files import replacing
from newsline.ui.cli.options import archive, database_option, selection_options
from newsline.ui.exports import FORMATS

if TYPE_CHECKING:
    from newsline.db.queries.selection import Selection


@click.command()
@click.option(
    "--format", "format_name", required=True, type=click.Choice(list(FORMATS), case_sensitive=False)
)
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Default: standard output."
)
@click.option("--story", help="Its id or its title. Default: every story.")
@selection_options
@database_option
def export(format_name: str, output: Path | None, selection: "Selection") -> None:
    """Write storylines in a format that other tools open. json always holds every event.

    Example: newsline export --format csv --story s1 --all -o ferry.csv
    """
    source = archive()
    with replacing(output) if output and str(output) != "-" else nullcontext(sys.stdout.buffer) as out:
        source.export(format_name, out, selection)
        out.flush()
