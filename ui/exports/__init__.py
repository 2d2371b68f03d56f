"""The export formats. Each is a module here with a function `write(connection, selection, out)`."""

import importlib
from dataclasses import dataclass
from typing import IO, TYPE_CHECKING

from newsline.timeline.errors import NewslineError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from newsline.db.queries.selection import Selection

MOST_EVENTS = 100_000  # up to 17 KB of memory each
LIMIT = f"This format takes up to {MOST_EVENTS:,} events."


@dataclass(frozen=True, slots=True)
class Format:
    module: str  # imported on use
    suffix: str
    media_type: str
    is_binary: bool = False
    is_limited: bool = False  # it is made whole in memory

    def write(
        self, connection: "Connection", selection: "Selection", out: IO[bytes], **options: object
    ) -> None:
        from newsline.db.queries.storylines import holds_more

        if self.is_limited and holds_more(connection, selection, MOST_EVENTS):
            raise NewslineError(f"{LIMIT} Choose a story or a filter, or export as csv or json.")
        importlib.import_module(f"{__name__}.{self.module}").write(connection, selection, out, **options)


OFFICE = "application/vnd.openxmlformats-officedocument"
FORMATS = {
    "json": Format("json_format", ".json", "application/json"),
    "csv": Format("csv_format", ".csv", "text/csv"),
    "xlsx": Format("xlsx_format", ".xlsx", f"{OFFICE}.spreadsheetml.sheet", is_binary=True),
    "md": Format("markdown_format", ".md", "text/markdown"),
    "docx": Format(
        "docx_format", ".docx", f"{OFFICE}.wordprocessingml.document", is_binary=True, is_limited=True
    ),
    "html": Format("html_format", ".html", "text/html", is_limited=True),
    "timelinejs": Format("timelinejs_format", ".json", "application/json", is_limited=True),
    "ics": Format("ics_format", ".ics", "text/calendar", is_limited=True),
    "timesketch": Format("timesketch_format", ".jsonl", "application/jsonl"),
    "graphml": Format("graphml_format", ".graphml", "application/graphml+xml", is_limited=True),
    "timeml": Format("timeml_format", ".tml", "application/xml", is_limited=True),
    "sql": Format("sql_format", ".sql", "application/sql"),
}
DIALECTS = ("sqlite", "postgresql")  # for the option `dialect` of sql


def export_format(name: str) -> Format:
    if name not in FORMATS:
        raise NewslineError(f'"{name}" is not an export format. Give one of {", ".join(FORMATS)}.')
    return FORMATS[name]
