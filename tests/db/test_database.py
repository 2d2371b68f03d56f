"""Opening, checking and copying databases."""

import sqlite3
import traceback
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import NullPool, create_engine, inspect, text

from newsline.db.addresses import database_url
from newsline.db.database import Database
from newsline.db.migrations import VERSION_TABLE
from newsline.db.schema import Base
from newsline.ingest.demo import demo_file
from newsline.timeline.errors import NewslineError
from tests.commands import Export, run

READING = [
    ("stories",),
    ("show",),
    ("changes",),
    ("check",),
    ("export", "--format", "json"),
    ("correct", "list"),
]


def test_the_migration_makes_the_tables_of_the_models(empty_db: str) -> None:
    with Database(empty_db, create=True) as database, database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, Base.metadata) == []


@pytest.mark.parametrize("command", READING)
def test_reading_creates_nothing(tmp_path: Path, command: tuple[str, ...]) -> None:
    assert "no database at" in run(*command, "--db", tmp_path / "absent.db", status=2).stderr
    assert not list(tmp_path.iterdir())


def another_program(path: Path) -> None:
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


def only_a_view(path: Path) -> None:
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE VIEW answer AS SELECT 42")


def a_letter(path: Path) -> None:
    path.write_text("Dear editor,\n" * 100)


def a_later_version(path: Path) -> None:
    with Database(path, create=True) as database, database.writing() as connection:
        connection.execute(text(f"UPDATE {VERSION_TABLE} SET version_num = '9999'"))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (another_program, "not a Newsline"),
        (only_a_view, "not a Newsline"),
        (a_letter, "not a Newsline"),
        (a_later_version, "newer"),
    ],
)
def test_a_file_that_is_not_ours_is_left_untouched(tmp_path: Path, make, message: str) -> None:
    path = tmp_path / "other.db"
    make(path)
    content = path.read_bytes()
    for command in (("ingest", demo_file()), ("show",)):
        assert message in run(*command, "--db", path, status=2).stderr
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (content, [path])


def test_a_servers_database_that_is_not_ours_is_left_untouched(postgresql) -> None:
    with postgresql.database() as address:
        engine = create_engine(database_url(address), poolclass=NullPool)
        with engine.begin() as connection:
            connection.execute(text("CREATE TABLE recipes (name text)"))
        assert "not a Newsline" in run("ingest", demo_file(), "--db", address, status=2).stderr
        assert inspect(engine).get_table_names() == ["recipes"]


@pytest.mark.parametrize(
    "address",
    [
        "host={folder} dbname=news password=s3cret",
        " postgresql://ines:s3cret@/news?host={folder}",
        "postgresql:/ines:s3cret@/news?host={folder}",
        "jdbc:postgresql:///news?host={folder}&password=s3cret",
        "postgresql://ines:a@?s3cret@/news?host={folder}",
        "postgresql://:5432/news?password=a@/s3cret?host={folder}",
        "sqlite://",
        "sqlite:///:memory:",
        ":memory:",
    ],
)
def test_an_address_that_is_no_place_to_store_makes_no_file(tmp_path: Path, monkeypatch, address) -> None:
    monkeypatch.chdir(tmp_path)
    with pytest.raises(NewslineError, match=r"cannot be read|in memory") as refusal:
        Database(address.format(folder=tmp_path), create=True)
    assert "s3cret" not in "".join(traceback.format_exception(refusal.value))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://ines:s3cret@/news?host={folder}",
        "postgresql:///news?host={folder}&password=s3cret",
        "postgresql://ines:a@s3cret@/news?host={folder}",
        "postgresql://ines:s3cret@:port/news?host={folder}",
        "mysql://ines:s3cret@/news",
    ],
)
def test_a_password_reaches_no_message(tmp_path: Path, address: str) -> None:
    address = address.format(folder=tmp_path)
    for command in (
        ("stories", "--db", address),
        ("stories", address),
        ("ingest", address, "--db", tmp_path / "a.db"),
    ):
        printed = run(*command, status=2).output
        assert printed
        assert "s3cret" not in printed


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE mentions SET start = start + 1 WHERE text = 'marched'", "offsets"),
        ("UPDATE events SET position = -position", "not listed before"),
        ("UPDATE events SET earliest = '2030-01-01', latest = NULL WHERE position < 20", "contradict"),
        ("UPDATE mentions SET event_id = 'e2' WHERE event_id = 'e1'", "has no mention"),
        ("UPDATE date_evidence SET mention_id = 'lost' WHERE event_id = 'e1'", "refer to no row"),
    ],
)
def test_check_finds_damage(demo_db: str, damage: str, fault: str) -> None:
    with Database(demo_db) as database, database.writing() as connection:
        connection.execute(text(damage))
    assert fault in run("check", "--db", demo_db, status=1).stdout


def test_check_finds_a_broken_foreign_key(demo_copy: Path) -> None:
    with closing(sqlite3.connect(demo_copy)) as connection, connection:
        connection.execute("DELETE FROM events WHERE id = 'e1'")
    assert "mentions.event_id" in run("check", "--db", demo_copy, status=1).stdout


def test_a_copy_is_whole_and_goes_on_counting(demo_db: str, empty_db: str) -> None:
    run("correct", "note", "e1", "Seen", "--db", demo_db)
    run("copy", demo_db, empty_db)
    assert Export(empty_db).data == Export(demo_db).data
    assert run("correct", "list", "--db", empty_db).stdout == run("correct", "list", "--db", demo_db).stdout
    assert run("correct", "merge", "e1", "e2", "--db", empty_db).stdout.startswith("c2 ")
    assert "holds data already" in run("copy", demo_db, empty_db, status=2).stderr


def test_a_reader_keeps_its_moment_while_another_writes(demo_db: str) -> None:
    title = text("SELECT title FROM stories WHERE id = 's1'")
    with Database(demo_db) as database, database.reading() as connection:
        first = connection.scalar(title)
        run("correct", "title", "s1", "Renamed", "--db", demo_db)
        assert connection.scalar(title) == first != "Renamed"
