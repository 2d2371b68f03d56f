"""Databases and files that are not this version's to open."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner
from sqlalchemy import MetaData, NullPool, create_engine

from newsline.db.addresses import database_url
from newsline.db.database import Database
from newsline.db.migrations import VERSION_TABLE
from newsline.ingest.demo import demo_file
from newsline.ui.cli.root import newsline
from newsline.ui.cli.terminal import NOTHING_DONE

FOREIGN = "not a Newsline database"


class Stranger(NamedTuple):
    name: str
    make: Callable[[str], object]  # at an address that holds nothing yet
    refusal: str = FOREIGN


def _execute(statement: str, address: str) -> None:
    with create_engine(database_url(address), poolclass=NullPool).begin() as connection:
        connection.exec_driver_sql(statement)


def _newer(address: str) -> None:
    Database(address, create=True).close()
    _execute(f"UPDATE {VERSION_TABLE} SET version_num = '9999'", address)


def _letter(address: str) -> None:
    Path(address).write_text("Dear editor,\n" * 100, encoding="utf-8")


NEWER = Stranger("a newer version's", _newer, "newer")
OTHER = Stranger("another program's", partial(_execute, "CREATE TABLE articles AS SELECT 'Soup' AS title"))
CASES = (
    *product((NEWER, OTHER), ("sqlite", "postgresql")),
    (Stranger("only a view", partial(_execute, "CREATE VIEW answer AS SELECT 42")), "sqlite"),
    (Stranger("a letter", _letter), "sqlite"),
)


def mishandlings(stranger: Stranger, address: str, ours: Path) -> Iterator[str]:
    """A file's `address` needs a folder of its own. `ours` is a database to copy from."""
    stranger.make(address)
    before = _contents(address)
    commands = [("ingest", demo_file()), ("show",), ("check",), ("remove", "a1"), ("correct", "pin", "e1")]
    for command in (*((*each, "--db", address) for each in commands), ("copy", ours, address)):
        result = CliRunner().invoke(newsline, list(map(str, command)))
        if result.exit_code != NOTHING_DONE or stranger.refusal not in result.stderr:
            yield f"{stranger.name}: `{command[0]}` does not refuse it, but says {result.output[:200]!r}"
        if _contents(address) != before:
            yield f"{stranger.name}: `{command[0]}` changes it"
            return


def _contents(address: str) -> object:
    if "://" not in address:
        return {path: path.read_bytes() for path in Path(address).parent.iterdir()}
    with create_engine(database_url(address), poolclass=NullPool).connect() as connection:
        (schema := MetaData()).reflect(connection)
        return {name: connection.execute(table.select()).all() for name, table in schema.tables.items()}
