"""Events and their order, derived from a story's articles and its corrections."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from newsline.timeline.analysis import DateClaim, MentionId, Status
from newsline.timeline.days import DayRange, Precision
from newsline.timeline.spans import Span

EventId = str
CorrectionId = str


class DateBasis(StrEnum):
    STATED = "stated"
    INFERRED = "inferred"
    ANALYST = "analyst"
    NONE = "none"


class OrderBasis(StrEnum):
    STATED = "stated"  # one article says so
    ENTAILED = "entailed"  # it follows from others
    CHOSEN = "chosen"  # the solver settled a conflict, or no sentence says so outright
    ANALYST = "analyst"


class Order(StrEnum):
    """Of start points."""

    BEFORE = "before"
    EQUAL = "equal"


class DateEvidence(NamedTuple):
    mention: MentionId
    claim: DateClaim
    accepted: bool  # False where the solver overruled it


class Development(NamedTuple):
    """What one mention reported, where that differs from the reports before it."""

    mention: MentionId
    published: date | None
    status: Status
    figures: tuple[str, ...]


class Event(NamedTuple):
    """Each stage fills in its own fields and returns a new event."""

    id: EventId
    mentions: tuple[MentionId, ...]  # empty only for an event that an analyst added
    label: str
    status: Status
    sources: int
    best_mention: MentionId | None = None  # the one whose sentence tells it best
    entities: tuple[str, ...] = ()  # names of those that take part
    history: tuple[Development, ...] = ()
    # From ordering.
    days: DayRange = DayRange()
    precision: Precision = Precision.OPEN
    basis: DateBasis = DateBasis.NONE
    disputed: bool = False
    date_evidence: tuple[DateEvidence, ...] = ()
    earliest_from: EventId | None = None  # the neighbour in the order that a bound was taken over from
    latest_from: EventId | None = None
    position: int = 0
    # From ranking.
    salience: float = 0.0
    rank: int | None = None  # the short view of N rows is the events of rank below N
    thread: str | None = None
    # From corrections.
    hidden: bool = False
    pinned: bool = False
    verified: bool = False
    notes: tuple[str, ...] = ()


class OrderEvidence(NamedTuple):
    """One vote that `source` starts before, or with, `target`."""

    source: MentionId
    target: MentionId
    relation: Order
    kind: str  # text, cause or prior
    weight: float
    signal: Span | None = None


class Relation(NamedTuple):
    source: EventId
    target: EventId
    relation: Order
    basis: OrderBasis
    interval: str | None = None  # includes or is_included
    causal: bool = False  # source causes target
    evidence: tuple[OrderEvidence, ...] = ()
    correction: CorrectionId | None = None


@dataclass(frozen=True, slots=True)
class SolverReport:
    status: str  # optimal or feasible
    gap: float


@dataclass(frozen=True, slots=True)
class DateConstraint:
    correction: CorrectionId
    event: EventId
    days: DayRange


@dataclass(frozen=True, slots=True)
class OrderConstraint:
    correction: CorrectionId
    source: EventId
    target: EventId
    relation: Order = Order.BEFORE


@dataclass(frozen=True, slots=True)
class Ordering:
    events: tuple[Event, ...]  # by position
    relations: tuple[Relation, ...]
    overruled: tuple[Relation, ...]  # what the articles said and the solver rejected
    solver: SolverReport
