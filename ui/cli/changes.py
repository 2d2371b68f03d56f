"""`newsline changes`."""

from collections.abc import Sequence

import click

from newsline.timeline.changes import Change
from newsline.ui.cli.options import Day, archive, database_option
from newsline.ui.cli.terminal import say, say_table, warn

CHANGES_SHOWN = 50  # of each kind


@click.command()
@click.option("--since", metavar="RUN|DATE", help="Everything after this run, or from this day (UTC) on.")
@click.option("--story", help="Its id or its title.")
@click.option(
    "--all", "everything", is_flag=True, help=f"Every change, not only {CHANGES_SHOWN} of each kind."
)
@database_option
def changes(since: str | None, story: str | None, everything: bool) -> None:
    """List the events that the last ingest added, moved, merged or put in dispute.

    Example: newsline changes --since 2024-03-01
    """
    start = None if since is None else int(since) if since.isdecimal() else Day().convert(since, None, None)
    report = archive().changes(start, story, None if everything else CHANGES_SHOWN)
    runs, counts = report.runs, report.counts
    span = f"Runs {runs[0]} to {runs[-1]}" if len(runs) > 1 else f"Run {runs[0]}" if runs else "No runs"
    say(f"{span}: {', '.join(f'{count:,} {kind}' for kind, count in counts.items()) or 'no event changed'}.")
    say_changes(report.listed)
    if len(report.listed) < sum(counts.values()):
        warn(f"These are the {CHANGES_SHOWN} most salient of each kind. --all lists every one.")


def say_changes(found: Sequence[Change]) -> None:
    if found:
        rows = ((c.kind, c.event, c.story, f"{c.label} ({c.detail})") for c in found)
        say_table(("CHANGE", "EVENT", "STORY", "WHAT"), rows)
