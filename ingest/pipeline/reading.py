"""Analysing and profiling articles, and committing them as they come so that no work is done twice."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from newsline.db import articles as stored
from newsline.db.database import Database
from newsline.ingest.pipeline.jobs import ArticleJob, PackedReading, read_article
from newsline.ingest.pipeline.progress import Progress
from newsline.ingest.pipeline.switching import models_of
from newsline.ingest.pipeline.workers import Failure, Workers
from newsline.ingest.readers.values import Rejection
from newsline.ingest.trained import Models
from newsline.timeline.articles import Article, ArticleId

COMMIT_SECONDS = 1.0  # the most work that a crash can lose
CHARACTERS_A_WORD = 6


def read_articles(
    database: Database,
    jobs: Sequence[ArticleJob],
    workers: Workers,
    progress: Progress,
    admit: Callable[[Connection, ArticleJob], None] | None = None,
) -> dict[ArticleId, Rejection]:
    """`admit` stores the article, in the transaction that stores its analysis. Returns the failures."""
    if not jobs:
        return {}
    with database.reading() as connection:
        models = models_of(connection)
        names = {job.id: _analysis_id(job, models) for job in jobs}
        analysed = stored.known_analyses(connection, names.values())
    shared = workers.share(models) if models.id else None
    planned = []
    for job in jobs:
        planned.append(
            replace(job, analyse=names[job.id] not in analysed, models=shared, version=models.version)
        )
        analysed.add(names[job.id])
    workers.expect(
        len(jobs), sum(len(job.article.text) for job in planned if job.analyse) // CHARACTERS_A_WORD
    )

    failures: dict[ArticleId, Rejection] = {}
    unreadable: dict[str, Failure] = {}
    ready: list[tuple[ArticleJob, PackedReading]] = []
    committed = time.monotonic()
    progress("Analysing articles", 0, len(jobs))
    for done, (job, result) in enumerate(workers.map(read_article, planned), 1):
        if isinstance(result, Failure) and job.analyse:
            unreadable[names[job.id]] = result
        result = unreadable.get(names[job.id], result)
        if isinstance(result, Failure):
            failures[job.id] = blame(job.article, result)
        else:
            ready.append((job, result))
        if done == len(jobs) or time.monotonic() - committed > COMMIT_SECONDS:
            with database.writing() as connection:
                for finished, reading in ready:
                    if admit:
                        admit(connection, finished)
                    _store(connection, finished, reading, models)
            ready, committed = [], time.monotonic()
        progress("Analysing articles", done, len(jobs))
    return failures


def blame(article: Article, failure: Failure) -> Rejection:
    place = f"article {article.external_id}" + (f' ("{article.title}")' if article.title else "")
    return Rejection(place, f"it could not be analysed ({failure.reason}), and was left out.")


def _analysis_id(job: ArticleJob, models: Models) -> str:
    return stored.analysis_id(stored.digest(job.article.text), job.article.published, models.version)


def _store(connection: Connection, job: ArticleJob, reading: PackedReading, models: Models) -> None:
    if reading.analysis is not None:
        stored.add_analysis(connection, job.article, models.version, reading.analysis)
    stored.set_profile(connection, job.id, job.article.published, reading.profile)
