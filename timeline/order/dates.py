"""The range of days that each event is shown with, and its basis."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from newsline.timeline.analysis import ClaimKind
from newsline.timeline.days import Precision
from newsline.timeline.events import DateBasis, DateEvidence
from newsline.timeline.order.bounds import Bound, carry
from newsline.timeline.order.claims import Claim, Dating
from newsline.timeline.order.ordinals import ANY_DAY, Days, common, covers, overlaps
from newsline.timeline.order.solver import NO_FIRST, NO_LAST
from newsline.timeline.order.story import Story, axis

Step = tuple[int, int, float]  # a point, one that is not earlier, and the doubt of that


class Dated(NamedTuple):
    days: Days
    precision: Precision
    basis: DateBasis
    disputed: bool
    evidence: tuple[DateEvidence, ...]
    earliest_from: int | None
    latest_from: int | None


def date_events(
    story: Story,
    datings: Sequence[Dating],
    own: Sequence[Days],
    corrected: Mapping[int, Days],
    steps: Sequence[Step],
    most_doubt: float,
) -> list[Dated]:
    """`own` is the range that the solver accepted for each event, or that an analyst gave it."""
    disputed = [dating.disputed and days in dating.options for dating, days in zip(datings, own, strict=True)]
    fixed = {point for point, flag in enumerate(disputed) if flag} | corrected.keys()
    accepted = [
        dating.voting if flag else [claim for claim in dating.voting if covers(claim.days, days)]
        for dating, days, flag in zip(datings, own, disputed, strict=True)
    ]
    firsts = [Bound(own[point][0], 0.0, point) for point in sorted(fixed)]
    lasts = [Bound(-own[point][1], 0.0, point) for point in sorted(fixed)]
    for point, claims in enumerate(accepted):
        if point not in fixed:
            for (first, last), claim, _ in claims:
                firsts.append(Bound(first, 1 - claim.confidence, point))
                lasts.append(Bound(-last, 1 - claim.confidence, point))
    axes = [axis(event.status) for event in story.events]
    # The day set for a plan says nothing sure of what has happened, unless an analyst ordered the two.
    steps = [
        (a, b, doubt) for a, b, doubt in steps if doubt < most_doubt and (axes[a] is axes[b] or not doubt)
    ]
    forward = [(a, b, doubt) for a, b, doubt in steps if b not in fixed]
    backward = [(b, a, doubt) for a, b, doubt in steps if a not in fixed]
    earliest = carry((bound for bound in firsts if bound.day != NO_FIRST), forward, most_doubt)
    latest = carry((bound for bound in lasts if bound.day != -NO_LAST), backward, most_doubt)

    dated = []
    for point, (dating, claims, (first, last)) in enumerate(zip(datings, accepted, own, strict=True)):
        earliest_from = latest_from = None
        if point in earliest and earliest[point][0] > first:
            first, earliest_from = earliest[point]
        if point in latest and -latest[point][0] < last:
            last, latest_from = -latest[point][0], latest[point][1]
        days = (first, last)
        basis = DateBasis.ANALYST if point in corrected else _basis(days, claims, disputed[point])
        evidence = _evidence(dating, claims, days, corrected=point in corrected)
        dated.append(
            Dated(
                days, _precision(days, claims), basis, disputed[point], evidence, earliest_from, latest_from
            )
        )
    return dated


def _basis(days: Days, accepted: Sequence[Claim], disputed: bool) -> DateBasis:
    """Stated dates stay stated when the day of publication trims them, but not when a guess does."""
    if days == ANY_DAY:
        return DateBasis.NONE
    if disputed or (
        any(claim.claim.kind is ClaimKind.STATED for claim in accepted)
        and days == common([claim.days for claim in accepted if claim.claim.kind is not ClaimKind.CONTEXT])
    ):
        return DateBasis.STATED
    return DateBasis.INFERRED


def _precision(days: Days, accepted: Sequence[Claim]) -> Precision:
    if days[0] == days[1]:
        return Precision.DAY
    if days[0] == NO_FIRST or days[1] == NO_LAST:
        return Precision.OPEN
    return next((claim.claim.precision for claim in accepted if claim.days == days), Precision.RANGE)


def _evidence(
    dating: Dating, accepted: Sequence[Claim], days: Days, *, corrected: bool
) -> tuple[DateEvidence, ...]:
    """A claim that had no vote, or that an analyst went over, stands if the outcome agrees with it."""
    held = {claim.days for claim in accepted}
    return tuple(
        DateEvidence(
            witness.id, claim, said in held or covers(said, days) or (corrected and overlaps(said, days))
        )
        for said, claim, witness in dating.claims
    )
