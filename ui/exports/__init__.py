"""The export formats. Each is a module here with a function `write(connection, selection, out)`."""

import importlib
from dataclasses import dataclass
from typing import IO, TYPE_CHECKING

from newsline.timeline.errors import NewslineError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from newsline.db.queries.selection import Selection


@dataclass(frozen=True, slots=True)
class Format:
    module: str  # imported on use
    suffix: str
    media_type: str

    def write(
        self, connection: "Connection", selection: "Selection", out: IO[bytes], **options: object
    ) -> None:
        importlib.import_module(f"{__name__}.{self.module}").write(connection, selection, out, **options)


FORMATS = {
    "json": Format("json_format", ".json", "application/json"),
    "csv": Format("csv_format", ".csv", "text/csv"),
}


def export_format(name: str) -> Format:
    if name not in FORMATS:
        raise NewslineError(f'"{name}" is not an export format. Give one of {", ".join(FORMATS)}.')
    return FORMATS[name]
