"""The command line in a process of its own, as users run it."""

import json
import resource
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

NEWSLINE = (sys.executable, "-m", "newsline.ui.cli")


class Seconds(NamedTuple):
    wall: float
    cpu: float


def timed(command: Sequence[str | Path], folder: Path | None = None) -> Seconds:
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    done = subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL)
    if done.returncode not in (0, 1):  # a few of a corpus's articles are rightly rejected
        done.check_returncode()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Seconds(time.perf_counter() - started, cpu)


def timed_ingest(records: Sequence[dict[str, Any]], database: Path, *options: str) -> Seconds:
    source = database.with_suffix(".jsonl")
    source.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return timed([*NEWSLINE, "ingest", source, "--db", database, *options])
