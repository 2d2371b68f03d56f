"""Options that several commands share."""

import functools
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, Any

import click

from newsline.timeline.analysis import Status
from newsline.timeline.days import DayRange
from newsline.timeline.timex import days_of

if TYPE_CHECKING:
    from newsline.ui.api import Archive

Command = Callable[..., Any]


class Days(click.ParamType[DayRange]):
    """A day, a month or a year."""

    name = "date"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> DayRange:
        if re.fullmatch(r"[0-9]{4}(-[0-9]{2}){0,2}", value) and (found := days_of(value)):
            return found[0]
        raise click.BadParameter(f"{value!r} is not a date. Write YYYY-MM-DD, YYYY-MM or YYYY.", ctx, param)


class Day(click.ParamType[date]):
    name = "date"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> date:
        with suppress(ValueError):
            return date.fromisoformat(value)
        raise click.BadParameter(f"{value!r} is not a day. Write YYYY-MM-DD.", ctx, param)


def _remember(ctx: click.Context, param: click.Parameter, value: str | None) -> None:
    if value is not None:
        ctx.meta[f"newsline.{param.name}"] = value


def anywhere(name: str, metavar: str, help: str) -> Callable[[Command], Command]:
    """An option that may stand before or after the subcommand. `given` reads it."""
    return click.option(name, metavar=metavar, help=help, callback=_remember, expose_value=False)


def given(name: str) -> str | None:
    value: str | None = click.get_current_context().meta.get(f"newsline.{name}")
    return value


database_option = anywhere(
    "--db", "PATH|URL", "A file or an SQLAlchemy URL. Default: $NEWSLINE_DB, else newsline.db."
)


def archive() -> "Archive":
    """The database that --db names, open until the command ends."""
    from newsline.ui.api import open_database

    return click.get_current_context().with_resource(open_database(given("db")))


def _with_options(command: Command, *options: Callable[[Command], Command]) -> Command:
    for option in reversed(options):
        command = option(command)
    return command


def selection_options(command: Command) -> Command:
    """Turns the filters, and the command's own `story`, into its argument `selection`."""

    @functools.wraps(command)
    def selecting(
        *, everything: bool, limit: int | None, start: DayRange | None, end: DayRange | None, **rest: Any
    ) -> None:
        from newsline.db.queries.selection import SHORT_VIEW, Selection

        if start and end and start.first > end.last:
            raise click.UsageError("--from is later than --to.")
        selection = Selection(
            limit=limit or (None if everything else SHORT_VIEW),
            start=start.earliest if start else None,
            end=end.latest if end else None,
            events=rest.pop("events") or None,
            **{name: rest.pop(name) for name in ("story", "about", "text", "sources", "statuses", "hidden")},
        )
        command(selection=selection, **rest)

    return _with_options(
        selecting,
        click.option("--all", "everything", is_flag=True, help="Every event, not only the short view."),
        click.option(
            "--limit", type=click.IntRange(1, 10**9), metavar="N", help="Rows a story. Default: 25."
        ),
        click.option("--about", metavar="ENTITY", help="Only events of this person, organisation or place."),
        click.option(
            "--from", "start", type=Days(), help="Only events that may have started on or after it."
        ),
        click.option("--to", "end", type=Days(), help="Only events that may have started on or before it."),
        click.option("--text", metavar="WORDS", help="Only events with these words in their label."),
        click.option(
            "--source", "sources", multiple=True, metavar="NAME", help="Only what this outlet reports."
        ),
        click.option("--status", "statuses", multiple=True, type=click.Choice([s.value for s in Status])),
        click.option("--event", "events", multiple=True, metavar="ID", help="Only this event."),
        click.option("--hidden", is_flag=True, help="Also the events that an analyst has hidden."),
    )


def reading_options(command: Command) -> Command:
    """Turns the options on how files are read into the argument `options`."""

    @functools.wraps(command)
    def reading(*, columns: tuple[str, ...], **rest: Any) -> None:
        from newsline.ingest.readers import ReadOptions

        pairs = [pair for value in columns for pair in re.split(r",(?=\s*\w+=)", value)]
        mapping = {field.strip(): column.strip() for field, _, column in (p.partition("=") for p in pairs)}
        if not all(mapping.values()):
            raise click.UsageError("Write --map as FIELD=COLUMN, such as --map text=Story.")
        names = ("published", "date_order", "timezone", "any_language", "encoding")
        plain = {name: rest.pop(name) for name in names}
        command(options=ReadOptions(columns=mapping, **plain), **rest)

    return _with_options(
        reading,
        click.option("--published", type=Day(), help="The day of the articles that have no date."),
        click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read 03/04/2021."),
        click.option("--timezone", metavar="ZONE", help="Whose day counts, such as Europe/London."),
        click.option(
            "--map",
            "columns",
            multiple=True,
            metavar="FIELD=COLUMN",
            help="The column that holds text, title, published, source, url, id or updated.",
        ),
        click.option(
            "--encoding", default="utf-8", show_default=True, metavar="NAME", help="Of text and CSV files."
        ),
        click.option("--any-language", is_flag=True, help="Also take texts that do not look like English."),
    )


workers_option = click.option(
    "--workers",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Local processes. Default: the cores, if the job is big enough to repay starting them.",
)
