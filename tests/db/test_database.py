"""Opening, checking and copying databases."""

import sqlite3
import traceback
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from benchmarks.faults.strangers import CASES, mishandlings
from newsline.db.database import Database
from newsline.db.migrations import VERSION_TABLE
from newsline.db.schema import Base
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


@pytest.mark.parametrize(("stranger", "empty_db"), CASES, indirect=["empty_db"])
def test_a_database_that_is_not_ours_is_left_untouched(stranger, empty_db: str, demo_path: Path) -> None:
    assert list(mishandlings(stranger, empty_db, demo_path)) == []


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
        "postgresql:/ines:s3cret@/news?host={folder}",
        "postgresql://ines:s3cret@:port/news?host={folder}",
        "mysql://ines:s3cret@/news",
    ],
)
def test_a_password_reaches_no_message(tmp_path: Path, address: str) -> None:
    address = address.format(folder=tmp_path)
    for command in (
        ("stories", "--db", address),
        ("stories", address),
        ("ingest", address, "--db", tmp_path / "a.db", "--report", tmp_path / "report.json"),
    ):
        printed = run(*command, status=2).output
        assert printed
        assert "s3cret" not in printed
    assert "s3cret" not in (tmp_path / "report.json").read_text()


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
