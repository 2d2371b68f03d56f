"""Databases for the tests. The models load once a session, as commands run in this process."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest
from hypothesis import settings

from benchmarks.postgresql import NoPostgresql, Server, running_server
from newsline.db.copying import copy_database
from newsline.ingest.demo import demo_file
from newsline.ingest.pipeline.process import tune_process
from newsline.ingest.pipeline.progress import silently
from newsline.ui import api

tune_process()  # one thread each, or two processes of tests would fight over the cores

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=["too_slow"]
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def _no_database_of_the_user(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("NEWSLINE_DB", raising=False)


@pytest.fixture(scope="session")
def demo_path(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The demo in SQLite, shared by all tests: only read it."""
    path = tmp_path_factory.mktemp("demo") / "demo.db"
    assert not api.ingest(demo_file(), path).rejected
    return path


@pytest.fixture
def demo_copy(demo_path: Path, tmp_path: Path) -> Path:
    """The demo in SQLite, for one test to change."""
    return Path(shutil.copy(demo_path, tmp_path / "demo.db"))


@pytest.fixture(scope="session")
def postgresql() -> Iterator[Server]:
    try:
        with running_server() as server:
            yield server
    except NoPostgresql as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def postgresql_demo(postgresql: Server, demo_path: Path) -> Iterator[str]:
    """The demo in PostgreSQL, shared by all tests: only read it."""
    with postgresql.database() as address:
        with api.open_database(demo_path) as source, api.open_database(address, create=True) as target:
            copy_database(source, target, silently)
        yield address


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_db(request: pytest.FixtureRequest, tmp_path: Path) -> Iterator[str]:
    """An address with no tables yet. A test that takes it runs on both kinds of database."""
    if request.param == "sqlite":
        yield str(tmp_path / "news.db")
    else:
        with request.getfixturevalue("postgresql").database() as address:
            yield address


@pytest.fixture(params=["sqlite", "postgresql"])
def demo_db(request: pytest.FixtureRequest) -> Iterator[str]:
    """The address of a demo to change. A test that takes it runs on both kinds of database."""
    if request.param == "sqlite":
        yield str(request.getfixturevalue("demo_copy"))
    else:
        demo = request.getfixturevalue("postgresql_demo")
        with request.getfixturevalue("postgresql").database(like=demo) as address:
            yield address
