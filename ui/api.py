"""Newsline from Python. The command line is a thin layer over this, and docs/python.md describes it."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from datetime import date
from pathlib import Path
from typing import IO, TYPE_CHECKING

from newsline.db.database import Database, NoDatabase
from newsline.db.queries import changes, lookup
from newsline.db.queries.changes import ChangeReport
from newsline.db.queries.citations import Citation, cite_events
from newsline.db.queries.selection import Selection
from newsline.db.queries.stories import (
    ListedArticle,
    ListedEntity,
    Story,
    list_articles,
    list_entities,
    list_stories,
)
from newsline.db.queries.storylines import Entry, Storyline, across_stories, entry, storylines
from newsline.ingest.pipeline.progress import Progress, silently
from newsline.ingest.training.options import TrainOptions
from newsline.timeline.articles import Article
from newsline.timeline.errors import NewslineError
from newsline.ui.exports import export_format

if TYPE_CHECKING:
    import pandas

    from newsline.db.corrections import LogEntry
    from newsline.ingest.pipeline.correcting import Corrector
    from newsline.ingest.pipeline.deliveries import IngestReport
    from newsline.ingest.readers import ReadOptions
    from newsline.ingest.timeml.evaluation import Evaluation
    from newsline.ingest.timeml.reconciliation import ReconcileReport
    from newsline.ingest.training.course import TrainReport
    from newsline.ingest.verbs import VerbHabits, VerbPair

__all__ = [
    "Archive",
    "Article",
    "NewslineError",
    "Selection",
    "TrainOptions",
    "evaluate",
    "ingest",
    "open_database",
    "reconcile",
    "train",
    "verb_habits",
    "verb_pair",
]

SHORT_VIEWS = Selection()
Paths = str | Path | Iterable[str | Path]


class Archive(Database):
    """An open database. Close it, or use it in a `with` block."""

    def stories(self) -> list[Story]:
        with self.reading() as connection:
            return list_stories(connection)

    def storylines(self, selection: Selection = SHORT_VIEWS) -> Iterator[Storyline]:
        with self.reading() as connection:
            yield from storylines(connection, selection)

    def timeline(self, selection: Selection = SHORT_VIEWS) -> list[Entry]:
        """The chosen events of all stories as one list, to which the limit applies."""
        with self.reading() as connection:
            return across_stories(connection, selection)

    def evidence(self, event: str) -> tuple[Entry, list[Citation]]:
        with self.reading() as connection:
            found = entry(connection, event)
            return found, cite_events(connection, [found.id])[found.id]

    def articles(self, story: str | None = None) -> list[ListedArticle]:
        with self.reading() as connection:
            return list_articles(connection, story and lookup.find_story(connection, story))

    def entities(self, story: str) -> list[ListedEntity]:
        with self.reading() as connection:
            return list_entities(connection, lookup.find_story(connection, story))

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
    ) -> ChangeReport:
        """Of the last ingest, or of everything after a run or from a day on."""
        with self.reading() as connection:
            runs = changes.runs_asked_for(connection, since)
            story = story and lookup.find_story(connection, story)
            counts = changes.count_changes(connection, runs, story)
            return ChangeReport(runs, counts, changes.list_changes(connection, runs, story, limit))

    def corrections(self) -> "list[LogEntry]":
        from newsline.db.corrections import correction_log

        with self.reading() as connection:
            return correction_log(connection)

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

    def copy_to(self, target: "Archive", progress: Progress = silently) -> int:
        """Into an empty database. Returns the number of rows."""
        from newsline.db.copying import copy_database

        return copy_database(self, target, progress)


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
    models: str | Path | None = None,
) -> "IngestReport":
    """Read paths, or take articles as they are. The database is made only if there is something to store."""
    from newsline.ingest.pipeline.deliveries import Delivery, preview
    from newsline.ingest.pipeline.workers import Workers
    from newsline.ingest.readers import ReadOptions, read_paths
    from newsline.ingest.trained.folder import named_models

    if story is not None and not story.strip():
        raise NewslineError("The story's name is empty. Give one, or leave out --story.")
    chosen = None if models is None else named_models(models)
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
        if dry_run or not (delivery.articles or (existing and (reanalyse or chosen))):
            return preview(delivery, existing)

    from newsline.ingest.pipeline.ingesting import ingest_delivery
    from newsline.ingest.pipeline.switching import switch_models, with_models_noted

    with open_database(db, create=True) as archive, Workers(workers, scheduler) as pool:
        at_stake = switch_models(archive, chosen) if chosen else set()
        name = story and story.strip()
        report = ingest_delivery(
            archive, delivery, story=name, workers=pool, progress=progress, reanalyse=reanalyse
        )
        return with_models_noted(report, archive, at_stake)


def train(
    corpus: Paths,
    folder: str | Path,
    options: TrainOptions | None = None,
    *,
    partial: Paths = (),
    test: Paths = (),
    progress: Progress = silently,
) -> "TrainReport":
    """`corpus` is TimeML files, folders of them, or databases with corrections."""
    from newsline.ingest.training.course import train_models

    sources = _listed(corpus), _listed(partial), _listed(test)
    return train_models(*sources, Path(folder), options or TrainOptions(), progress)


def evaluate(gold: Paths, system: Paths, labels: str = "timeml") -> "Evaluation":
    """`labels` is the set that link types are folded into: timeml, intervals or starts."""
    from newsline.ingest.timeml.corpus import read_corpus
    from newsline.ingest.timeml.evaluation import evaluate_corpus
    from newsline.timeline.learning.labels import Labels

    if labels not in list(Labels):
        raise NewslineError(f"--labels is {labels!r}. Give one of {', '.join(Labels)}.")
    return evaluate_corpus(read_corpus(_listed(gold)), read_corpus(_listed(system)), Labels(labels))


def reconcile(labellings: Paths, weights: Sequence[float] | None = None) -> "ReconcileReport":
    """Writes nothing: each article of the report has its `timeml`."""
    from newsline.ingest.timeml.reconciliation import reconcile_paths

    return reconcile_paths(list(map(Path, _listed(labellings))), weights)


def verb_habits(verb: str) -> "VerbHabits":
    from newsline.ingest.verbs import habits_of

    return habits_of(verb)


def verb_pair(first: str, second: str) -> "VerbPair":
    from newsline.ingest.verbs import usual_order

    return usual_order(first, second)


def _listed(paths: Paths) -> list[str | Path]:
    return [paths] if isinstance(paths, str | Path) else list(paths)
