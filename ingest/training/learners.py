"""Training the papers' learners on lessons: one for the order in storylines, and one for TLINKs."""

from collections.abc import Sequence
from dataclasses import replace

from newsline.ingest.pipeline.progress import Progress
from newsline.ingest.trained import LINKS, ORDER, Models
from newsline.ingest.training.lessons import Coverage, Lesson
from newsline.ingest.training.options import TrainOptions
from newsline.timeline.errors import NewslineError
from newsline.timeline.learning.documents import Document
from newsline.timeline.learning.examples import LEAST_USES
from newsline.timeline.learning.inference import best_alone
from newsline.timeline.learning.labels import Labels
from newsline.timeline.learning.methods import METHODS, train
from newsline.timeline.learning.settings import Settings
from newsline.timeline.links import Link
from newsline.timeline.order.algebra import VAGUE
from newsline.timeline.prior import Estimate

DENSE_SHARE = 0.25  # of near pairs. TimeBank links about a tenth, and TCR over half


def train_learners(lessons: Sequence[Lesson], options: TrainOptions, progress: Progress) -> Models:
    """Each is trained only if there are labels for it."""
    settings = Settings(
        Labels(options.labels),
        seed=options.seed,
        advised=not options.from_scratch,
        prior=Estimate(options.prior) if options.prior else None,
        prior_weight=options.prior_weight,
        choose_pairs=False,
    )
    settings = replace(settings, epochs=options.epochs or settings.epochs)
    linked = [lesson for lesson in lessons if lesson.document.links]
    in_timeml = [lesson for lesson in linked if lesson.coverage is not Coverage.CORRECTED]
    tasks = {}
    if (
        sum(sum(map(lesson.document.is_of_events, lesson.document.pairs())) for lesson in linked)
        >= LEAST_USES
    ):
        tasks[ORDER] = linked, replace(settings, labels=Labels.STARTS)
    if sum(len(lesson.document.pairs()) for lesson in in_timeml) >= LEAST_USES:
        choose_pairs = options.choose_pairs or _are_dense(in_timeml)
        tasks[LINKS] = in_timeml, replace(settings, choose_pairs=choose_pairs)
    if not tasks:
        raise NewslineError(
            f"--method {options.method} needs at least {LEAST_USES} labelled pairs, each within one article. "
            "--method encoder also learns from tags and from corrected dates."
        )
    method = METHODS[options.method]
    if method.bootstraps and len({lesson.is_whole for lesson in linked}) < 2:
        raise NewslineError(
            "--method bootstrap needs links in fully labelled articles (CORPUS) and in partly labelled ones "
            "(--partial, or a database)."
        )
    files: dict[str, bytes] = {}
    for name, (taught, own) in tasks.items():
        progress("Training", len(files), len(tasks))
        documents = [_to_learn(lesson, own.labels, fills_in=method.bootstraps) for lesson in taught]
        # Corrections may be the only partial labels, and they hold no TLINKs to fill in.
        bootstraps = method.bootstraps and (taught is linked or not all(d.complete for d in documents))
        files[name] = train(documents, method._replace(bootstraps=bootstraps), own).to_bytes()
    return Models.of(files)


def without_vague(lesson: Lesson) -> Lesson:
    """Taught a stray vague link, a learner would link every near pair and be sure of every order."""
    document = lesson.document
    best = best_alone(document.targets(Labels.TIMEML))
    links = [x for x in document.standard_links(Labels.TIMEML) if VAGUE not in (x.relation, best.get(x.pair))]
    return replace(lesson, document=replace(document, links=links))


def _are_dense(lessons: Sequence[Lesson]) -> bool:
    """The shipped models link as few pairs as TimeBank does, and choose those better than a learner can."""
    documents = [lesson.document for lesson in lessons]
    linked = sum(sum(map(document.is_near, document.pairs())) for document in documents)
    near = sum(len(document.candidates()) for document in documents)
    return all(lesson.is_whole for lesson in lessons) and linked >= DENSE_SHARE * near


def _to_learn(lesson: Lesson, labels: Labels, *, fills_in: bool) -> Document:
    """Corrections are all mistakes of the encoder, so alone they would teach that it is always wrong.

    So the near pairs that no analyst touched keep the encoder's scores, unless the method fills them in.
    """
    document = replace(lesson.advised(labels), complete=lesson.is_whole)
    if lesson.coverage is not Coverage.CORRECTED or fills_in:
        return document
    assert document.advice
    corrected = set(document.pairs())
    others = [
        pair for pair in document.candidates() if lesson.document.is_of_events(pair) and pair not in corrected
    ]
    kept = [
        Link(*pair, label, shares[label])
        for pair, shares in document.advice(others).items()
        for label in labels.algebra
    ]
    return replace(document, links=[*document.links, *kept])
