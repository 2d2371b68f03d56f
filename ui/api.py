"""Newsline from Python. The command line is a thin layer over this, and docs/python.md describes it."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from datetime import date
from pathlib import Path
from typing import IO, TYPE_CHECKING

from newsline.db.database import Database, NoDatabase
from newsline.db.queries import changes, lookup
from newsline.db.queries.selection import Selection
from newsline.db.queries.stories import Story, list_stories
from newsline.db.queries.storylines import Storyline, storylines
from newsline.ingest.pipeline.progress import Progress, silently
from newsline.timeline.articles import Article
from newsline.timeline.changes import Change
from newsline.timeline.errors import NewslineError
from newsline.ui.exports import export_format

if TYPE_CHECKING:
    import pandas

    from newsline.ingest.pipeline.correcting import Corrector
    from newsline.ingest.pipeline.deliveries import IngestReport
    from newsline.ingest.readers import ReadOptions

__all__ = ["Archive", "Article", "NewslineError", "Selection", "ingest", "open_database"]

SHORT_VIEWS = Selection()


class Archive(Database):
    """An open database. Close it, or use it in a `with` block."""

    def stories(self) -> list[Story]:
        with self.reading() as connection:
            return list_stories(connection)

    def storylines(self, selection: Selection = SHORT_VIEWS) -> Iterator[Storyline]:
        with self.reading() as connection:
            yield from storylines(connection, selection)

    def dataframe(self, selection: Selection = SHORT_VIEWS) -> "pandas.DataFrame":
        """The columns of the csv export. Days stay `datetime.date`, which covers every year."""
        import pandas

        from newsline.ui.exports.table import TableRow, table_rows

        with self.reading() as connection:
            return pandas.DataFrame(list(table_rows(connection, selection)), columns=list(TableRow._fields))

    def export(
        self, format: str, out: IO[bytes], selection: Selection = SHORT_VIEWS, **options: object
    ) -> None:
        with self.reading() as connection:
            # An unknown story is refused before anything is written.
            if selection.story is not None:
                lookup.find_story(connection, selection.story)
            export_format(format).write(connection, selection, out, **options)

    def changes(
        self, since: int | date | None = None, story: str | None = None, limit: int | None = None
    ) -> list[Change]:
        """Of the last ingest, or of everything after a run or from a day on."""
        with self.reading() as connection:
            runs = changes.runs_asked_for(connection, since)
            return changes.list_changes(
                connection, runs, story and lookup.find_story(connection, story), limit
            )

    def corrector(self, author: str, progress: Progress = silently) -> "Corrector":
        from newsline.ingest.pipeline.correcting import Corrector

        return Corrector(self, author, progress)

    def remove(
        self, articles: Sequence[str] = (), stories: Sequence[str] = (), progress: Progress = silently
    ) -> int:
        from newsline.ingest.pipeline.removing import remove_articles

        return remove_articles(self, articles, stories, progress)

    def check(self) -> list[str]:
        """The faults found, if any."""
        from newsline.db.checking import find_faults

        with self.reading() as connection:
            return list(find_faults(connection))


def default_address() -> str:
    return os.environ.get("NEWSLINE_DB") or "newsline.db"


def open_database(address: str | Path | None = None, *, create: bool = False) -> Archive:
    """`address` is a file's path or an SQLAlchemy URL."""
    return Archive(default_address() if address is None else address, create=create)


def ingest(
    inputs: str | Path | Iterable[str | Path | Article],
    db: str | Path | None = None,
    *,
    story: str | None = None,
    options: "ReadOptions | None" = None,
    workers: int | None = 1,
    scheduler: str | None = None,
    progress: Progress = silently,
    dry_run: bool = False,
    reanalyse: bool = False,
) -> "IngestReport":
    """Read paths, or take articles as they are. The database is made only if there is something to store."""
    from newsline.ingest.pipeline.deliveries import Delivery, preview
    from newsline.ingest.pipeline.workers import Workers
    from newsline.ingest.readers import ReadOptions, read_paths

    if story is not None and not story.strip():
        raise NewslineError("The story's name is empty. Give one, or leave out --story.")
    try:
        existing: Archive | None = open_database(db)
    except NoDatabase:
        existing = None
    with existing or nullcontext():
        given = [inputs] if isinstance(inputs, str | Path) else inputs
        read = (
            [item] if isinstance(item, Article) else read_paths([item], options or ReadOptions())
            for item in given
        )
        delivery = Delivery.of((article for articles in read for article in articles), progress)
        if dry_run or not (delivery.articles or (reanalyse and existing)):
            return preview(delivery, existing)

    from newsline.ingest.pipeline.ingesting import ingest_delivery

    with open_database(db, create=True) as archive, Workers(workers, scheduler) as pool:
        name = story and story.strip()
        return ingest_delivery(
            archive, delivery, story=name, workers=pool, progress=progress, reanalyse=reanalyse
        )
