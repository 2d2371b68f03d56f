"""The lessons in the files and databases that a user names."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from newsline.db.addresses import MEANT_FOR_A_SERVER
from newsline.db.database import Database
from newsline.db.files import is_sqlite_file
from newsline.ingest.pipeline.progress import Progress
from newsline.ingest.readers import Rejection
from newsline.ingest.timeml.corpus import Labelling, letters_of, read_corpus
from newsline.ingest.timeml.pooling import by_article
from newsline.ingest.training.corrections import corrected_articles, corrected_lesson
from newsline.ingest.training.lessons import LONGEST_ARTICLE, Coverage, Lesson, labelled_lesson
from newsline.timeline.errors import NewslineError
from newsline.timeline.learning.closure import Closure
from newsline.timeline.learning.labels import Labels
from newsline.timeline.links import Link
from newsline.timeline.order.algebra import VAGUE

Paths = Sequence[str | Path]
Source = tuple[str, Callable[[], Lesson]]  # an article's letters, and how to make its lesson


@dataclass(slots=True)
class Gathered:
    taught: list[Lesson] = field(default_factory=list)
    held: list[Lesson] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def gather(corpus: Paths, partly: Paths, test: Paths, *, full: bool, progress: Progress) -> Gathered:
    """An article is one lesson: that of `test` if it is there, else that of `corpus`."""
    found = Gathered()
    whole = Coverage.FULL if full else Coverage.SPARSE
    held = dict(_sources(test, whole, found))
    if test and not held:
        return found
    taught: dict[str, Callable[[], Lesson]] = {}
    repeats = 0
    for letters, make in [*_sources(corpus, whole, found), *_sources(partly, Coverage.PARTIAL, found)]:
        if letters in held or letters in taught:
            repeats += 1
        else:
            taught[letters] = make
    if repeats and not taught:
        raise NewslineError(
            "Every article is also in --test, so none is left to learn from. Name others there."
        )
    if repeats:
        found.warnings.append(
            f"Articles left out of training, as --test or an earlier source has their text: {repeats:,}."
        )
    for lessons, makers in ((found.taught, taught), (found.held, held)):
        for make in makers.values():
            progress("Reading articles", len(found.taught) + len(found.held), len(taught) + len(held))
            lessons.append(make())
    return found


def _sources(paths: Paths, coverage: Coverage, found: Gathered) -> Iterator[Source]:
    databases = list(filter(_names_a_database, paths))
    corpus = read_corpus(path for path in paths if path not in databases)
    found.rejected += corpus.rejected
    usable: list[Labelling] = []
    for labelling in corpus.labellings:
        if fault := _fault(labelling):
            found.rejected.append(Rejection(str(labelling.path), fault))
        else:
            usable.append(labelling)
    found.warnings += [*corpus.warnings, *_contradictions(usable)]
    for labellings in by_article(usable):
        yield labellings[0].letters, partial(labelled_lesson, labellings, coverage)
    for address in databases:
        with Database(address) as database:
            corrected = corrected_articles(database)
            if not corrected:
                reason = "no correction in force dates an event, or orders two events of one article."
                found.rejected.append(Rejection(database.name, reason))
        for report, said in corrected:
            yield letters_of(report.article.text), partial(corrected_lesson, report, said)


def _names_a_database(path: str | Path) -> bool:
    return is_sqlite_file(Path(path)) or (isinstance(path, str) and bool(MEANT_FOR_A_SERVER.search(path)))


def _contradictions(labellings: Sequence[Labelling]) -> Iterator[str]:
    def refused(labelling: Labelling) -> list[Link]:
        links = (Link(*link.pair, Labels.TIMEML.fold(link.relation)) for link in labelling.document.links)
        return Closure(link for link in links if link.relation != VAGUE).refused

    if faulty := [(one.path, links[0]) for one in labellings if (links := refused(one))]:
        path, link = faulty[0]
        yield (
            f"Files whose links contradict one another: {len(faulty):,}. The first is {path}, at "
            f"{link.source} and {link.target}. `newsline reconcile` makes them consistent."
        )


def _fault(labelling: Labelling) -> str | None:
    document = labelling.document
    if len(document.text) > LONGEST_ARTICLE:
        return (
            f"its text is over {LONGEST_ARTICLE:,} characters, the limit for training. Split it into parts."
        )
    if not (document.events or document.times):
        return "it has no EVENT or TIMEX3 to learn from."
    return None
