"""The range of days that each event is shown with, and its basis."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from newsline.timeline.analysis import ClaimKind
from newsline.timeline.days import Precision
from newsline.timeline.events import DateBasis, DateEvidence
from newsline.timeline.order.bounds import Bound, Step, carry
from newsline.timeline.order.claims import Claim, Dating
from newsline.timeline.order.ordinals import ANY_DAY, Days, common, covers, overlaps
from newsline.timeline.order.solver import NO_FIRST, NO_LAST
from newsline.timeline.order.story import Story, axis

# A date that passes through a merged event is only as sure as the merge.
MERGE_DOUBT = 0.05
# A neighbour leaves an event a single day only if it is this sure.
PINNING_DOUBT = 0.05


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
    disputed = [
        dating.is_disputed(days) and point not in corrected
        for point, (dating, days) in enumerate(zip(datings, own, strict=True))
    ]
    fixed = {point for point, flag in enumerate(disputed) if flag} | corrected.keys()
    accepted = [
        [claim for claim in dating.voting if (overlaps if flag else covers)(claim.days, days)]
        for dating, days, flag in zip(datings, own, disputed, strict=True)
    ]
    earliest, latest = _carried(
        story, accepted, {point: own[point] for point in sorted(fixed)}, steps, most_doubt
    )
    _withdraw_pins(own, earliest, latest)
    dated = []
    for point, (dating, claims) in enumerate(zip(datings, accepted, strict=True)):
        days, earliest_from, latest_from = _narrowed(own[point], earliest.get(point), latest.get(point))
        basis = DateBasis.ANALYST if point in corrected else _basis(days, claims, disputed[point])
        evidence = _evidence(dating, claims, days, corrected=point in corrected)
        dated.append(
            Dated(
                days, _precision(days, claims), basis, disputed[point], evidence, earliest_from, latest_from
            )
        )
    return dated


def _carried(
    story: Story,
    accepted: Sequence[Sequence[Claim]],
    fixed: Mapping[int, Days],
    steps: Sequence[Step],
    most_doubt: float,
) -> tuple[dict[int, Bound], dict[int, Bound]]:
    """The earliest and the latest days that neighbours give. `fixed` ranges give them but take none."""
    ranges = [(days, 0.0, point) for point, days in fixed.items()]
    for point, claims in enumerate(accepted):
        if point not in fixed:
            ranges += [(claim.days, 1 - claim.claim.confidence, point) for claim in claims]
    axes = [axis(event.status) for event in story.events]
    merge_doubts = [MERGE_DOUBT * (len(event.mentions) > 1) for event in story.events]
    forward, backward = [], []
    for earlier, later, doubt in steps:
        # The day set for a plan says nothing sure of what has happened. An analyst's order has no doubt.
        if doubt == 0 or (doubt < most_doubt and axes[earlier] is axes[later]):
            if later not in fixed:
                forward.append((earlier, later, doubt and doubt + merge_doubts[earlier]))
            if earlier not in fixed:
                backward.append((later, earlier, doubt and doubt + merge_doubts[later]))
    firsts = (Bound(first, doubt, point) for (first, _), doubt, point in ranges if first != NO_FIRST)
    lasts = (Bound(-last, doubt, point) for (_, last), doubt, point in ranges if last != NO_LAST)
    return carry(firsts, forward, most_doubt), carry(lasts, backward, most_doubt)


def _narrowed(own: Days, earliest: Bound | None, latest: Bound | None) -> tuple[Days, int | None, int | None]:
    """The range, and the neighbours that its two ends were taken from."""
    first, last = own
    earliest = earliest if earliest and earliest.day > first else None
    latest = latest if latest and -latest.day < last else None
    days = (earliest.day if earliest else first, -latest.day if latest else last)
    return days, earliest.point if earliest else None, latest.point if latest else None


def _withdraw_pins(own: Sequence[Days], earliest: dict[int, Bound], latest: dict[int, Bound]) -> None:
    """Take back doubtful bounds that leave a single day, and then those that were carried on from them."""
    for point in earliest.keys() | latest.keys():
        (first, last), *sources = _narrowed(own[point], earliest.get(point), latest.get(point))
        used = [
            bounds for bounds, source in zip((earliest, latest), sources, strict=True) if source is not None
        ]
        if first == last and sum(bounds[point].doubt for bounds in used) > PINNING_DOUBT:
            for bounds in used:
                del bounds[point]
    _withdraw_unfounded(earliest, [first for first, _ in own])
    _withdraw_unfounded(latest, [-last for _, last in own])


def _withdraw_unfounded(bounds: dict[int, Bound], own: Sequence[int]) -> None:
    def is_founded(bound: Bound) -> bool:
        return own[bound.point] >= bound.day or (
            bound.point in bounds and bounds[bound.point].day >= bound.day
        )

    while unfounded := [point for point, bound in bounds.items() if not is_founded(bound)]:
        for point in unfounded:
            del bounds[point]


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
