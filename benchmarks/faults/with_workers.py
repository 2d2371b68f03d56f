"""An ingest with workers in a real process, stopped as a terminal or the kernel would stop it."""

import os
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import select

from benchmarks.commands import NEWSLINE
from benchmarks.faults.newsroom import Newsroom, state_of
from benchmarks.faults.victims import PATIENCE, run_forked
from newsline.db.database import Database, NoDatabase
from newsline.db.schema import ArticleRow
from newsline.ingest.demo import demo_file
from newsline.ui.cli.terminal import INTERRUPTED

SECONDS_TO_END = 30
STOPS = {
    "Ctrl-C": (os.killpg, signal.SIGINT, INTERRUPTED),
    "A kill of the parent alone": (os.kill, signal.SIGKILL, -signal.SIGKILL),
}


def failures(room: Newsroom) -> Iterator[str]:
    command = ["ingest", str(demo_file()), "--db"]
    with room.database(postgresql=False, empty=True) as address:
        run_forked([*command, address])
        uninterrupted = state_of(address)
    for name, (send, number, status) in STOPS.items():
        with room.database(postgresql=False, empty=True) as address:
            process = subprocess.Popen(
                [*NEWSLINE, *command, address, "--workers", "2"],
                stderr=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                text=True,
                start_new_session=True,
            )
            deadline = time.monotonic() + PATIENCE
            while process.poll() is None and not _has_an_article(address) and time.monotonic() < deadline:
                time.sleep(0.1)
            send(process.pid, number)
            try:
                # The workers share the pipe, so it closes only once they are gone too.
                said = process.communicate(timeout=SECONDS_TO_END)[1]
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
                yield f"{name}: a process is left running"
                continue
            if process.returncode != status or "Traceback" in said:
                yield f"{name}: it ended with status {process.returncode} and {said[-300:]!r}"
            yield from state_of(address).faults
            run_forked([*command, address])
            if state_of(address) != uninterrupted:
                yield f"{name}: running it again does not give the uninterrupted result"


def _has_an_article(address: str) -> bool:
    with suppress(NoDatabase), Database(address) as database, database.reading() as connection:
        return connection.scalar(select(ArticleRow.id).limit(1)) is not None
    return False
