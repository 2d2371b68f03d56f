"""Why an event has its date."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection, Integer, Row, bindparam, func, select

from newsline.db.queries.citations import Citation, cite_mentions
from newsline.db.queries.storylines import Entry
from newsline.db.schema import ArticleRow, DateEvidenceRow, DevelopmentRow, EventRow, MentionRow
from newsline.timeline.analysis import ClaimKind, MentionId
from newsline.timeline.days import DayRange
from newsline.timeline.events import EventId
from newsline.timeline.spans import Span

Evidence = Row[DateEvidenceRow, str]  # with the origin of its article
LONGEST_TRAIL = 6  # events, by which a bound is followed back
WORDING = select(
    func.substr(ArticleRow.text, bindparam("first", type_=Integer), bindparam("length", type_=Integer))
).where(ArticleRow.id == bindparam("article"))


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
    witnesses: tuple[tuple[MentionId, Span | None], ...]  # one a source, each with its time expression

    @property
    def sources(self) -> int:
        return len(self.witnesses)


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


def date_claims(connection: Connection, event: Entry) -> list[Claim]:
    """Every stated date, the best attested first. If none is the event's own, also the narrowest hints."""
    query = (
        select(DateEvidenceRow, func.coalesce(ArticleRow.copy_of, ArticleRow.id).label("origin"))
        .join(MentionRow, MentionRow.id == DateEvidenceRow.mention_id)
        .join(ArticleRow)
        .where(DateEvidenceRow.event_id == event.id)
        .order_by(ArticleRow.copy_of.is_not(None), ArticleRow.published.nulls_last(), DateEvidenceRow.number)
    )
    is_stated = DateEvidenceRow.kind == ClaimKind.STATED
    rows = list(connection.execute(query.where(is_stated)))
    is_given = any(row.accepted and DayRange(row.earliest, row.latest) == event.days for row in rows)
    if not (is_given or event.disputed):
        rows += _narrowest(connection.execute(query.where(~is_stated, DateEvidenceRow.accepted)).all())
    groups: dict[tuple[DayRange, str], dict[str, Evidence]] = defaultdict(dict)
    for row in rows:
        groups[DayRange(row.earliest, row.latest), row.kind].setdefault(row.origin, row)
    claims = [
        Claim(
            days,
            ClaimKind(kind),
            any(row.accepted for row in by_origin.values()),
            tuple(
                (row.mention_id, None if row.words_start is None else Span(row.words_start, row.words_stop))
                for row in by_origin.values()
            ),
        )
        for (days, kind), by_origin in groups.items()
    ]
    return sorted(claims, key=lambda claim: (not claim.accepted, -claim.sources, claim.days.first))


def mentions_claiming(connection: Connection, event: EventId, days: DayRange) -> list[MentionId]:
    """Those whose words date the event to these days, or within them."""
    query = select(DateEvidenceRow).where(
        DateEvidenceRow.event_id == event, DateEvidenceRow.kind == ClaimKind.STATED
    )
    rows = connection.execute(query)
    return sorted({row.mention_id for row in rows if days.covers(DayRange(row.earliest, row.latest))})


def testimony(connection: Connection, claims: Sequence[Claim], quoted: int) -> list[list[Testimony]]:
    """For each claim, the first few sentences that make it."""
    citations = cite_mentions(connection, {mention for c in claims for mention, _ in c.witnesses[:quoted]})

    def one(citation: Citation, words: Span | None) -> Testimony:
        if words is None:
            return Testimony(citation, None, None)
        place = {"article": citation.article, "first": words.start + 1, "length": words.end - words.start}
        return Testimony(citation, words, connection.scalar(WORDING, place))

    return [[one(citations[mention], words) for mention, words in c.witnesses[:quoted]] for c in claims]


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


def _narrowest(rows: Sequence[Evidence]) -> list[Evidence]:
    start = max((row.earliest for row in rows if row.earliest), default=date.min)
    end = min((row.latest for row in rows if row.latest), default=date.max)
    return [row for row in rows if row.earliest == start or row.latest == end]
