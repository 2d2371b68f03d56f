"""Analysing each article alone. None is a copy, a revision or a repeat of another."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec

from newsline.db import articles as stored
from newsline.db.database import Database
from newsline.db.runs import RunKind, start_run
from newsline.db.writing.built import BuiltStory
from newsline.db.writing.stories import NewStory, replace_stories
from newsline.ingest.pipeline.jobs import StoryJob, build_story
from newsline.ingest.pipeline.progress import Progress
from newsline.ingest.pipeline.reading import CHARACTERS_A_WORD, blame
from newsline.ingest.pipeline.sharing import Shared
from newsline.ingest.pipeline.workers import Failure, Workers
from newsline.ingest.readers import Rejection, limits
from newsline.ingest.timeml.document import TimeMLDocument, parse_timeml
from newsline.ingest.trained import Models
from newsline.timeline.articles import Article, ArticleId, article_id
from newsline.timeline.errors import NewslineError

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class AnnotationJob:
    id: ArticleId
    article: Article
    kept: TimeMLDocument | None  # the file that the article came from, if some of its tags are to stand
    keep: frozenset[str]
    models: Shared[Models]


def annotation_jobs(
    articles: Sequence[Article], paths: Sequence[str], keep: frozenset[str], models: Shared[Models]
) -> list[AnnotationJob]:
    tagged: dict[str, list[TimeMLDocument]] = {}
    for document in _timeml_documents(paths) if keep else ():
        tagged.setdefault(document.text, []).append(document)
    jobs: dict[ArticleId, AnnotationJob] = {}
    for number, article in enumerate(articles):
        id = article_id(article)
        id = f"{id}-{number}" if id in jobs else id
        labellings = tagged.get(article.text)
        jobs[id] = AnnotationJob(id, article, labellings.pop(0) if labellings else None, keep, models)
    return list(jobs.values())


def as_timeml(
    jobs: Sequence[AnnotationJob], workers: Workers, progress: Progress
) -> Iterator[bytes | Rejection]:
    return _each(_timeml, jobs, workers, progress)


def as_stories(
    scratch: Database, jobs: Sequence[AnnotationJob], workers: Workers, progress: Progress
) -> list[Rejection]:
    """Fills an empty database through the stages and tables of an ingest. Returns the failures."""
    failures = []
    with scratch.writing() as connection:
        run = start_run(connection, RunKind.INGEST)
        for job, result in zip(jobs, _each(_story, jobs, workers, progress), strict=True):
            if isinstance(result, Rejection):
                failures.append(result)
                continue
            member, built = result
            stored.add_article(
                connection, member.id, member.article, identity=member.id, run=run, story_name=None
            )
            stored.add_analysis(connection, member.article, job.models.value.version, member.analysis)
            replace_stories(connection, run, (), [NewStory([member], (), member.id, built)])
    return failures


def _each(
    function: Callable[[AnnotationJob], Result],
    jobs: Sequence[AnnotationJob],
    workers: Workers,
    progress: Progress,
) -> Iterator[Result | Rejection]:
    workers.expect(len(jobs), sum(len(job.article.text) for job in jobs) // CHARACTERS_A_WORD)
    for done, (job, result) in enumerate(workers.map(function, jobs), 1):
        progress("Analysing articles", done, len(jobs))
        yield blame(job.article, result) if isinstance(result, Failure) else result


def _timeml(job: AnnotationJob) -> bytes:
    from newsline.ingest.timeml.annotation import annotate_timeml

    return annotate_timeml(job.article, job.kept, job.keep, job.models.value)


def _story(job: AnnotationJob) -> tuple[stored.Member, BuiltStory]:
    from newsline.ingest.timeml.annotation import analyse_keeping

    models = job.models.value
    analysis = msgspec.msgpack.encode(analyse_keeping(job.article, job.kept, job.keep, models))
    name = stored.analysis_id(stored.digest(job.article.text), job.article.published, models.version)
    member = stored.Member(job.id, job.article, None, name, analysis)
    return member, build_story(StoryJob([member]))


def _timeml_documents(paths: Sequence[str]) -> Iterator[TimeMLDocument]:
    for path in map(Path, paths):
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            # Whatever is no TimeML has been read, or rejected, by its own reader.
            with suppress(NewslineError, OSError):
                if file.is_file() and file.stat().st_size <= limits.WHOLE_FILE_BYTES:
                    yield parse_timeml(file.read_bytes())
