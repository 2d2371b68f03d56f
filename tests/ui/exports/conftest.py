from collections.abc import Iterator
from pathlib import Path

import pytest

from benchmarks.postgresql import Server
from tests.commands import run
from tests.exported import Exported, edited_demo


@pytest.fixture(scope="session")
def exported(demo_path: Path, tmp_path_factory: pytest.TempPathFactory) -> Exported:
    return edited_demo(demo_path, tmp_path_factory.mktemp("exports"))


@pytest.fixture(scope="session")
def on_postgresql(exported: Exported, postgresql: Server) -> Iterator[str]:
    """The same database."""
    with postgresql.database() as address:
        run("copy", exported.path, address)
        yield address
