"""How much an event matters to its story, and how good a row it makes: a weighted sum of signs."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from math import log1p
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from newsline.timeline.analysis import Role, Status
from newsline.timeline.events import EventId
from newsline.timeline.merging import PRONOUN
from newsline.timeline.storyline.coverage import Told
from newsline.timeline.storyline.openings import Agenda
from newsline.timeline.storyline.worth import SAYING, has_usable_date

WEIGHTS = Path(__file__).parent.parent / "models" / "rows.json"
_BE = re.compile(r"\b(?:is|are|was|were|be|been)\b")
_GOES_ON = re.compile(r" (?!(?:on|in|at|after|and|but|when|as|last|this|\w+day)\b)\w")
_UNSPECIFIC = re.compile(r"(?:The|His|Her|Its|Their|Some|Many|All|One|Another|Others?) [a-z]")


class Signs(NamedTuple):
    """Counts enter as logarithms: each further source adds less. The defaults are the weights to expect."""

    sources: float = 0.3
    narrating: float = 0.7
    leads: float = 0.7
    headlines: float = 0.8
    dating: float = 0.6
    looking_back: float = 0.2
    centrality: float = 1.5
    newsiness: float = 1.5
    confidence: float = 0.5
    patient: float = 0.2
    figure: float = 0.2
    undone: float = -1.0
    unreal: float = -2.0
    noun: float = -1.5
    saying: float = -1.0
    participle: float = -1.0
    ongoing: float = -0.5
    depth: float = -0.4
    late_in_article: float = -0.1
    quoted: float = -0.5
    nameless: float = -0.5
    unspecific: float = -0.2
    guessed_name: float = -0.3
    spliced: float = -0.3
    clipped: float = -0.3
    terse: float = -0.4
    wordy: float = -0.05
    vague_date: float = -1.0
    long_ago: float = -0.3


@dataclass(frozen=True, slots=True)
class RowWeights:
    base: float
    signs: dict[str, float]
    vector: list[float]  # over the best mention's vector: an arrest is news more often than a smile

    def scores(self, inputs: NDArray[np.float64]) -> NDArray[np.float64]:
        weights = [*(self.signs[name] for name in Signs._fields), *self.vector]
        return np.asarray(inputs @ weights + self.base)


def saliences_of(
    told: Sequence[Told], agenda: Agenda, day_scores: Mapping[date, float]
) -> dict[EventId, float]:
    weights = shipped_weights()
    scores = weights.scores(row_inputs(told, agenda, len(weights.vector)))
    days = [
        day_scores.get(day, 0.0) * (2 if each.event.days.day else 1) if (day := each.day) else 0.0
        for each in told
    ]
    totals = (scores + days).tolist()
    return {each.event.id: round(total, 3) for each, total in zip(told, totals, strict=True)}


def row_inputs(told: Sequence[Told], agenda: Agenda, vector_size: int) -> NDArray[np.float64]:
    signs = np.array([_signs(each, agenda) for each in told], np.float64).reshape(
        len(told), len(Signs._fields)
    )
    packed = b"".join(each.mention.vector.ljust(vector_size, b"\0") for each in told)
    return np.hstack([signs, np.frombuffer(packed, np.int8).reshape(len(told), vector_size) / 127])


@cache
def shipped_weights() -> RowWeights:
    return RowWeights(**json.loads(WEIGHTS.read_text(encoding="utf-8")))


def _signs(told: Told, agenda: Agenda) -> Signs:
    event, mention, text = told.event, told.mention, told.report.article.text
    roles = [argument.role for argument in mention.arguments]
    is_ing, is_dated = mention.span.of(text).endswith("ing"), has_usable_date(told)
    has_be = is_ing and bool(_BE.search(event.label))
    span = told.report.analysis.sentences[mention.sentence]
    sentence, before = span.of(text), text[span.start : mention.span.start]
    return Signs(
        sources=log1p(told.sources),
        narrating=log1p(told.narrating),
        leads=log1p(told.leads),
        headlines=log1p(told.headlines),
        dating=log1p(told.dating),
        looking_back=log1p(told.looking_back),
        centrality=agenda.centrality(told.keywords),
        newsiness=agenda.newsiness(told.keywords, told.day),
        confidence=mention.confidence,
        patient=Role.PATIENT in roles,
        figure=Role.FIGURE in roles,
        undone=event.status in (Status.PLANNED, Status.NEGATED),
        unreal=event.status in (Status.POSSIBLE, Status.BACKGROUND),
        noun=not mention.is_verb,
        saying=mention.lemma in SAYING,
        participle=is_ing and not has_be,
        ongoing=has_be,
        depth=min(mention.depth, 3),
        late_in_article=log1p(mention.sentence),
        quoted=before.count("“") > before.count("”") or before.count('"') % 2,
        nameless=not event.entities,
        unspecific=bool(_UNSPECIFIC.match(event.label)),
        guessed_name=any(PRONOUN.fullmatch(argument.head.of(text)) for argument in mention.arguments),
        spliced=event.label[1:] not in sentence,
        clipped=bool(_GOES_ON.match(sentence.rpartition(event.label[-12:])[2])),
        terse=max(5 - len(told.keywords), 0),
        wordy=max(len(told.keywords) - 10, 0),
        vague_date=not is_dated,
        long_ago=is_dated and told.day is None,
    )
