"""PostgreSQL, concurrency, copies and Dask, and then what an article costs as the archive grows.

NEWSLINE_SCALE_ARTICLES=20000 ingests all of AllSides, and compares it with a tenth, spread evenly over it.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import psutil
from sqlalchemy import func, select

from benchmarks.commands import NEWSLINE, timed, write_records
from benchmarks.figures import Figure
from benchmarks.postgresql import Server, running_server
from benchmarks.samples import Records, dated_news, spread, words
from newsline.ui import api

ARTICLES, WORKERS = 500, 2
CHECKS = {
    "Every test on PostgreSQL": "postgresql",
    "The same reports from SQLite and PostgreSQL": "test_both_databases_give_the_same_answers",
    "Several ingests, a correction and a reader at once": "ingests_at_once or while_its_story or its_moment",
    "Copies within and between the two kinds": "test_a_copy_is_whole",
    "Dask with a worker killed, and local workers": "test_dask or test_worker_processes",
}


class Ingested(NamedTuple):
    articles: int
    seconds: float  # of CPU, the server's included
    memory: float  # GB
    size: int  # of the database, in bytes
    largest_story: int
    faults: int


def run(corpora: Path, split: str) -> Iterator[Figure]:
    yield from ingest_figures(corpora)
    yield from check_figures()


def check_figures() -> Iterator[Figure]:
    """The tests themselves. One that is skipped, for want of a server or of Dask, has not passed."""
    for name, chosen in CHECKS.items():
        with tempfile.TemporaryDirectory() as folder:
            report = Path(folder, "report.xml")
            command = [sys.executable, "-m", "pytest", "-k", chosen, f"--junit-xml={report}"]
            subprocess.run(command, cwd=Path(__file__).parent.parent, stdout=subprocess.DEVNULL)
            cases = list(ElementTree.parse(report).iter("testcase"))
        yield Figure(f"{name}: tests passed", sum(len(case) == 0 for case in cases), must=len(cases) or 1)


def ingest_figures(corpora: Path) -> Iterator[Figure]:
    records = spread(dated_news(corpora), int(os.environ.get("NEWSLINE_SCALE_ARTICLES", ARTICLES)))
    with running_server() as server:
        start_up = ingested(records[:WORKERS], server)
        costs = []
        for part in (spread(records, len(records) // 10), records):
            made = ingested(part, server)
            costs.append((made.seconds - start_up.seconds) / (made.articles - start_up.articles))
            name = f"{made.articles:,} articles of {words(part) // len(part)} words"
            yield Figure(f"{name}: CPU seconds each, without start-up", costs[-1])
            yield Figure("  KB each in PostgreSQL", (made.size - start_up.size) / made.articles / 1000)
            yield Figure("  Articles of the largest story", made.largest_story)
            yield Figure("  GB of memory, the largest process", made.memory, must=3, lower_is_better=True)
            yield Figure("  Faults that check finds", made.faults, must=0, lower_is_better=True)
    yield Figure(
        "Time an article, the larger against the smaller", costs[1] / costs[0], 1.3, lower_is_better=True
    )


def ingested(records: Records, server: Server) -> Ingested:
    with server.database() as address, tempfile.TemporaryDirectory() as folder:
        source = write_records(records, Path(folder, "articles.jsonl"))
        before = _cpu_seconds(server)
        cost = timed([*NEWSLINE, "ingest", source, "--db", address, "--workers", str(WORKERS)])
        with api.open_database(address) as archive, archive.reading() as connection:
            seconds = cost.cpu + _cpu_seconds(server) - before
            size = connection.execute(select(func.pg_database_size(func.current_database()))).scalar_one()
            stories = [story.articles for story in archive.stories()]
            return Ingested(sum(stories), seconds, cost.memory, size, max(stories), len(archive.check()))


def _cpu_seconds(server: Server) -> float:
    """Of its first process and of the sessions that have ended."""
    pid = (server.folder / "data" / "postmaster.pid").read_text(encoding="utf-8").split()[0]
    return float(sum(psutil.Process(int(pid)).cpu_times()[:4]))
