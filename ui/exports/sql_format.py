"""The reporting views as tables, in a script that fills an empty database."""

import re
from collections.abc import Callable
from datetime import date, datetime
from typing import IO

from sqlalchemy import Column, Connection, Dialect, Index, MetaData, Table
from sqlalchemy.dialects import registry
from sqlalchemy.schema import CreateIndex, CreateTable

from newsline.db.queries.selection import Selection
from newsline.db.views import VIEWS, View
from newsline.db.views.extract import Extract
from newsline.timeline.errors import NewslineError
from newsline.ui import wording
from newsline.ui.exports import DIALECTS
from newsline.ui.text import CONTROLS

NEEDS_ESCAPE = re.compile(rf"[\\\n]|{CONTROLS.pattern}")
ESCAPES = {"\\": r"\\", "\n": r"\n", "\0": "\ufffd"}  # PostgreSQL cannot hold NUL


def write(connection: Connection, selection: Selection, out: IO[bytes], dialect: str = "sqlite") -> None:
    """It drops nothing, so running it in the wrong database destroys nothing."""
    if dialect not in DIALECTS:
        raise NewslineError(f'"{dialect}" is not a dialect of the sql export. Give {" or ".join(DIALECTS)}.')

    def say(statement: object) -> None:
        out.write(f"{str(statement).strip()};\n".encode())

    target: Dialect = registry.load(dialect)()
    quote = _sqlite_text if dialect == "sqlite" else _postgresql_text
    extract = Extract(connection, selection)
    out.write(f"-- Newsline's reporting views, for {dialect}. {wording.extent(selection)}\n".encode())
    if dialect == "postgresql":
        say("SET client_encoding = 'UTF8'")
    say("BEGIN")
    for view in VIEWS.values():
        table = _table(view)
        say(CreateTable(table).compile(dialect=target))
        for row in extract.rows(view):
            say(f"INSERT INTO {view.name} VALUES ({', '.join(_literal(value, quote) for value in row)})")
        if not table.primary_key:
            index = Index(f"{view.name}_key", *(table.c[name] for name in view.key))
            say(CreateIndex(index).compile(dialect=target))
    say("COMMIT")


def _table(view: View) -> Table:
    columns = view.query.selected_columns.items()
    return Table(
        view.name,
        MetaData(),
        *(Column(name, column.type, primary_key=view.key == (name,)) for name, column in columns),
    )


def _literal(value: object, quote: Callable[[str], str]) -> str:
    match value:
        case None:
            return "NULL"
        case str():
            return quote(value)
        case datetime():
            return f"'{value:%Y-%m-%d %H:%M:%S.%f}'"
        case date():
            return f"'{value.isoformat()}'"
        case _:
            return repr(value).upper()


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _sqlite_text(text: str) -> str:
    """Its strings have no escapes, and its shell would drop a carriage return."""
    return f"CAST(X'{text.encode().hex()}' AS TEXT)" if CONTROLS.search(text) else _quoted(text)


def _postgresql_text(text: str) -> str:
    """An escape string reads the same however the server is set to treat backslashes."""
    escaped = NEEDS_ESCAPE.sub(lambda sign: ESCAPES.get(sign[0], rf"\u{ord(sign[0]):04x}"), text)
    return _quoted(text) if escaped == text else f"E{_quoted(escaped)}"
