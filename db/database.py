"""Opening a database, and its two kinds of transaction."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from sqlalchemy import URL, Connection, Engine, column, create_engine, event, func, inspect, select, table
from sqlalchemy.exc import DBAPIError, OperationalError

from newsline.db import migrations
from newsline.db.addresses import database_url, describe
from newsline.db.backups import backed_up
from newsline.timeline.errors import NewslineError

log = logging.getLogger(__name__)

WRITERS_LOCK = 0x6E657773  # "news", as the key of PostgreSQL's advisory lock
PATIENCE = 900  # seconds that a writer waits for its turn


class DatabaseError(NewslineError):
    """The database itself failed, so carrying on with other work is pointless."""


class NoDatabase(DatabaseError):
    """There is none at the address, or it has no tables yet."""


class Database:
    """Readers see one moment and never wait. Writers take turns, so they cannot deadlock."""

    def __init__(self, address: str | Path, *, create: bool = False) -> None:
        url = database_url(address)
        self.name = describe(url)
        self.is_sqlite = url.drivername == "sqlite"
        if self.is_sqlite and not create and not Path(self.name).exists():
            raise NoDatabase(
                f"There is no database at {self.name}. Name one with --db, or run `newsline ingest`."
            )
        self._engine = _sqlite_engine(url) if self.is_sqlite else _postgresql_engine(url)
        try:
            self._prepare(create)
        except BaseException:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._connection() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Commits at the end of the block, and undoes everything if it raises."""
        with self._connection() as connection:
            self._take_turn(connection)
            self._known_format(connection)  # a newer Newsline may have upgraded it since it was opened
            yield connection
            connection.commit()

    def close(self) -> None:
        self._engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except (DBAPIError, self._engine.dialect.loaded_dbapi.Error) as error:
            cause = getattr(error, "orig", error)
            if getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
                raise self._foreign() from error
            reason = str(cause).partition("\n")[0]
            raise DatabaseError(f"The database {self.name} cannot be used: {reason}.") from error

    def _take_turn(self, connection: Connection) -> None:
        if self.is_sqlite:
            _patiently(connection, "BEGIN IMMEDIATE")
        else:
            connection.execute(select(func.pg_advisory_xact_lock(WRITERS_LOCK)))

    def _prepare(self, create: bool) -> None:
        with self.reading() as connection:
            version = self._format(connection)
        if version is None and not create:
            raise NoDatabase(f"The database {self.name} is empty. Fill it with `newsline ingest`.")
        if version != migrations.FORMATS[-1]:
            self._upgrade()

    def _upgrade(self) -> None:
        """In one transaction, from no tables or from an older format."""
        with self._connection() as connection:
            if self.is_sqlite:
                _patiently(connection, "PRAGMA journal_mode = WAL")
                # SQLite alters a table by dropping it and making it again.
                connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
                connection.detach()  # so that no later transaction gets this connection
            self._take_turn(connection)
            version = self._format(connection)  # another process may have had its turn first
            if version is None:
                migrations.upgrade(connection)
                connection.commit()
            elif version != migrations.FORMATS[-1]:
                with backed_up(connection, version) as backup:
                    migrations.upgrade(connection)
                connection.commit()
                log.warning("%s was upgraded to a newer format. What it held is in %s.", self.name, backup)

    def _format(self, connection: Connection) -> str | None:
        """None for a database that holds nothing."""
        inspector = inspect(connection)
        if inspector.has_table(migrations.VERSION_TABLE):
            return self._known_format(connection)
        if inspector.get_table_names() or (self.is_sqlite and inspector.get_view_names()):
            raise self._foreign()
        return None

    def _known_format(self, connection: Connection) -> str:
        version: str | None = connection.scalar(
            select(column("version_num")).select_from(table(migrations.VERSION_TABLE))
        )
        if version is None:
            raise self._foreign()
        if version not in migrations.FORMATS:
            raise DatabaseError(
                f"The database {self.name} was made by a newer Newsline (format {version}; this one reads "
                f"{migrations.FORMATS[-1]}). It was left untouched. Upgrade Newsline to open it."
            )
        return version

    def _foreign(self) -> DatabaseError:
        return DatabaseError(f"{self.name} is not a Newsline database. It was left untouched. Check --db.")


def _patiently(connection: Connection, statement: str) -> None:
    """Waits here and not in SQLite, where Ctrl-C is not heard."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.exec_driver_sql(statement)
            return
        except OperationalError as error:
            busy = getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")
            if not busy or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _sqlite_engine(url: URL) -> Engine:
    # Left to itself the driver begins a transaction only at the first write.
    engine = create_engine(url, connect_args={"isolation_level": None, "timeout": 2}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")  # a removed article leaves no words in free pages
        connection.execute("PRAGMA cache_size = -65536")
        # SQLite's own lower() knows only ASCII.
        connection.create_function("lower", 1, lambda text: text and text.lower(), deterministic=True)

    return engine


def _postgresql_engine(url: URL) -> Engine:
    options = {
        "client_encoding": "utf8",
        "connect_timeout": url.query.get("connect_timeout", 10),
        "prepare_threshold": None,  # a prepared statement's general plan can be many times slower
    }
    try:
        return create_engine(url, connect_args=options, pool_pre_ping=True, hide_parameters=True)
    except ImportError as error:
        raise DatabaseError("PostgreSQL needs its driver: pip install 'psycopg[binary]'.") from error
