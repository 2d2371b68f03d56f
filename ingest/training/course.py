"""From a team's labels to a folder of models, with their scores beside the shipped ones'."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple

from newsline.ingest.pipeline.progress import Progress
from newsline.ingest.readers import Rejection
from newsline.ingest.timeml.evaluation import Measures, summed
from newsline.ingest.trained import SHIPPED, Models
from newsline.ingest.trained.folder import check_destination, write_models
from newsline.ingest.training.gathering import Paths, gather
from newsline.ingest.training.heldout import folds, score
from newsline.ingest.training.learners import train_learners, without_vague
from newsline.ingest.training.lessons import Coverage, Lesson
from newsline.ingest.training.options import ENCODER, TrainOptions
from newsline.timeline.errors import NewslineError
from newsline.timeline.learning.awareness import Counts


class Comparison(NamedTuple):
    shipped: Counts
    trained: Counts


@dataclass(slots=True)
class TrainReport:
    models: str | None = None  # their id; None if there was nothing to learn from
    articles: int = 0
    pairs: int = 0
    held_out: int = 0  # articles that were scored
    scores: dict[str, Comparison] = field(default_factory=dict)
    rejected: list[Rejection] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def train_models(
    corpus: Paths, partly: Paths, test: Paths, folder: Path, options: TrainOptions, progress: Progress
) -> TrainReport:
    """Scores are of models that never saw the held-out labels. Those written learn from all but `test`."""
    if test and (options.folds > 1 or options.split != "document"):
        raise NewslineError("--folds and --split do not apply with --test. Leave them out.")
    check_destination(folder)
    gathered = gather(corpus, partly, test, full=options.full, progress=progress)
    report = TrainReport(rejected=gathered.rejected, warnings=gathered.warnings)
    lessons, held = gathered.taught, gathered.held
    if not lessons:
        return report
    given = _pairs(lessons)
    if options.method != ENCODER and all(lesson.coverage is not Coverage.FULL for lesson in lessons):
        lessons, held = (list(map(without_vague, side)) for side in (lessons, held))
    report.articles, report.pairs = len(lessons), _pairs(lessons)
    if vague := given - report.pairs:
        report.warnings.append(f"Vague pairs taken as unlinked: {vague:,}. With --full they are learnt.")
    trials = [] if held else folds(lessons, options)
    models = _fit(lessons, options, progress)
    report.models = models.id
    record = {"options": asdict(options), "articles": report.articles, "pairs": report.pairs}
    # Written before the trials, which take as long again, so that an interruption costs only the scores.
    write_models(models, folder, record)
    if held:
        _compare(report, [(models, held)], options, progress)
    elif trials:
        try:
            _compare(report, ((_fit(f.taught, options, progress), f.held) for f in trials), options, progress)
        except NewslineError as error:
            report.warnings.append(f"No scores, as too little is left once some is held out. {error}")
    elif options.folds:
        report.warnings.append("No scores, as one article cannot be split. Name others with --test.")
    return report


def _pairs(lessons: Sequence[Lesson]) -> int:
    return sum(len(lesson.document.pairs()) for lesson in lessons)


def _fit(lessons: Sequence[Lesson], options: TrainOptions, progress: Progress) -> Models:
    if options.method != ENCODER:
        return train_learners(lessons, options, progress)
    from newsline.ingest.training.encoder.tuning import fine_tune

    return fine_tune(lessons, options, progress)


def _compare(
    report: TrainReport,
    trials: Iterable[tuple[Models, list[Lesson]]],
    options: TrainOptions,
    progress: Progress,
) -> None:
    shipped: list[Measures] = []
    trained: list[Measures] = []
    scored = set()
    for models, held in trials:
        for done, lesson in enumerate(held):
            progress("Scoring held-out articles", done, len(held))
            shipped.append(score(lesson, SHIPPED, options))
            trained.append(score(lesson, models, options))
            scored.add(lesson.document.name)
    before, after = summed(shipped), summed(trained)
    report.held_out = len(scored)
    report.scores = {name: Comparison(before[name], after[name]) for name in before if before[name].wanted}
    if not report.scores:
        report.warnings.append("No scores, as the held-out articles have no labels to score.")
