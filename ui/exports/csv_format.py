"""One row an event, as RFC 4180 has it."""

import codecs
import csv
import re
from typing import IO

from sqlalchemy import Connection

from newsline.db.queries.selection import Selection
from newsline.ui.exports.table import TableRow, table_rows
from newsline.ui.text import printable

# Where a spreadsheet would take what follows for a formula. Some also take the full-width signs, and one set
# to a language with a decimal comma starts a new cell at each semicolon, whatever the quotes.
FORMULA_START = re.compile(r"^(?=\t|\s*[-=+@＝＋－＠])|(?<=[;\t\n])(?=\"?[-=+@＝＋－＠])")


def write(connection: Connection, selection: Selection, out: IO[bytes]) -> None:
    writer = csv.writer(codecs.getwriter("utf-8")(out))
    writer.writerow(TableRow._fields)
    writer.writerows(map(_cell, row) for row in table_rows(connection, selection))


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    return FORMULA_START.sub("'", printable(value))
