"""Scores for the order of an article's events, two at a time."""

from collections.abc import Iterator, Sequence

import numpy as np

from newsline.ingest.encoder.labels import PAIR_HEADS
from newsline.ingest.encoder.reading import Reading
from newsline.ingest.extraction.signals import stated_orders
from newsline.timeline.analysis import Axis, EventMention, PairScore, Status
from newsline.timeline.words import Word

FAR_REACH = 20  # later events that each is scored against beyond the next sentence
FAR_KEPT = 2
FAR_CONFIDENCE = 0.85
NEAR_REACH = 30  # bounds the work on a text with no sentence breaks to speak of
MAYBE_MAIN = 0.3
INTERVAL_CONFIDENCE = 0.6
STATED_SHARE = 0.9  # of the score that a signal such as "after" takes over from the encoder
INCLUSIONS = [PAIR_HEADS["interval"].index(label) for label in ("includes", "is_included")]


def _candidates(
    reading: Reading, triggers: Sequence[Word], mentions: Sequence[EventMention]
) -> Iterator[tuple[int, int]]:
    on_main = [
        mention.axis is Axis.MAIN or reading.share("axis", word, "main") > MAYBE_MAIN
        for word, mention in zip(triggers, mentions, strict=True)
    ]
    told = [m.status is Status.HAPPENED and m.event_class != "REPORTING" and m.depth <= 1 for m in mentions]
    for left, first in enumerate(mentions):
        far = 0
        for right in range(left + 1, min(len(mentions), left + 4 * FAR_REACH)):
            second = mentions[right]
            if second.sentence - first.sentence > 1:
                if not told[left] or far == FAR_REACH:
                    break
                if told[right]:
                    far += 1
                    yield left, right
            elif right - left <= NEAR_REACH and triggers[left] is not triggers[right]:
                tied = first.governor == right or second.governor == left
                both_planned = first.status is second.status is Status.PLANNED
                if (
                    (on_main[left] and on_main[right])
                    or both_planned
                    or (tied and _is_plan_of(first, second))
                ):
                    yield left, right


def _is_plan_of(one: EventMention, other: EventMention) -> bool:
    return {one.status, other.status} == {Status.HAPPENED, Status.PLANNED}


def score_pairs(
    reading: Reading, triggers: Sequence[Word], mentions: Sequence[EventMention]
) -> tuple[PairScore, ...]:
    signals = stated_orders(triggers, mentions)
    real = {n for n, mention in enumerate(mentions) if mention.status in (Status.HAPPENED, Status.PLANNED)}
    candidates = sorted({*_candidates(reading, triggers, mentions), *filter(real.issuperset, signals)})
    scores = reading.score_pairs(
        [(triggers[left].index, triggers[right].index) for left, right in candidates]
    )
    inclusion = scores["interval"][:, INCLUSIONS]
    columns = (scores["start"], scores["cause"], inclusion.max(1, initial=0), inclusion.argmax(1))
    near: list[PairScore] = []
    far: dict[int, list[PairScore]] = {}
    for (left, right), shares, causes, included, kind in zip(
        candidates, *map(np.ndarray.tolist, columns), strict=True
    ):
        first, second = mentions[left], mentions[right]
        signal, left_first = signals.get((left, right), (None, None))
        if signal is None and _is_plan_of(first, second):
            left_first = first.status is Status.HAPPENED
        if left_first is not None:
            shares = [share * (1 - STATED_SHARE) for share in shares]
            shares[0 if left_first else 1] += STATED_SHARE
        interval = PAIR_HEADS["interval"][INCLUSIONS[kind]] if included > INTERVAL_CONFIDENCE else None
        before, after, equal, vague = shares
        pair = PairScore(left, right, before, after, equal, vague, interval)
        if signal or second.sentence - first.sentence <= 1:
            near.append(
                pair._replace(causes=causes[1], caused_by=causes[2], signal=signal.span if signal else None)
            )
        elif max(before, after) >= FAR_CONFIDENCE:
            far.setdefault(left, []).append(pair)
    surest = (
        sorted(group, key=lambda pair: -max(pair.before, pair.after))[:FAR_KEPT] for group in far.values()
    )
    return tuple(sorted([*near, *(pair for group in surest for pair in group)], key=lambda pair: pair[:2]))
