"""An article's TimeML links: the sparse TLINKs of the encoder and a learner, made consistent by the ILP."""

from datetime import date
from functools import cache
from pathlib import Path

from newsline.ingest.encoder.labels import PAIR_HEADS, WORD_HEADS
from newsline.ingest.encoder.reading import Reading
from newsline.ingest.features.documents import CREATION_TIME, from_analysis
from newsline.ingest.trained.advice import places, with_advice
from newsline.timeline.analysis import Analysis
from newsline.timeline.days import DayRange
from newsline.timeline.learning.calendar import calendar_links
from newsline.timeline.learning.documents import Kind
from newsline.timeline.learning.labels import timeml_type
from newsline.timeline.learning.model import Model
from newsline.timeline.links import Link, Pair, Scores
from newsline.timeline.order.algebra import INTERVALS, VAGUE, label_pairs

# Annotators link few of the pairs that they could, so a link is worth making at well under even odds.
LEAST_SHARE = 0.16
# The encoder knows which links annotators state. This model also knows those that follow from theirs.
CLOSED_MODEL = Path(__file__).parent / "models" / "links.npz"
CLOSED_WEIGHT = 0.3


def timeml_links(
    reading: Reading, analysis: Analysis, published: date | None = None, learner: Model | None = None
) -> list[Link]:
    """Ids are `e` and `t` with the place of a mention or a time, from 1, and `t0` for the creation time.

    Relations have their TimeML names. With `published`, links also agree with where `t0` is on the calendar.
    """
    if learner:
        return _learnt_links(reading, analysis, published, learner)
    return consistent_links(link_scores(reading, analysis, published), analysis, published)


def link_scores(reading: Reading, analysis: Analysis, published: date | None) -> Scores:
    """Each event against the creation time, and events and times of the same or the next sentence."""
    document, words = from_analysis("", analysis, reading, published), _places(reading, analysis)
    told = [
        (one, other) if words[one] < words[other] else (other, one)
        for one, other in document.candidates()
        if other != CREATION_TIME and words[one] != words[other]
    ]
    heads = reading.score_pairs([(words[one], words[other]) for one, other in told])["link"].tolist()
    scores: Scores = {
        pair: dict(zip(PAIR_HEADS["link"], shares, strict=True))
        for pair, shares in zip(told, heads, strict=True)
    }
    events = [name for name, node in document.nodes.items() if node.kind is Kind.EVENT]
    for name in events:
        shares = reading.shares["creation"][words[name]].tolist()
        scores[name, CREATION_TIME] = dict(zip(WORD_HEADS["creation"], shares, strict=True))
    # Both were taught on real events only, so a doubtful trigger's links count for less.
    real = {name: 1 - reading.share("event", reading.words[words[name]], "O") for name in events}
    closed = _closed_model().shares(document, list(scores))

    def mixed(pair: Pair, label: str) -> float:
        share = (1 - CLOSED_WEIGHT) * scores[pair][label] + CLOSED_WEIGHT * closed[pair][label]
        return share * real.get(pair[0], 1) * real.get(pair[1], 1)

    return {
        pair: {label: mixed(pair, label) for label in INTERVALS} | {VAGUE: LEAST_SHARE} for pair in scores
    }


@cache
def _closed_model() -> Model:
    return Model.from_bytes(CLOSED_MODEL.read_bytes())


def consistent_links(scores: Scores, analysis: Analysis, published: date | None) -> list[Link]:
    times = [(f"t{n}", time.type, time.days) for n, time in enumerate(analysis.times, 1)]
    calendar = calendar_links([(CREATION_TIME, "DATE", DayRange(published, published)), *times])
    known = [(*link.pair, link.relation) for link in calendar]
    return as_links(label_pairs(scores, INTERVALS, known=known, closed=False))


def as_links(labels: dict[Pair, str]) -> list[Link]:
    return [Link(*pair, timeml_type(label)) for pair, label in labels.items() if label != VAGUE]


def _learnt_links(reading: Reading, analysis: Analysis, published: date | None, learner: Model) -> list[Link]:
    """A learner that was not taught which pairs to link labels those that the encoder would link."""
    document = from_analysis("", analysis, reading, published)
    document = with_advice(document, reading, _places(reading, analysis), learner.settings.labels)
    if learner.linking is not None or VAGUE in learner.weights.labels:
        pairs = learner.choose_pairs(document)
    else:
        pairs = [link.pair for link in timeml_links(reading, analysis, published)]
    return as_links({link.pair: link.relation for link in learner.label(document, pairs)})


def _places(reading: Reading, analysis: Analysis) -> dict[str, int]:
    events = {f"e{n}": mention.span for n, mention in enumerate(analysis.mentions, 1)}
    return places(reading, events, {f"t{n}": time.span for n, time in enumerate(analysis.times, 1)})
