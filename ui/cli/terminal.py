"""Everything that commands print goes through here, so that no article can send codes to the terminal."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import click

from newsline.ingest.pipeline.progress import Progress
from newsline.timeline.errors import without_passwords
from newsline.ui.text import one_line, printable

SOME_REJECTED, NOTHING_DONE, INTERRUPTED = 1, 2, 130
WIDEST_COLUMN = 28  # a longer cell pushes its own line, not the whole table


def say(text: str = "", *, bold: bool = False, dim: bool = False) -> None:
    click.secho(printable(text), bold=bold or None, dim=dim or None)


def warn(text: str) -> None:
    click.echo(printable(without_passwords(text)), err=True)


def say_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [list(header), *([one_line("" if cell is None else str(cell)) for cell in row] for row in rows)]
    widths = [min(WIDEST_COLUMN, max(map(len, column))) for column in zip(*lines, strict=True)]
    for number, line in enumerate(lines):
        say("  ".join(map(str.ljust, line, widths)).rstrip(), bold=number == 0)


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """One bar a stage. In a log, where a bar cannot redraw itself, it speaks only now and then."""
    from tqdm import tqdm

    pause = 0.2 if sys.stderr.isatty() else 10
    bars: dict[str, tqdm] = {}

    def close() -> None:
        while bars:
            bars.popitem()[1].close()

    def show(stage: str, done: int, total: int | None) -> None:
        if stage not in bars:
            close()
            wait = 0 if sys.stderr.isatty() else 2
            bars[stage] = tqdm(desc=stage, total=total, unit="", mininterval=pause, delay=wait, leave=False)
        bars[stage].update(done - bars[stage].n)

    try:
        yield show
    finally:
        close()
