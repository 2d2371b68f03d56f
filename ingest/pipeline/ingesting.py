"""From a delivery to up-to-date stories."""

from sqlalchemy import Connection

from newsline.db import articles as stored
from newsline.db.counters import INPUTS, advance_counter, age
from newsline.db.database import Database
from newsline.db.queries.anchors import articles_titled
from newsline.db.runs import RunKind, finish_run, start_run
from newsline.db.writing.stories import story_fingerprints
from newsline.ingest.pipeline.deliveries import Delivery, IngestReport
from newsline.ingest.pipeline.jobs import ArticleJob
from newsline.ingest.pipeline.progress import Progress, silently
from newsline.ingest.pipeline.reading import read_articles
from newsline.ingest.pipeline.settling import Settler
from newsline.ingest.pipeline.versions import are_versions, identity, is_outdated
from newsline.ingest.pipeline.workers import Workers
from newsline.timeline.articles import ArticleId


def ingest_delivery(
    database: Database,
    delivery: Delivery,
    *,
    story: str | None = None,
    workers: Workers | None = None,
    progress: Progress = silently,
    reanalyse: bool = False,
) -> IngestReport:
    """Store the new articles, then rebuild every story that differs from what it should now be."""
    workers = workers or Workers()
    with database.writing() as connection:
        run = start_run(connection, RunKind.INGEST)
        if stored.redeliver(connection, [*delivery.articles, *articles_titled(connection, story)], story):
            advance_counter(connection, INPUTS)
    is_revision: dict[ArticleId, bool] = {}

    def admit(connection: Connection, job: ArticleJob) -> None:
        # Another ingest may have stored it since this one began.
        if stored.known_articles(connection, [job.id]):
            stored.redeliver(connection, [job.id], story)
        else:
            is_revision[job.id] = _add(connection, job, run, story)
        advance_counter(connection, INPUTS)

    jobs = [ArticleJob(id, article) for id, article in delivery.unknown_to(database).items()]
    failures = read_articles(database, jobs, workers, progress, admit)
    settler = Settler(database, run, workers, progress, reanalyse)
    settler.settle()
    with database.writing() as connection:
        finish_run(connection, run)
        kept = stored.known_articles(connection, is_revision)
        return IngestReport(
            added={id: delivery.articles[id] for id in is_revision if id in kept},
            known=len(delivery.articles) + delivery.repeats - len(is_revision) - len(failures),
            rejected=[*delivery.rejected, *failures.values(), *settler.failures],
            revised=sum(is_revision[id] for id in kept),
            copies=stored.copies_among(connection, kept),
            stories=tuple(sorted(story_fingerprints(connection, settler.rebuilt), key=age)),
            run=run,
        )


def _add(connection: Connection, job: ArticleJob, run: int, story: str | None) -> bool:
    """Says whether it is another version of a stored article."""
    new = job.article
    namesakes = stored.current_versions(connection, identity(new))
    stored.add_article(connection, job.id, new, identity=identity(new), run=run, story_name=story)
    for id, other in namesakes.items():
        if are_versions(other, new):
            earlier, current = (job.id, id) if is_outdated(other, new) else (id, job.id)
            stored.replace_article(connection, earlier, current)
            return True
    return False
