"""One row an event, as RFC 4180 has it."""

import codecs
import csv
from typing import IO

from sqlalchemy import Connection

from newsline.db.queries.selection import Selection
from newsline.ui.exports.table import TableRow, table_rows
from newsline.ui.text import printable

# What makes a spreadsheet take a cell for a formula. Some also take the full-width forms.
FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def write(connection: Connection, selection: Selection, out: IO[bytes]) -> None:
    writer = csv.writer(codecs.getwriter("utf-8")(out))
    writer.writerow(TableRow._fields)
    writer.writerows(map(_cell, row) for row in table_rows(connection, selection))


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(FORMULA_SIGNS) or text.startswith("\t") else text
