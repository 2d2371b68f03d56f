"""Reports built from scores and date claims, so that ordering is tested without a model."""

from collections import defaultdict
from datetime import date

from newsline.timeline.analysis import (
    Analysis,
    Axis,
    ClaimKind,
    DateClaim,
    EventMention,
    PairScore,
    Report,
    Status,
)
from newsline.timeline.articles import Article
from newsline.timeline.days import DayRange, Precision
from newsline.timeline.events import Event
from newsline.timeline.spans import Span


def march(first, last=0):
    last = first if last == 0 else last
    return DayRange(*(day and date(2021, 3, day) for day in (first, last)))


def stated(first, last=0):
    return DateClaim(march(first, last), Precision.MONTH if last else Precision.DAY, ClaimKind.STATED, 0.97)


def context(day):
    return DateClaim(march(day), Precision.DAY, ClaimKind.CONTEXT, 0.8)


def by(day):
    return DateClaim(march(None, day), Precision.OPEN, ClaimKind.PUBLICATION, 0.98)


def report(name, claims, orders=(), *, published=20, planned=(), copy_of=None, one_sentence=True):
    """`claims` has a list for each event's word; `orders` holds (earlier, later, share[, field])."""
    words = list(claims)
    mentions = tuple(
        EventMention(
            *(Span(place, place + 1), 0 if one_sentence else place, word, True, "OCCURRENCE", Axis.MAIN),
            *(Status.PLANNED if word in planned else Status.HAPPENED, word, 1.0),
            claims=tuple(claims[word]),
        )
        for place, word in enumerate(words)
    )
    pairs = []
    for earlier, later, share, *field in orders:
        left, right = words.index(earlier), words.index(later)
        field = field[0] if field else "before" if left < right else "after"
        pairs.append(
            PairScore(min(left, right), max(left, right), 0, 0, 0, 1 - share)._replace(**{field: share})
        )
    article = Article("", name, published=date(2021, 3, published))
    return Report(name, article, Analysis("test", (), (), mentions, tuple(pairs), ()), copy_of)


def merged(reports):
    found = defaultdict(dict)
    for item in reports:
        for mention in item.analysis.mentions:
            found[mention.lemma][item.mention_id(mention)] = mention.status
    return [
        Event(word, tuple(sorted(seen)), word, min(seen.values()), len(seen)) for word, seen in found.items()
    ]
