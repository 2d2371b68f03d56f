"""What a day's delivery costs in a full database, against what it costs in an empty one.

The delivery is the articles that come next by date, so it touches the stories that are still running.
NEWSLINE_DAILY_ARTICLES sets the size of the full database.
"""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.commands import timed_ingest
from benchmarks.figures import Figure
from benchmarks.samples import dated_news
from newsline.ui import api

STORED = 5000
DELIVERED = 50


def run(corpora: Path, split: str) -> Iterator[Figure]:
    stored = int(os.environ.get("NEWSLINE_DAILY_ARTICLES", STORED))
    records = dated_news(corpora)
    # The test split is the corpus's end, and the development split ends in its middle.
    end = len(records) if split == "test" else len(records) // 2
    delivery, earlier = records[end - DELIVERED : end], records[: end - DELIVERED][-stored:]
    with tempfile.TemporaryDirectory() as folder:
        full, empty = Path(folder, "full.db"), Path(folder, "empty.db")
        timed_ingest(earlier, full)
        alone = timed_ingest(delivery, empty, "--workers", "1").cpu
        added = timed_ingest(delivery, full, "--workers", "1").cpu
        again = timed_ingest(delivery, full, "--workers", "1").cpu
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
