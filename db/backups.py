"""The copy that is made of a database before its format is upgraded."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain, count
from pathlib import Path

from sqlalchemy import Connection, inspect


@contextmanager
def backed_up(connection: Connection, version: str) -> Iterator[str]:
    """Says where the backup is. The caller holds the writers' lock, and has written nothing yet.

    No earlier backup is replaced, and an upgrade that fails leaves none, as it leaves the database as it was.
    """
    if connection.dialect.name == "postgresql":
        yield f"its schema {_copy_to_schema(connection, version)}"
        return
    backup = _copy_to_file(Path(str(connection.engine.url.database)), version)
    try:
        yield str(backup)
    except BaseException:
        backup.unlink()
        raise


def _labels(version: str) -> Iterator[str]:
    return chain([f"backup_{version}"], (f"backup_{version}_{number}" for number in count(2)))


def _copy_to_file(path: Path, version: str) -> Path:
    names = (path.with_name(f"{path.name}.{label}.db") for label in _labels(version))
    backup = next(name for name in names if not name.exists())
    unfinished = path.with_name(f".{path.name}.backup")
    try:
        unfinished.write_bytes(b"")
        shutil.copymode(path, unfinished)
        # A connection that is in a writing transaction cannot be the source.
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(unfinished)) as target:
            target.execute("PRAGMA journal_mode = OFF")
            source.backup(target)
        return unfinished.rename(backup)
    finally:
        unfinished.unlink(missing_ok=True)


def _copy_to_schema(connection: Connection, version: str) -> str:
    """In the server, since whoever opens a shared database first may have no room or right to hold it."""
    inspector, quote = inspect(connection), connection.dialect.identifier_preparer.quote
    names = (f"newsline_{label}" for label in _labels(version))
    schema = next(name for name in names if not inspector.has_schema(name))
    connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
    for table in map(quote, inspector.get_table_names()):
        connection.exec_driver_sql(f"CREATE TABLE {schema}.{table} AS TABLE {table}")
    return schema
