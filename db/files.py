"""Telling a database's file from any other. It imports no driver."""

from pathlib import Path

SQLITE_HEADER = b"SQLite format 3\0"


def is_sqlite_file(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER
