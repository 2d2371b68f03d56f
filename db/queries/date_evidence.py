"""Why an event has its date."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, func, select

from newsline.db.queries.citations import Citation, cite_mentions
from newsline.db.schema import ArticleRow, DateEvidenceRow, DevelopmentRow, EventRow, MentionRow
from newsline.timeline.analysis import ClaimKind
from newsline.timeline.days import DayRange
from newsline.timeline.events import EventId
from newsline.timeline.spans import Span

LONGEST_TRAIL = 6  # events, by which a bound is followed back


@dataclass(frozen=True, slots=True)
class Testimony:
    citation: Citation
    words: Span | None  # the time expression, in the article
    wording: str | None


@dataclass(frozen=True, slots=True)
class Claim:
    """One range of days, with the articles that give it."""

    days: DayRange
    kind: ClaimKind
    accepted: bool
    sources: int
    testimony: tuple[Testimony, ...]


@dataclass(frozen=True, slots=True)
class Bounds:
    """The events that an event's earliest and latest days were taken over from, the nearest first."""

    after: tuple[EventId, ...]
    before: tuple[EventId, ...]


@dataclass(frozen=True, slots=True)
class Update:
    citation: Citation
    status: str
    figures: str


def date_claims(connection: Connection, event: EventId, quoted: int) -> list[Claim]:
    """Every stated date, the best attested first. Failing that, the narrowest hints on either side."""
    origin = func.coalesce(ArticleRow.copy_of, ArticleRow.id).label("origin")
    query = (
        select(DateEvidenceRow, origin)
        .join(MentionRow, MentionRow.id == DateEvidenceRow.mention_id)
        .join(ArticleRow)
        .where(DateEvidenceRow.event_id == event)
        .order_by(ArticleRow.copy_of.is_not(None), ArticleRow.published.nulls_last(), DateEvidenceRow.number)
    )
    rows = connection.execute(query).all()
    stated = [row for row in rows if row.kind == ClaimKind.STATED]
    groups: dict[tuple[DayRange, str], dict[str, Row[Any]]] = defaultdict(dict)
    for row in stated + ([] if any(row.accepted for row in stated) else _narrowest(rows)):
        groups[DayRange(row.earliest, row.latest), row.kind].setdefault(row.origin, row)
    shown = {key: list(by_origin.values())[:quoted] for key, by_origin in groups.items()}
    citations = cite_mentions(connection, {row.mention_id for group in shown.values() for row in group})
    claims = [
        Claim(
            days,
            ClaimKind(kind),
            any(row.accepted for row in by_origin.values()),
            len(by_origin),
            tuple(_testimony(connection, row, citations[row.mention_id]) for row in shown[days, kind]),
        )
        for (days, kind), by_origin in groups.items()
    ]
    return sorted(claims, key=lambda claim: (not claim.accepted, -claim.sources, claim.days.first))


def bounding_events(connection: Connection, events: Sequence[EventId]) -> dict[EventId, Bounds]:
    """Only the nearest on each side."""
    query = select(EventRow.id, EventRow.earliest_from, EventRow.latest_from).where(EventRow.id.in_(events))
    return {
        id: Bounds((after,) if after else (), (before,) if before else ())
        for id, after, before in connection.execute(query)
    }


def bound_trails(connection: Connection, event: EventId) -> Bounds:
    """Each side is followed to the event whose own date gives the bound."""
    trails = []
    for column in (EventRow.earliest_from, EventRow.latest_from):
        trail = [event]
        while len(trail) <= LONGEST_TRAIL:
            onward = connection.scalar(select(column).where(EventRow.id == trail[-1]))
            if onward is None or onward in trail:
                break
            trail.append(onward)
        trails.append(tuple(trail[1:]))
    return Bounds(*trails)


def updates(connection: Connection, event: EventId, limit: int) -> list[Update]:
    """The last reports that changed its status or its figures, oldest first."""
    query = select(DevelopmentRow).where(DevelopmentRow.event_id == event)
    rows = connection.execute(query.order_by(DevelopmentRow.number.desc()).limit(limit)).all()
    citations = cite_mentions(connection, (row.mention_id for row in rows))
    return [Update(citations[row.mention_id], row.status, row.figures) for row in reversed(rows)]


def _narrowest(rows: Sequence[Row[Any]]) -> list[Row[Any]]:
    accepted = [row for row in rows if row.accepted]
    start = max((row.earliest for row in accepted if row.earliest), default=date.min)
    end = min((row.latest for row in accepted if row.latest), default=date.max)
    return [row for row in accepted if row.earliest == start or row.latest == end]


def _testimony(connection: Connection, row: Row[Any], citation: Citation) -> Testimony:
    if row.words_start is None:
        return Testimony(citation, None, None)
    wording = func.substr(ArticleRow.text, row.words_start + 1, row.words_stop - row.words_start)
    return Testimony(
        citation,
        Span(row.words_start, row.words_stop),
        connection.scalar(select(wording).where(ArticleRow.id == citation.article)),
    )
