"""What the articles say of the day of one event, as options for the solver."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from newsline.timeline.analysis import ClaimKind, DateClaim, Status
from newsline.timeline.articles import ArticleId
from newsline.timeline.order.ordinals import ANY_DAY, Days, common, covers, hull, ordinals, overlaps
from newsline.timeline.order.settings import weight_of
from newsline.timeline.order.story import Witness, axis

# A stated date outweighs the ten or so relations that one article can set against it.
KIND_WEIGHTS = {ClaimKind.STATED: 30.0, ClaimKind.CONTEXT: 1.0, ClaimKind.PUBLICATION: 2.0}
# Among dozens of reports one date is always misread or mismerged. Beyond these odds it is overruled.
DISPUTE_ODDS = 8


class Claim(NamedTuple):
    days: Days
    claim: DateClaim
    witness: Witness


class Dating(NamedTuple):
    claims: list[Claim]
    voting: list[Claim]
    options: dict[Days, float]  # each range on which some claims agree, with their weight
    sides: Sequence[Days] = ()  # of a dispute, the best supported first

    def is_disputed(self, accepted: Days) -> bool:
        return bool(self.sides) and accepted == hull(self.sides)


def weigh_claims(status: Status, witnesses: Sequence[Witness]) -> Dating:
    claims = [Claim(ordinals(c.days), c, witness) for witness in witnesses for c in witness.mention.claims]
    voting = [claim for claim in claims if _speaks_for(claim, status)]
    if len(witnesses) > 1 and (stated := _of_kind(voting, ClaimKind.STATED)):
        bounds = _of_kind(voting, ClaimKind.PUBLICATION)
        stated = (
            _not_ruled_out(stated, bounds) if axis(status) is Status.HAPPENED else _as_last_announced(stated)
        )
        if len(sides := _sides(stated)) > 1:
            voting = [claim for claim in stated if any(overlaps(claim.days, side) for side in sides)] + bounds
            # The bounds are what is left if the order rules out every side.
            options = _agreements(_claim_weights(bounds)) | {
                hull(sides): sum(_claim_weights(voting).values())
            }
            return Dating(claims, voting, options, sides)
        # Weaker claims do not outvote a date that an article gives.
        given = {claim.days for claim in stated} or {ANY_DAY}
        weaker = [claim for claim in voting if claim.claim.kind is not ClaimKind.STATED]
        voting = stated + [claim for claim in weaker if any(overlaps(claim.days, days) for days in given)]
    return Dating(claims, voting, _agreements(_claim_weights(voting)))


def _of_kind(claims: list[Claim], kind: ClaimKind) -> list[Claim]:
    return [claim for claim in claims if claim.claim.kind is kind]


def _not_ruled_out(stated: list[Claim], bounds: list[Claim]) -> list[Claim]:
    """A day is mistaken if overwhelmingly many sources had reported the event before it."""

    def stands(days: Days) -> bool:
        against = {claim.witness.report.origin for claim in bounds if not overlaps(claim.days, days)}
        return len(against) <= DISPUTE_ODDS * len(_backers(stated, days))

    standing = set(filter(stands, {claim.days for claim in stated}))
    return [claim for claim in stated if claim.days in standing]


def _claim_weights(claims: Sequence[Claim]) -> dict[Days, float]:
    """A source and its copies vote once for a range."""
    votes: dict[tuple[Days, ArticleId], float] = {}
    for days, claim, witness in claims:
        key = (days, witness.report.origin)
        votes[key] = max(votes.get(key, 0.0), KIND_WEIGHTS[claim.kind] * weight_of(claim.confidence))
    weights: dict[Days, float] = {}
    for (days, _), weight in votes.items():
        weights[days] = weights.get(days, 0.0) + weight
    return weights


def _speaks_for(claim: Claim, status: Status) -> bool:
    """Of something that happened, its plan tells only that it was still to come."""
    told = claim.witness.mention.status
    if axis(told) is axis(status):
        return True
    if axis(status) is Status.HAPPENED:
        return told is Status.PLANNED and claim.claim.kind is ClaimKind.PUBLICATION
    return claim.claim.kind is ClaimKind.STATED


def _as_last_announced(stated: list[Claim]) -> list[Claim]:
    """A plan that has moved is not in dispute: the latest reports give its date."""
    published = [claim.witness.report.article.published or date.min for claim in stated]
    last = max(published)
    latest = {claim.days for claim, day in zip(stated, published, strict=True) if day == last}
    return [claim for claim in stated if any(overlaps(claim.days, days) for days in latest)]


def _sides(stated: list[Claim]) -> list[Days]:
    """The days on which most sources agree, then those of the sources that rule them out, and so on.

    "In April" and "since April 20" side with April 20, and so do not widen a dispute.
    """
    first, last = common([claim.days for claim in stated])
    if first <= last:
        return [(first, last)]
    sides: list[Days] = []
    remaining = stated = _narrowest_of_each_source(stated)
    while remaining:
        weights = _agreements(_claim_weights(remaining))
        side = max(weights, key=lambda days: (len(_backers(remaining, days)), weights[days]))
        backers = _backers(remaining, side)
        if sides and len(_backers(stated, sides[0]) - _backers(stated, side)) > DISPUTE_ODDS * len(backers):
            break
        sides.append(side)
        remaining = [claim for claim in remaining if claim.witness.report.origin not in backers]
    return sides


def _narrowest_of_each_source(claims: list[Claim]) -> list[Claim]:
    """A source that says "March 9" and "this month" does not back March 12."""
    said: dict[ArticleId, set[Days]] = {}
    for claim in claims:
        said.setdefault(claim.witness.report.origin, set()).add(claim.days)
    return [
        claim
        for claim in claims
        if not any(covers(claim.days, days) for days in said[claim.witness.report.origin] - {claim.days})
    ]


def _backers(claims: list[Claim], days: Days) -> set[ArticleId]:
    return {claim.witness.report.origin for claim in claims if covers(claim.days, days)}


def _agreements(weights: dict[Days, float]) -> dict[Days, float]:
    """Every intersection of the ranges, with the weight of all those that cover it."""
    if len(weights) < 2:
        return weights
    found: dict[Days, float] = {}
    for (first, last), weight in weights.items():
        narrowed = {(first, last): 0.0}
        for (other_first, other_last), so_far in found.items():
            days = (max(first, other_first), min(last, other_last))
            if days[0] <= days[1] and so_far > narrowed.get(days, 0.0):
                narrowed[days] = so_far
        for days, so_far in narrowed.items():
            found[days] = so_far + weight
    return found
