"""What the articles say of the order of events."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from newsline.timeline.analysis import PairScore, Status
from newsline.timeline.articles import ArticleId
from newsline.timeline.events import Order
from newsline.timeline.order.habits import habitual_orders
from newsline.timeline.order.settings import Settings, weight_of
from newsline.timeline.order.story import Story, Witness, axis
from newsline.timeline.prior import verb_order

TEXT, CAUSE, PRIOR = "text", "cause", "prior"
# A tie to a plan gives way before anything on the main axis does.
TIE_WEIGHT = 0.1
# Between sentences the encoder picks an order even where the text gives none, so its shares run high.
GUESS_WEIGHT = 0.5

Edge = tuple[int, int, Order]  # an equal pair has its lower point first


class Vote(NamedTuple):
    weight: float
    kind: str
    source: Witness
    target: Witness
    pair: PairScore | None = None
    is_explicit: bool = False  # by a word such as "after", by a cause, or within one sentence


# The votes for one edge. A source and its copies have one vote of each kind.
Tally = dict[tuple[ArticleId | None, str], Vote]

_WEIGHT, _IS_EXPLICIT = attrgetter("weight"), attrgetter("is_explicit")


def edge(source: int, target: int, relation: Order) -> Edge:
    return (
        (target, source, relation)
        if relation is Order.EQUAL and target < source
        else (source, target, relation)
    )


def count_votes(story: Story, settings: Settings) -> dict[Edge, Tally]:
    tallies: dict[Edge, Tally] = defaultdict(dict)
    axes = [axis(event.status) for event in story.events]
    for report, witnesses in story.reports:
        origin = report.origin
        # The plan for something that later happened is no witness to what came after it.
        is_current = [found and axis(found.mention.status) is axes[found.point] for found in witnesses]
        for first, second, relation, kind, share, pair in _proposals(
            report.analysis.pairs, witnesses, settings
        ):
            source, target = witnesses[first], witnesses[second]
            if source is None or target is None or source.point == target.point or not is_current[first]:
                continue
            is_close = (
                kind == CAUSE or bool(pair.signal) or source.mention.sentence == target.mention.sentence
            )
            is_explicit = is_close and share >= settings.least_explicit_share
            weight = weight_of(share) * (1 if is_close else GUESS_WEIGHT)
            if axes[source.point] is not axes[target.point] or not is_current[second]:
                if relation is Order.EQUAL:
                    continue
                weight *= TIE_WEIGHT
            if relation is Order.EQUAL and target.point < source.point:
                source, target = target, source
            tally, voter = tallies[source.point, target.point, relation], (origin, kind)
            if voter not in tally or (tally[voter].is_explicit, tally[voter].weight) < (is_explicit, weight):
                tally[voter] = Vote(weight, kind, source, target, pair, is_explicit)
    if settings.prior_across_articles:
        for source, target, share in habitual_orders(story):
            vote = Vote(settings.prior_across_articles * weight_of(share), PRIOR, source, target)
            tallies[source.point, target.point, Order.BEFORE][None, PRIOR] = vote
    return dict(tallies)


def total(tally: Tally) -> float:
    return float(sum(map(_WEIGHT, tally.values())))


def is_explicit_in(tally: Tally) -> bool:
    return any(map(_IS_EXPLICIT, tally.values()))


def ties_set_aside(story: Story, tallies: dict[Edge, Tally]) -> list[Edge]:
    """What is off the axis keeps its ties to earlier events or to later ones, whichever weigh more.

    So no chain leaves the main axis and comes back to it through something that did not happen.
    """
    is_main = [axis(event.status) is Status.HAPPENED for event in story.events]
    lateness = [0.0] * len(is_main)
    for (source, target, _), tally in tallies.items():
        if is_main[source] and not is_main[target]:
            lateness[target] += total(tally)
        elif is_main[target] and not is_main[source]:
            lateness[source] -= total(tally)
    sides = [0 if main else -1 if weight < 0 else 1 for main, weight in zip(is_main, lateness, strict=True)]
    return [
        (source, target, relation)
        for source, target, relation in tallies
        if sides[source] > sides[target] or (sides[source] < sides[target] and relation is Order.EQUAL)
    ]


def _proposals(
    pairs: Sequence[PairScore], witnesses: Sequence[Witness | None], settings: Settings
) -> Iterator[tuple[int, int, Order, str, float, PairScore]]:
    """Each order that is likely enough to vote, with its two mentions from the earlier to the later."""
    least, least_cause, prior = settings.least_share, settings.least_cause_share, settings.prior_as_feature
    is_before, is_equal = Order.BEFORE, Order.EQUAL
    for pair in pairs:
        left, right, before, after, equal, _, _, causes, caused_by, _ = pair
        if prior and (one := witnesses[left]) and (other := witnesses[right]):
            before, after = verb_order().adjust(one.mention.lemma, other.mention.lemma, before, after, prior)
        if before >= least:
            yield left, right, is_before, TEXT, before, pair
        elif after >= least:
            yield right, left, is_before, TEXT, after, pair
        elif equal >= least:
            yield left, right, is_equal, TEXT, equal, pair
        if causes >= least_cause:
            yield left, right, is_before, CAUSE, causes, pair
        elif caused_by >= least_cause:
            yield right, left, is_before, CAUSE, caused_by, pair
