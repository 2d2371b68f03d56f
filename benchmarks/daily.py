"""What a day's delivery costs in a full database, against what it costs in an empty one.

The delivery is the articles that come next by date, so it touches the stories that are still running.
NEWSLINE_DAILY_ARTICLES sets the size of the full database.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.figures import Figure
from newsline.timeline.errors import NewslineError
from newsline.ui import api
from training.corpora import news_records

STORED = 5000
DELIVERED = 50


def run(corpora: Path, split: str) -> Iterator[Figure]:
    stored = int(os.environ.get("NEWSLINE_DAILY_ARTICLES", STORED))
    dated = (record for record in news_records(corpora, "allsides") if record["published"])
    records = sorted(dated, key=lambda record: (record["published"], record["id"]))
    # The test split is the corpus's end, and the development split ends in its middle.
    end = len(records) if split == "test" else len(records) // 2
    delivery, earlier = records[end - DELIVERED : end], records[: end - DELIVERED][-stored:]
    with tempfile.TemporaryDirectory() as folder:
        full, empty = Path(folder, "full.db"), Path(folder, "empty.db")
        _ingest(earlier, full)
        alone = _ingest(delivery, empty, "--workers", "1")
        added = _ingest(delivery, full, "--workers", "1")
        again = _ingest(delivery, full, "--workers", "1")
        with api.open_database(full) as archive:
            stories = archive.stories()
            faults = archive.check()
    last_run = max(story.run_id for story in stories)
    yield Figure(f"{DELIVERED} articles into an empty database, CPU seconds", alone)
    yield Figure(
        f"The same into one of {len(earlier):,}, times that", added / alone, must=1.5, lower_is_better=True
    )
    yield Figure(
        "Articles in the stories that were solved again",
        sum(s.articles for s in stories if s.run_id == last_run),
    )
    yield Figure("The same delivery a second time, times the first figure", again / alone)
    yield Figure("Faults that check finds afterwards", len(faults), must=0, lower_is_better=True)


def _ingest(records: list[dict[str, Any]], database: Path, *options: str) -> float:
    """The CPU seconds of the whole command, in a process of its own."""
    source = database.with_suffix(".jsonl")
    source.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [
        sys.executable,
        "-m",
        "newsline.ui.cli",
        "ingest",
        str(source),
        "--db",
        str(database),
        *options,
    ]
    done = subprocess.run(command, stdout=subprocess.DEVNULL)
    if done.returncode not in (0, 1):  # a few of the corpus's articles are rightly rejected
        raise NewslineError(f"The ingest into {database.name} failed, for the reason printed above.")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
