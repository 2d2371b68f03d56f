"""A workbook: the events, then their evidence and disputes."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import chain, count, islice
from typing import IO

from sqlalchemy import Connection
from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from newsline.db.queries.accounts import lifetime
from newsline.db.queries.selection import Selection
from newsline.db.views import VIEWS
from newsline.db.views.extract import Extract
from newsline.timeline.days import DayRange
from newsline.timeline.phrasing import edtf
from newsline.ui import wording
from newsline.ui.exports.table import TableRow, table_rows
from newsline.ui.text import plain, web_link

# Excel's limits.
MOST_ROWS = 1_048_575  # below the header
LONGEST_CELL = 32_767  # UTF-16 units
LONGEST_LINK = 2_079
MOST_LINKS = 65_530  # a sheet
FIRST_DAY = date(1900, 3, 1)  # it has no earlier year, and takes 1900 for a leap year

CUT = " [cut: too long for a cell]"
WIDTHS = {
    "about": 120,
    "sentence": 80,
    "label": 55,
    "headline": 40,
    "story_title": 30,
    "notes": 30,
    "entities": 30,
}
WIDTHS |= dict.fromkeys(("when", "edtf", "source", "url", "speaker", "mention_id", "date_words"), 24)


def write(connection: Connection, selection: Selection, out: IO[bytes]) -> None:
    extract = Extract(connection, selection)
    with Workbook(out, {"constant_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        book.use_zip64()
        book.set_properties({"author": "Newsline", "created": lifetime(connection)[1]})
        _add_table(book, "Events", TableRow._fields, table_rows(connection, selection))
        evidence, disputes = VIEWS["report_evidence"], VIEWS["report_disputes"]
        _add_table(book, "Evidence", evidence.query.selected_columns.keys(), extract.rows(evidence))
        sides = ((*row, edtf(DayRange(row.earliest, row.latest))) for row in extract.rows(disputes))
        _add_table(book, "Disputes", [*disputes.query.selected_columns.keys(), "edtf"], sides)
        _add_table(book, "About", ["about"], [[wording.extent(selection)], [wording.READING_NOTE]])


def _add_table(book: Workbook, name: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """What one sheet cannot hold goes on in another."""
    rows = iter(rows)
    for part in count(1):
        sheet = book.add_worksheet(name if part == 1 else f"{name} {part}")
        _fill(book, sheet, columns, islice(rows, MOST_ROWS))
        if (following := next(rows, None)) is None:
            return
        rows = chain([following], rows)


def _fill(book: Workbook, sheet: Worksheet, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    wrapped = book.add_format({"text_wrap": True})
    for place, column in enumerate(columns):
        sheet.set_column(place, place, WIDTHS.get(column, 13), wrapped if column == "about" else None)
    sheet.write_row(0, 0, columns, book.add_format({"bold": True, "bottom": 1}))
    sheet.freeze_panes(1, 0)
    line = 0
    for line, row in enumerate(rows, 1):
        for place, value in enumerate(row):
            if isinstance(value, str):
                link = columns[place] == "url" and line <= MOST_LINKS and web_link(value)
                if link and len(link) <= LONGEST_LINK:
                    sheet.write_url(line, place, link[:5].lower() + link[5:])
                # Never `write`, which takes some text for a formula or a link.
                elif value:
                    sheet.write_string(line, place, _cell_text(value))
            elif isinstance(value, date) and value < FIRST_DAY:
                sheet.write_string(line, place, value.isoformat())
            elif value is not None:
                sheet.write(line, place, value)
    sheet.autofilter(0, 0, line, len(columns) - 1)


def _cell_text(text: str) -> str:
    text = plain(text)
    # XlsxWriter copies such a string into the file unescaped, taking it for rich text of its own making.
    if text.startswith("<r>") and text.endswith("</r>"):
        text += " "
    units = text.encode("utf-16-le")
    if len(units) <= 2 * LONGEST_CELL:
        return text
    return units[: 2 * (LONGEST_CELL - len(CUT))].decode("utf-16-le", errors="ignore") + CUT
