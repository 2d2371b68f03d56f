"""One row an event, as RFC 4180 has it."""

import codecs
import csv
import re
from collections.abc import Iterable
from typing import IO

from sqlalchemy import Connection

from newsline.db.queries.selection import Selection
from newsline.ui.exports.table import TableRow, table_rows
from newsline.ui.text import printable

# Where a spreadsheet would take what follows for a formula. Some also take the full-width signs, and one set
# to a language with a decimal comma starts a new cell at each semicolon, whatever the quotes.
FORMULA_START = re.compile(r"^(?=\t|\s*[-=+@＝＋－＠])|(?<=[;\t\n])(?=\"?[-=+@＝＋－＠])")


def write(connection: Connection, selection: Selection, out: IO[bytes]) -> None:
    write_table(TableRow._fields, table_rows(connection, selection), out)


def write_table(columns: Iterable[str], rows: Iterable[Iterable[object]], out: IO[bytes]) -> None:
    writer = csv.writer(codecs.getwriter("utf-8")(out))
    writer.writerow(columns)
    writer.writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple):
        return _cell("; ".join(value))
    if not isinstance(value, str):
        return value
    return FORMULA_START.sub("'", printable(value))
