"""CSV, TSV and spreadsheets: one article a row, under a header that need not be the first row."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import IO

from newsline.ingest.readers import limits
from newsline.ingest.readers.decoding import decode, stray_byte
from newsline.ingest.readers.records import find_columns, no_text_among, record_draft
from newsline.ingest.readers.values import Found, InputFile, ReadOptions, Rejection, quoted
from newsline.timeline.errors import NewslineError

# Its number in the file, and its cells unless its quoting is broken.
Row = tuple[int, Sequence[object] | None]

_SEPARATORS = ",\t;|"
_ROWS_ABOVE_HEADER = 50
_COVER_CELLS, _COVER_WORDS = 3, 5
_FILLED_CELL = re.compile(rb"""c [^<>]{0,100}?r="([A-Z]{1,7})(\d{1,20})"[^<>/]{0,100}>""")


def looks_delimited(start: str, options: ReadOptions) -> bool:
    """For input with no telling name: one of the first lines names the text and another field."""
    lines = _lines(start)[:5]
    return any(len(_header(list(_rows(lines, sign)), options)[1]) > 1 for sign in _SEPARATORS)


def read_delimited(file: InputFile) -> Iterator[Found]:
    lines = _lines(decode(file))
    csv.field_size_limit(limits.WHOLE_FILE_BYTES)

    def fit(separator: str) -> tuple[int, int]:
        top = list(_rows(lines[:_ROWS_ABOVE_HEADER], separator))
        index, columns = _header(top, file.options)
        return len(columns), len(top[index][1] or ()) if top else 0

    separator = max(_SEPARATORS, key=fit)
    yield from _table(f"{file.place} line", _rows(lines, separator), file.options)


def _lines(text: str) -> list[str]:
    return io.StringIO(text, newline=None).readlines()


def _rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """A row with broken quoting costs only its own line."""
    start = broken_until = 0
    while start < len(lines):
        # Inside a quotation that failed, any other that runs past its line would fail at the same place.
        first, stop = start, start + 1 if start < broken_until else len(lines)
        rest = (lines[number] for number in range(first, stop))
        reader = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            for cells in reader:
                yield start + 1, cells
                start = first + reader.line_num
        except csv.Error:
            yield start + 1, _unquoted(lines[start], separator)
            start, broken_until = start + 1, max(broken_until, first + reader.line_num - 1)


def _unquoted(line: str, separator: str) -> list[str] | None:
    # Tab-separated files often use no quoting, so a cell may begin with a quotation.
    if separator == "\t":
        return line.rstrip("\n").split("\t")
    padded = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', line)
    try:
        return next(csv.reader([padded], delimiter=separator, strict=True, skipinitialspace=True))
    except csv.Error:
        return None


def read_workbook(file: InputFile) -> Iterator[Found]:
    from python_calamine import CalamineWorkbook

    content = file.content()
    _check_sheet_sizes(content)
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    for name in book.sheet_names:
        cells = book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
        place = f"{file.place} sheet {quoted(name)}" if len(book.sheet_names) > 1 else file.place
        try:
            yield from _table(f"{place} row", enumerate(cells, 1), file.options)
        except NewslineError as error:
            if len(book.sheet_names) == 1 or not _is_cover(cells):
                yield Rejection(place, str(error))


def _is_cover(rows: Sequence[Sequence[object]]) -> bool:
    """An empty sheet, or one with only a title and the like, from which no article could be lost."""
    filled = [cell for cells in rows for cell in _names(cells) if cell]
    return len(filled) <= _COVER_CELLS and all(len(cell.split()) <= _COVER_WORDS for cell in filled)


def _check_sheet_sizes(content: bytes) -> None:
    """A sheet is held as a full grid, so one stray cell in its far corner would fill the memory."""
    if not content.startswith(b"PK"):
        return
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for name in archive.namelist():
            with archive.open(name) as part:
                limits.check_count(_grid_size(part), limits.SHEET_CELLS, "cells in one sheet's range")


def _grid_size(sheet: IO[bytes]) -> int:
    """From the cells themselves: the range that a sheet declares may be stale, or count mere formatting."""
    columns: set[bytes] = set()
    height, piece = 0, b""
    while more := sheet.read(limits.MB):
        piece = piece[-256:] + more
        for column, row in _FILLED_CELL.findall(piece):
            columns.add(column)
            height = max(height, int(row))
    last = max(columns, key=lambda column: (len(column), column), default=b"")
    return height * sum((letter - 64) * 26**power for power, letter in enumerate(reversed(last)))


def _names(cells: Sequence[object] | None) -> list[str]:
    return [str(cell).strip() for cell in cells or ()]


def _header(top: Sequence[Row], options: ReadOptions) -> tuple[int, Mapping[str, str]]:
    """The first of the rows that name the most fields, the text among them. Failing that, the fullest row."""
    names = [_names(cells) for _, cells in top]
    found = [find_columns(row, options) for row in names]
    usable = [index for index, columns in enumerate(found) if "text" in columns]
    if not usable:
        return max(range(len(top)), key=lambda at: (len(found[at]), sum(map(bool, names[at]))), default=0), {}
    index = max(usable, key=lambda at: len(found[at]))
    return index, found[index]


def _table(label: str, rows: Iterable[Row], options: ReadOptions) -> Iterator[Found]:
    filled = (row for row in rows if row[1] is None or any(re.search(r"[^\W_]", str(c)) for c in row[1]))
    top = list(islice(filled, _ROWS_ABOVE_HEADER))
    index, columns = _header(top, options)
    names = _names(top[index][1]) if top else []
    for field, name in options.columns.items():
        if field not in (columns or find_columns(names, options)):
            listed = ", ".join(map(quoted, names[:12]))
            raise NewslineError(
                f"it has no column {quoted(name)} (found {listed}). Correct --map {field}=..."
            )
    if not columns:
        raise NewslineError(no_text_among(names))
    repeated_header = [name.lower() for name in names]
    for part in (top[index + 1 :], filled):
        for number, cells in part:
            if cells is None or [name.lower() for name in _names(cells)] != repeated_header:
                yield _row(f"{label} {number}", cells, names, columns)


def _row(
    place: str, cells: Sequence[object] | None, names: Sequence[str], columns: Mapping[str, str]
) -> Found:
    if cells is None:
        return Rejection(place, 'a quoted cell is not closed properly. Write each " inside a cell as "".')
    if reason := stray_byte(" ".join(map(str, cells))):
        return Rejection(place, reason)
    if any(_names(cells[len(names) :])) or len(cells) == 1 < len(names):
        return Rejection(
            place,
            f"the header has {len(names)} cells and this row has {len(cells)}. "
            "Put cells that hold the separator or a line break in double quotes.",
        )
    # Of two columns with one name, the first counts.
    return record_draft(place, dict(reversed(list(zip(names, cells, strict=False)))), columns)
