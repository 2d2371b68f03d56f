"""Removing, checking and copying."""

import click

from newsline.ui.cli.options import archive, database_option
from newsline.ui.cli.terminal import progress_bars, say
from newsline.ui.text import counted, one_line

FAULTS_SHOWN = 100


@click.command()
@click.argument("articles", nargs=-1)
@click.option("--story", "stories", multiple=True, help="Remove every article of this story.")
@database_option
def remove(articles: tuple[str, ...], stories: tuple[str, ...]) -> None:
    """Delete articles for good, with their earlier versions and everything derived from them.

    An article is named by its id, its own id or its address.

    Example: newsline remove ferry-03 --story s2
    """
    if not (articles or stories):
        raise click.UsageError("Name the articles to remove, or a --story.")
    with progress_bars() as progress:
        removed = archive().remove(articles, stories, progress)
    say(f"Removed {counted(removed, 'article')}.")


@click.command()
@database_option
def check() -> None:
    """Verify offsets, foreign keys, and that order and dates agree. Exits 1 if it finds a fault.

    Example: newsline check --db newsline.db
    """
    source = archive()
    faults = source.check()
    for fault in faults[:FAULTS_SHOWN]:
        say(one_line(fault))
    say(f"{source.name} has {counted(len(faults), 'fault')}." if faults else f"{source.name} is sound.")
    click.get_current_context().exit(bool(faults))


@click.command()
@click.argument("source")
@click.argument("target")
def copy(source: str, target: str) -> None:
    """Copy a whole database to a new one, within or between SQLite and PostgreSQL. It is also the backup.

    Example: newsline copy newsline.db postgresql://newsline@localhost/newsline
    """
    from newsline.ui.api import open_database

    with open_database(source) as old, open_database(target, create=True) as new, progress_bars() as progress:
        rows = old.copy_to(new, progress)
    say(f"Copied {counted(rows, 'row')} from {old.name} to {new.name}.")
