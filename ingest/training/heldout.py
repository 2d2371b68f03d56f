"""Keeping lessons from training, and scoring models on them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from newsline.ingest.encoder.reading import Reading, read
from newsline.ingest.timeml.annotation import analyse_keeping, annotate_timeml
from newsline.ingest.timeml.document import parse_timeml
from newsline.ingest.timeml.evaluation import Measures, measure
from newsline.ingest.trained import Models
from newsline.ingest.training.lessons import Coverage, Lesson
from newsline.ingest.training.options import ENCODER, TrainOptions
from newsline.timeline.learning.awareness import Counts
from newsline.timeline.learning.inference import best_alone
from newsline.timeline.learning.labels import Labels
from newsline.timeline.learning.splits import folds_by_document, folds_by_instance
from newsline.timeline.links import Pair, Scores
from newsline.timeline.order.algebra import VAGUE

PARTS = 5  # of which one is held out, unless all are to be in turn


class Fold(NamedTuple):
    taught: list[Lesson]
    held: list[Lesson]


def folds(lessons: Sequence[Lesson], options: TrainOptions) -> list[Fold]:
    """Partly labelled lessons are held out only where there are not two others."""
    whole = [lesson for lesson in lessons if lesson.is_whole]
    parted = {lesson.document.name: lesson for lesson in (whole if len(whole) > 1 else lessons)}
    always = [lesson for lesson in lessons if lesson.document.name not in parted]
    documents = [lesson.document for lesson in parted.values()]
    if options.split == "document":
        split, units = folds_by_document, len(documents)
    else:
        split, units = folds_by_instance, sum(len(document.pairs()) for document in documents)
    if not options.folds or (options.folds == 1 and units < 2):
        return []
    sides = list(split(documents, options.folds if options.folds > 1 else min(PARTS, units), options.seed))
    return [
        Fold(
            [*(replace(parted[d.name], document=d) for d in taught), *always],
            [replace(parted[d.name], document=d) for d in held],
        )
        for taught, held in sides[: options.folds]
    ]


def score(lesson: Lesson, models: Models, options: TrainOptions) -> Measures:
    """Only what the method can change: tags and dates are the encoder's alone."""
    tunes = options.method == ENCODER
    reading = read(lesson.tags.text, graphs=models.graphs) if models.has_encoder else lesson.reading
    measures = {"order of labelled events": _order(lesson, reading, models)}
    if lesson.coverage is Coverage.CORRECTED:
        return measures | ({"corrected days": _days(lesson, reading, models)} if tunes else {})
    measures["type of labelled links"] = _types(lesson, reading, models, Labels(options.labels))
    # What a model adds cannot be judged where some of the labels are missing.
    if lesson.is_whole and options.split == "document":
        measures |= _annotated(lesson, reading, models, with_tags=tunes)
    return measures


def _order(lesson: Lesson, reading: Reading, models: Models) -> Counts:
    """Each pair alone, as the solver of a story is given it."""
    document = lesson.advised(Labels.STARTS, reading)
    wanted = {
        p: x
        for p, x in best_alone(document.targets(Labels.STARTS)).items()
        if lesson.document.is_of_events(p)
    }
    assert document.advice
    model, pairs = models.order, list(wanted)
    scores = model.start_shares(document, pairs) if model else document.advice(pairs)
    return _counts(_best(scores, wanted), wanted)


def _types(lesson: Lesson, reading: Reading, models: Models, labels: Labels) -> Counts:
    document = lesson.advised(labels, reading)
    wanted = best_alone(document.targets(labels))
    if model := models.links:
        return _counts({link.pair: link.relation for link in model.label(document, list(wanted))}, wanted)
    assert document.advice
    return _counts(_best(document.advice(list(wanted)), wanted), wanted)


def _best(scores: Scores, wanted: dict[Pair, str]) -> dict[Pair, str]:
    """Vague is an answer only in an article whose labels give it."""
    if VAGUE in wanted.values():
        return best_alone(scores)
    return best_alone({pair: shares | {VAGUE: 0.0} for pair, shares in scores.items()})


def _counts(found: dict[Pair, str], wanted: dict[Pair, str]) -> Counts:
    right = sum(label == wanted[pair] != VAGUE for pair, label in found.items())
    given, due = (sum(label != VAGUE for label in labels.values()) for labels in (found, wanted))
    return Counts(right, given, right, due)


def _days(lesson: Lesson, reading: Reading, models: Models) -> Counts:
    """A mention is right if its narrowest claim lies within the analyst's range."""
    analysis = analyse_keeping(lesson.article, lesson.tags, frozenset({"events"}), models, reading)
    wanted = {tag.span: lesson.days[tag.id] for tag in lesson.tags.events if tag.id in lesson.days}
    claimed = {
        m.span: m.claims[0].days
        for m in analysis.mentions
        if m.span in wanted and m.claims and m.claims[0].days.is_closed
    }
    right = sum(wanted[span].covers(days) for span, days in claimed.items())
    return Counts(right, len(claimed), right, len(wanted))


def _annotated(lesson: Lesson, reading: Reading, models: Models, *, with_tags: bool) -> Measures:
    def measured(*keep: str) -> Measures:
        written = annotate_timeml(lesson.article, lesson.tags, frozenset(keep), models, reading)
        return measure(parse_timeml(written), lesson.tags, Labels.INTERVALS)

    measures = {}
    if lesson.tags.links:
        measures["temporal awareness"] = measured("events", "times")["temporal awareness"]
    if with_tags and (lesson.tags.events or lesson.tags.times):
        from_text = measured()
        measures |= {name: from_text[name] for name in ("events", "times")}
    return measures
