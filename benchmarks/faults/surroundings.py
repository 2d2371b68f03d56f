"""The same work in new processes, under other hash seeds, numbers of workers, locales and time zones."""

import io
import os
import subprocess
import zipfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import update

from benchmarks.commands import NEWSLINE, write_records
from benchmarks.faults.newsroom import DEMO
from newsline.db.database import Database
from newsline.db.schema import RunRow
from newsline.ui.exports import FORMATS

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
# The zones are 25 hours apart, so the two never agree on what day it is. They need no table of zones.
SURROUNDINGS = (
    (1, {"PYTHONHASHSEED": "1", "TZ": "<+14>-14", "LC_ALL": "C.UTF-8"}),
    (2, {"PYTHONHASHSEED": "2", "TZ": "<-11>11", **ASCII}),
)
MOMENT = datetime(2025, 1, 1, 12, tzinfo=UTC)
TEXT = "Zoë Müller said on Monday that “the İzmir ferry” sank at 11 p.m. on Sunday, costing €4 million."
STAMPED = [
    {"id": f"stamp-{number}", "published": stamp, "source": "Écho", "text": f"{TEXT} It was trip {number}."}
    for number, stamp in enumerate(["2021-03-09T23:30:00Z", "2021-03-09 00:30", 1615332600, "9 March 2021"])
]
FILES = {
    "feed.rss": '<rss version="2.0"><channel><title>Écho</title><item><title>Ferry</title>'
    f"<pubDate>Tue, 09 Mar 2021 23:30:00 GMT</pubDate><description>{TEXT}</description>"
    "</item></channel></rss>",
    "letter.eml": "Message-ID: <1@example.org>\nSubject: Ferry\nDate: Tue, 09 Mar 2021 23:30:00 -0000\n"
    f"Content-Type: text/plain; charset=utf-8\n\n{TEXT} Divers searched the wreck yesterday.\n",
    "Zoë.txt": f"{TEXT} Nobody drowned.\n",
}
COMMANDS = (
    ("stories",),
    ("show", "--all"),
    ("changes", "--all"),
    *(("export", "--all", "--format", name) for name in FORMATS),
)


def differences(folder: Path) -> Iterator[str]:
    inputs = folder / "inputs"
    inputs.mkdir()
    write_records([*DEMO.values(), *STAMPED], inputs / "articles.jsonl")
    for name, content in FILES.items():
        (inputs / name).write_text(content, encoding="utf-8")
    first, second = (list(_outputs(inputs, workers, settings)) for workers, settings in SURROUNDINGS)
    for command, ours, theirs in zip((("ingest",), *COMMANDS), first, second, strict=True):
        if ours != theirs:
            yield f"the output of `{' '.join(command)}` differs"


def _outputs(inputs: Path, workers: int, settings: dict[str, str]) -> Iterator[object]:
    path = inputs.with_name(f"{workers}.db")

    def output(*command: str) -> object:
        environment = os.environ | settings | {"NEWSLINE_DB": str(path)}
        done = subprocess.run([*NEWSLINE, *command], env=environment, capture_output=True, check=True)
        return unpacked(done.stdout)

    yield output("ingest", str(inputs), "--workers", str(workers))
    # Some formats say when the database was changed.
    with Database(path) as database, database.writing() as connection:
        connection.execute(update(RunRow).values(started_at=MOMENT, finished_at=MOMENT))
    yield from (output(*command) for command in COMMANDS)


def unpacked(content: bytes) -> object:
    """A Word or Excel file is a zip archive, which notes when each part was packed."""
    if not zipfile.is_zipfile(stream := io.BytesIO(content)):
        return content
    with zipfile.ZipFile(stream) as archive:
        return [(name, archive.read(name)) for name in archive.namelist()]
