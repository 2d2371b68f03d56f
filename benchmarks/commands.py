"""Timing work, and the command line in a process of its own, as users run it."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

NEWSLINE = (sys.executable, "-m", "newsline.ui.cli")


class Cost(NamedTuple):
    wall: float  # seconds
    cpu: float
    memory: float  # GB, at the peak of the largest process


def timed(command: Sequence[str | Path], folder: Path | None = None) -> Cost:
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        _, status, used = os.wait4(process.pid, 0)
    # A few of a corpus's articles are rightly rejected.
    if (code := os.waitstatus_to_exitcode(status)) not in (0, 1):
        raise subprocess.CalledProcessError(code, command)
    return Cost(time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e9)


def cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def write_records(records: Sequence[dict[str, Any]], path: Path) -> Path:
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def timed_ingest(records: Sequence[dict[str, Any]], database: Path, *options: str) -> Cost:
    source = write_records(records, database.with_suffix(".jsonl"))
    return timed([*NEWSLINE, "ingest", source, "--db", database, *options])
