"""A PostgreSQL server for one run of the tests or of a benchmark, on a socket in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from sqlalchemy import make_url

from newsline.timeline.errors import NewslineError


class NoPostgresql(NewslineError):
    """The server or its driver is not installed."""


@dataclass
class Server:
    programs: Path
    folder: Path
    user: str | None  # PostgreSQL will not run as root
    numbers: Iterator[int] = field(default_factory=count)

    def run(self, program: str, *arguments: object) -> None:
        command = list(map(str, (self.programs / program, "-D", self.folder / "data", *arguments)))
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def control(self, action: str, *, crash: bool = False) -> None:
        """start, stop or restart. After a crash, the server recovers from its log."""
        options = f"-k {self.folder} -c listen_addresses= -c fsync=off"
        mode = "immediate" if crash else "fast"
        self.run("pg_ctl", "-w", "-m", mode, "-l", self.folder / "log", "-o", options, action)

    @contextmanager
    def database(self, like: str | None = None) -> Iterator[str]:
        """The address of a new one, which is dropped afterwards."""
        name = f"news{next(self.numbers)}"
        template = make_url(like).database if like else "template1"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY file_copy")
        yield f"postgresql://postgres@/{name}?host={self.folder}"
        self._execute(f"DROP DATABASE {name} WITH (FORCE)")

    def _execute(self, statement: str) -> None:
        import psycopg

        with psycopg.connect(host=str(self.folder), user="postgres", autocommit=True) as connection:
            connection.execute(statement)


@contextmanager
def running_server() -> Iterator[Server]:
    if not find_spec("psycopg"):
        raise NoPostgresql("PostgreSQL's driver is not installed: pip install 'psycopg[binary]'.")
    installed = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[::-1]]
    initdb = next(filter(None, installed), None)
    if initdb is None:
        raise NoPostgresql("PostgreSQL is not installed: no initdb on the path or in /usr/lib/postgresql.")
    with tempfile.TemporaryDirectory() as folder:
        server = Server(
            Path(initdb).resolve().parent, Path(folder), "postgres" if os.geteuid() == 0 else None
        )
        if server.user:
            shutil.chown(folder, server.user)
        server.run("initdb", "--no-sync", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8")
        server.control("start")
        try:
            yield server
        finally:
            server.control("stop")
