"""Databases of other formats than this version's."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import text

from benchmarks.faults.later_version import backups_of, later_version
from newsline.db import migrations
from newsline.db.database import Database, DatabaseError
from tests.commands import Export, run


def test_every_migration_is_listed():
    scripts = ScriptDirectory(migrations.FOLDER).walk_revisions()
    assert tuple(script.revision for script in scripts)[::-1] == migrations.FORMATS


def test_an_upgrade_leaves_a_backup_that_the_older_version_restores(demo_db, tmp_path, caplog):
    run("correct", "note", "e1", "Seen", "--db", demo_db)
    before = Export(demo_db).data
    with later_version():
        assert Export(demo_db).data == before
        with Database(demo_db) as database, database.reading() as connection:
            assert connection.scalar(text("SELECT later FROM corrections")) == "c1"
            assert connection.scalar(text("SELECT count(*) FROM report_events")) == len(before["events"])
        run("correct", "merge", "e1", "e2", "--db", demo_db)
        (backup,) = backups_of(demo_db)
    assert "backup_0001" in caplog.text
    assert "newer" in run("stories", "--db", demo_db, status=2).stderr
    run("copy", backup, tmp_path / "restored.db")
    assert Export(tmp_path / "restored.db").data == before


def test_a_new_database_goes_through_every_migration_and_needs_no_backup(empty_db):
    with later_version():
        with Database(empty_db, create=True) as database, database.reading() as connection:
            assert connection.scalar(text("SELECT count(later) FROM events, report_events")) == 0
        assert backups_of(empty_db) == []


def test_an_upgrade_that_fails_changes_nothing(demo_db):
    before = Export(demo_db).data
    with later_version("op.execute('DROP TABLE absent')"):
        assert "absent" in run("stories", "--db", demo_db, status=2).stderr
    assert (Export(demo_db).data, backups_of(demo_db)) == (before, [])


def test_several_openings_at_once_upgrade_once(demo_db):
    with later_version(), ThreadPoolExecutor() as threads:
        list(threads.map(lambda address: Database(address).close(), [demo_db] * 3))
        assert len(backups_of(demo_db)) == 1


def test_a_backup_is_as_private_as_its_database_and_replaces_no_other(demo_copy):
    demo_copy.chmod(0o600)
    earlier = demo_copy.with_name("demo.db.backup_0001.db")
    earlier.write_text("kept")
    with later_version(), Database(demo_copy) as database, database.reading() as connection:
        assert connection.scalar(text("PRAGMA foreign_keys"))
    assert earlier.read_text() == "kept"
    assert demo_copy.with_name("demo.db.backup_0001_2.db").stat().st_mode & 0o777 == 0o600


def test_a_process_that_was_running_during_an_upgrade_writes_no_more(demo_db):
    with Database(demo_db) as running:
        with later_version():
            Database(demo_db).close()
        with pytest.raises(DatabaseError, match="newer"), running.writing():
            pass
