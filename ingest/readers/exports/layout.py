"""Steps that the layouts share. They work on lines whose spaces are normalised."""

import re
from collections.abc import Iterator, Sequence

from newsline.ingest.readers.datelines import DAY, date_in_line
from newsline.ingest.readers.dates import first_date, names_no_day


def split_after(lines: Sequence[str], last_line: re.Pattern[str]) -> Iterator[Sequence[str]]:
    """Runs of lines that end with a match, then whatever follows the last one."""
    start = 0
    for index, line in enumerate(lines):
        if last_line.fullmatch(line):
            yield lines[start : index + 1]
            start = index + 1
    yield lines[start:]


def position(lines: Sequence[str], pattern: re.Pattern[str], start: int = 0) -> int:
    """The first line from `start` that the pattern opens, else the end."""
    return next((index for index in range(start, len(lines)) if pattern.match(lines[index])), len(lines))


def header_date(line: str) -> str | None:
    """The date that opens a line such as "January 11, 2010 Monday, Late Edition"."""
    opening = re.match(DAY, line, re.IGNORECASE)
    return date_in_line(line) or first_date([opening[0] if opening else line])


def is_date_line(line: str) -> bool:
    """A magazine's "March 2021" stands where a newspaper has its day."""
    return header_date(line) is not None or (line[-4:].isdigit() and names_no_day(line))
