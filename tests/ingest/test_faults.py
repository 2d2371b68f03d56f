"""Workers, servers and disks that fail in the middle of an ingest."""

import os
import signal
import sqlite3
import time
from pathlib import Path

import pytest
from sqlalchemy import Engine, event

from benchmarks.postgresql import Server
from newsline.ingest.demo import demo_file
from newsline.ingest.pipeline.jobs import ArticleJob, read_article
from newsline.ingest.pipeline.workers import Workers
from newsline.timeline.errors import NewslineError
from newsline.ui import api
from tests.commands import Export, run


def test_dask_gives_the_same_output_though_a_worker_is_killed(tmp_path: Path, demo_path: Path) -> None:
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": tmp_path}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        victims = [cluster.workers[0].pid]

        def kill_midway(stage: str, done: int, total: int | None) -> None:
            if stage == "Analysing articles" and done == 1:
                os.kill(victims.pop(), signal.SIGKILL)

        api.ingest(
            demo_file(), tmp_path / "news.db", scheduler=cluster.scheduler_address, progress=kill_midway
        )
    assert not victims
    assert Export(tmp_path / "news.db").data == Export(demo_path).data


def test_a_job_that_kills_every_dask_worker_fails_alone_and_a_lost_scheduler_is_named(tmp_path: Path) -> None:
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": tmp_path}
    with (
        distributed.LocalCluster(n_workers=1, scheduler_kwargs={"allowed_failures": 0}, **options) as cluster,
        Workers(scheduler=cluster.scheduler_address) as workers,
    ):
        workers.expect(jobs=1, words=0)
        ((_, failure),) = workers.map(os._exit, [1])
        assert "every worker that tried it died" in failure.reason
        assert list(workers.map(abs, [-1])) == [(-1, 1)]
        with pytest.raises(NewslineError, match="was lost"):
            for _ in workers.map(time.sleep, [0.1] * 1000):
                cluster.close()


def test_a_worker_with_other_models_analyses_nothing() -> None:
    job = ArticleJob("a", api.Article("A barge sank on Monday.", "a"), version="an older one")
    ((_, failure),) = Workers().map(read_article, [job])
    assert "other models" in failure.reason


def test_a_local_worker_that_dies_is_reported() -> None:
    with Workers(2) as workers, pytest.raises(NewslineError, match="worker process died"):
        workers.expect(jobs=2, words=0)
        list(workers.map(os._exit, [1, 1]))


def test_a_full_disk_is_named_and_the_next_run_finishes(tmp_path: Path, demo_path: Path) -> None:
    db = tmp_path / "news.db"

    def cramp(connection: sqlite3.Connection, _: object) -> None:
        connection.execute(f"PRAGMA max_page_count = {demo_path.stat().st_size // 4096 - 10}")

    event.listen(Engine, "connect", cramp)
    try:
        assert "disk is full" in run("ingest", demo_file(), "--db", db, status=2).stderr
    finally:
        event.remove(Engine, "connect", cramp)
    run("check", "--db", db)
    assert run("ingest", demo_file(), "--db", db).stdout.startswith("0 added")
    assert Export(db).data == Export(demo_path).data


def test_an_ingest_outlives_a_restart_of_postgresql(postgresql: Server, demo_path: Path) -> None:
    def restart_midway(stage: str, done: int, total: int | None) -> None:
        if stage == "Grouping articles":
            postgresql.control("restart")

    with postgresql.database() as address:
        api.ingest(demo_file(), address, progress=restart_midway)
        assert Export(address).data == Export(demo_path).data
