"""An article's TimeML links: the encoder's sparse TLINKs, made consistent by the ILP."""

from collections.abc import Iterator
from datetime import date
from itertools import combinations

from newsline.ingest.encoder.labels import PAIR_HEADS, WORD_HEADS
from newsline.ingest.encoder.reading import Reading
from newsline.ingest.timeml.document import Link
from newsline.timeline.analysis import Analysis
from newsline.timeline.days import DayRange
from newsline.timeline.order.algebra import INTERVALS, VAGUE, label_pairs

LinkScores = dict[tuple[str, str], dict[str, float]]

CREATION_TIME = "t0"
# Annotators link few of the pairs that they could, so a link is worth making at well under even odds.
LEAST_SHARE = 0.12
MOST_NEIGHBOURS = 40  # a list with no full stops would otherwise pair everything with everything


def timeml_links(reading: Reading, analysis: Analysis, published: date | None = None) -> list[Link]:
    """Ids are `e` and `t` with the place of a mention or a time, from 1, and `t0` for the creation time.

    Relations have their TimeML names. With `published`, links also agree with where `t0` is on the calendar.
    """
    return consistent_links(link_scores(reading, analysis), analysis, published)


def link_scores(reading: Reading, analysis: Analysis) -> LinkScores:
    """Each event against the creation time, and events and times of the same or the next sentence."""
    events = [(reading.word_at(m.span.start), f"e{n}") for n, m in enumerate(analysis.mentions, 1)]
    times = [(reading.word_at(t.span.end - 1), f"t{n}") for n, t in enumerate(analysis.times, 1)]
    nodes = sorted(events + times, key=lambda node: node[0].index)
    words, names = [], []
    for place, (word, name) in enumerate(nodes):
        following = nodes[place + 1 : place + 1 + MOST_NEIGHBOURS]
        for other, other_name in following:
            if other is not word and other.sentence - word.sentence <= 1:
                words.append((word.index, other.index))
                names.append((name, other_name))
    scores = {
        pair: dict(zip(PAIR_HEADS["link"], shares, strict=True))
        for pair, shares in zip(names, reading.score_pairs(words)["link"].tolist(), strict=True)
    }
    for word, name in events:
        shares = reading.shares["creation"][word.index].tolist()
        scores[name, CREATION_TIME] = dict(zip(WORD_HEADS["creation"], shares, strict=True))
    # The link head was taught on real events only, so a doubtful trigger's links count for less.
    real = {name: 1 - reading.share("event", word, "O") for word, name in events}
    return {
        (one, other): {label: shares[label] * real.get(one, 1) * real.get(other, 1) for label in INTERVALS}
        | {VAGUE: LEAST_SHARE}
        for (one, other), shares in scores.items()
    }


def consistent_links(scores: LinkScores, analysis: Analysis, published: date | None) -> list[Link]:
    return as_links(label_pairs(scores, INTERVALS, known=_calendar_order(analysis, published), closed=False))


def as_links(labels: dict[tuple[str, str], str]) -> list[Link]:
    return [
        Link(source, target, "SIMULTANEOUS" if label == "equal" else label.upper())
        for (source, target), label in labels.items()
        if label != VAGUE
    ]


def _calendar_order(analysis: Analysis, published: date | None) -> Iterator[tuple[str, str, str]]:
    """Each time is tied to its range of days, and the ranges to one another."""
    times = [(f"t{n}", time.type, time.days) for n, time in enumerate(analysis.times, 1)]
    ranges = {}
    for name, kind, days in [(CREATION_TIME, "DATE", DayRange(published, published)), *times]:
        if days and days.is_closed and kind in ("DATE", "TIME"):
            ranges[days] = node = f"{days.first}/{days.last}"
            yield name, node, "equal" if kind == "DATE" else "is_included"
    for one, other in combinations(sorted(ranges, key=lambda days: (days.first, date.max - days.last)), 2):
        if one.last < other.first:
            yield ranges[one], ranges[other], "before"
        elif one.covers(other):
            yield ranges[one], ranges[other], "includes"
