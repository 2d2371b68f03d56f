"""What the articles say of the order of events."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from newsline.timeline.analysis import PairScore, Status
from newsline.timeline.articles import ArticleId
from newsline.timeline.events import Order, OrderEvidence
from newsline.timeline.order.habits import habitual_orders
from newsline.timeline.order.settings import Settings, weight_of
from newsline.timeline.order.story import Story, Witness, axis
from newsline.timeline.prior import verb_order

Edge = tuple[int, int, Order]  # an equal pair has its lower point first
Vote = tuple[Witness, Witness, Order, str, float]

# A tie to a plan gives way before anything on the main axis does.
TIE_WEIGHT = 0.1
NO_ARTICLE = ""
INVERSE_INTERVAL = {"includes": "is_included", "is_included": "includes", None: None}


@dataclass(slots=True)
class Tally:
    """The votes for one order of two events. A source and its copies have one vote of each kind."""

    votes: dict[tuple[ArticleId, str], OrderEvidence] = field(default_factory=dict)
    weight: float = 0.0
    interval: str | None = None

    @property
    def is_told(self) -> bool:
        """Whether an article has a vote in it, and not only the prior."""
        return any(vote.kind != "prior" for vote in self.votes.values())

    def count(self, origin: ArticleId, vote: OrderEvidence) -> None:
        earlier = self.votes.get((origin, vote.kind))
        if (gain := vote.weight - (earlier.weight if earlier else 0.0)) > 0:
            self.votes[origin, vote.kind] = vote
            self.weight += gain


def edge(source: int, target: int, relation: Order) -> Edge:
    return (
        (target, source, relation)
        if relation is Order.EQUAL and target < source
        else (source, target, relation)
    )


def count_votes(story: Story, settings: Settings) -> dict[Edge, Tally]:
    tallies: dict[Edge, Tally] = defaultdict(Tally)
    axes = [axis(event.status) for event in story.events]
    for report, witnesses in story.reports:
        origin = report.origin
        # The plan for something that later happened is no witness to when it did.
        current = [
            found is not None and axis(found.mention.status) is axes[found.point] for found in witnesses
        ]
        for pair in report.analysis.pairs:
            left, right = witnesses[pair.left], witnesses[pair.right]
            if left is None or right is None or left.point == right.point:
                continue
            for source, target, relation, kind, share in _votes(pair, left, right, settings):
                if not current[pair.left if source is left else pair.right]:
                    continue
                weight = weight_of(share)
                if axes[source.point] is not axes[target.point] or not (
                    current[pair.left] and current[pair.right]
                ):
                    # Ties only lead away from the main axis, so no chain comes back to it through a plan.
                    if axes[source.point] is not Status.HAPPENED or relation is Order.EQUAL:
                        continue
                    weight *= TIE_WEIGHT
                tally = tallies[source.point, target.point, relation]
                tally.count(origin, OrderEvidence(source.id, target.id, relation, kind, weight, pair.signal))
                if pair.interval and not tally.interval:
                    interval = pair.interval if source is left else INVERSE_INTERVAL[pair.interval]
                    tally.interval = interval if relation is Order.EQUAL or interval == "includes" else None
    if settings.prior_across_articles:
        for earlier, later, vote in habitual_orders(story, settings.prior_across_articles):
            tallies[earlier, later, Order.BEFORE].count(NO_ARTICLE, vote)
    return dict(tallies)


def _votes(pair: PairScore, left: Witness, right: Witness, settings: Settings) -> Iterator[Vote]:
    before, after = pair.before, pair.after
    if settings.prior_as_feature:
        lemmas = left.mention.lemma, right.mention.lemma
        before, after = verb_order().adjust(*lemmas, before, after, settings.prior_as_feature)
    if before >= settings.least_share:
        yield left, right, Order.BEFORE, "text", before
    elif after >= settings.least_share:
        yield right, left, Order.BEFORE, "text", after
    elif pair.equal >= settings.least_share:
        source, target = (left, right) if left.point < right.point else (right, left)
        yield source, target, Order.EQUAL, "text", pair.equal
    if pair.causes >= settings.least_cause_share:
        yield left, right, Order.BEFORE, "cause", pair.causes
    elif pair.caused_by >= settings.least_cause_share:
        yield right, left, Order.BEFORE, "cause", pair.caused_by
