"""A small corrected database, fresh copies of it on SQLite and PostgreSQL, and what a user can see of one."""

import io
import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import select

from benchmarks.commands import write_records
from benchmarks.postgresql import Server
from newsline.db.copying import copy_database
from newsline.db.corrections import correction_log
from newsline.db.database import NoDatabase
from newsline.db.schema import ArticleRow
from newsline.ingest.demo import demo_file
from newsline.ingest.pipeline import statements
from newsline.ingest.pipeline.progress import silently
from newsline.timeline.days import DayRange
from newsline.ui import api

DEMO = {a["id"]: a for a in map(json.loads, demo_file().read_text(encoding="utf-8").splitlines())}
STORED = [DEMO[id] for id in ("ferry-04", "ferry-08", "water-01", "water-02")]
# More of each story, and a revision of an article that a correction rests on.
DELIVERY = [
    DEMO["ferry-07"],
    DEMO["water-03"],
    DEMO["ferry-08"] | {"text": "Updated at noon.\n\n" + DEMO["ferry-08"]["text"]},
]


class State(NamedTuple):
    faults: list[str]
    export: Any
    corrections: list[tuple[object, ...]]
    articles: list[str]  # every stored one, on show or not


def state_of(address: str) -> State:
    try:
        archive = api.open_database(address)
    except NoDatabase:
        return State([], None, [], [])
    with archive, archive.reading() as connection:
        archive.export("json", out := io.BytesIO())
        return State(
            archive.check(),
            json.loads(out.getvalue()),
            [(made.id, made.author, made.description) for made in correction_log(connection)],
            sorted(connection.scalars(select(ArticleRow.id))),
        )


@dataclass(frozen=True, slots=True)
class Newsroom:
    server: Server
    file: Path
    on_server: str
    delivery: Path

    def event(self, word: str) -> str:
        """The id of the first event with this trigger."""
        events = state_of(str(self.file)).export["events"]
        return next(str(e["id"]) for e in events if any(m["text"] == word for m in e["mentions"]))

    @contextmanager
    def database(self, *, postgresql: bool, empty: bool = False) -> Iterator[str]:
        if postgresql:
            with self.server.database(like=None if empty else self.on_server) as address:
                yield address
            return
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "news.db"
            yield str(path if empty else shutil.copy(self.file, path))


@contextmanager
def newsroom(server: Server, folder: Path) -> Iterator[Newsroom]:
    with ExitStack() as stack:
        room = Newsroom(
            server,
            folder / "stored.db",
            stack.enter_context(server.database()),
            write_records(DELIVERY, folder / "delivery.jsonl"),
        )
        if rejected := api.ingest(write_records(STORED, folder / "stored.jsonl"), room.file).rejected:
            raise RuntimeError(f"An ingest fails even when left alone: {rejected[0]}")
        with api.open_database(room.file) as archive, api.open_database(room.on_server, create=True) as copy:
            make, day = archive.corrector("Ines").make, date(2024, 5, 17)
            make(statements.set_date, room.event("marched"), DayRange(day, day))
            make(statements.add_note, room.event("refloated"), "Ask for the tugs' log")
            make(statements.set_published, "water-02", date(2024, 9, 15))
            copy_database(archive, copy, silently)
        yield room
