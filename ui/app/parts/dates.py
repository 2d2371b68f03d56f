"""Why an event has its date, and the claims that compete for it."""

from collections.abc import Sequence
from operator import attrgetter

import streamlit as st
from markupsafe import Markup
from sqlalchemy import Connection

from newsline.db.corrections import Statement
from newsline.db.queries.date_evidence import Claim, Testimony, mentions_claiming, testimony
from newsline.db.queries.storylines import Entry
from newsline.ingest.pipeline import statements
from newsline.timeline.analysis import ClaimKind
from newsline.timeline.days import DayRange
from newsline.timeline.phrasing import describe_days
from newsline.ui.app.address import Address
from newsline.ui.app.correcting import correction_button
from newsline.ui.app.markup import Content, facts, show, tag
from newsline.ui.app.parts.events import badge, when
from newsline.ui.app.parts.quotes import TIME, quote, sentence_span
from newsline.ui.text import counted
from newsline.ui.wording import day_text

SIDE_BY_SIDE = 3
DATES_LISTED = 4
LEADING_CLAIMS = 2


def rivals(event: Entry, claims: Sequence[Claim]) -> list[Claim]:
    """The stated dates, if they are at odds. The leading one comes first, then those that contradict it."""
    stated = [claim for claim in claims if claim.kind is ClaimKind.STATED]
    at_odds = event.disputed or any(not claim.accepted for claim in stated)
    if not (at_odds and stated):
        return []
    leading = next((claim for claim in stated if _is_precise(claim, stated)), stated[0])
    return sorted(stated, key=lambda claim: (claim is not leading, claim.days.overlaps(leading.days)))


def decisive(days: DayRange, claims: Sequence[Claim]) -> list[Claim]:
    """The best attested of those that hold, and whichever others narrow them down to `days`."""
    held = [claim for claim in claims if claim.accepted]
    leading = [claim for claim in held if claim.kind is ClaimKind.STATED] or held
    shown = [claim for claim in leading if _is_precise(claim, leading)][:LEADING_CLAIMS]
    for side in (attrgetter("earliest"), attrgetter("latest")):
        giving = [claim for claim in held if side(days) and side(claim.days) == side(days)]
        if giving and not any(claim in shown for claim in giving):
            shown.append(giving[0])
    return shown


def _is_precise(claim: Claim, claims: Sequence[Claim]) -> bool:
    """False for "in April" where another article says "on 20 April"."""
    return not any(
        other.accepted and other.days != claim.days and claim.days.covers(other.days) for other in claims
    )


def claim_quotes(connection: Connection, claims: Sequence[Claim], quoted: int) -> list[Content]:
    told = zip(claims, testimony(connection, claims, quoted), strict=True)
    return [[_reading(claim, witness) for witness in witnesses] for claim, witnesses in told]


def show_rivals(
    connection: Connection, event: Entry, claims: Sequence[Claim], rows: int, quoted: int
) -> None:
    sides = [claim for claim in claims if claim is claims[0] or not claim.days.covers(claims[0].days)]
    shown = sides[: rows * SIDE_BY_SIDE]
    quotes = claim_quotes(connection, shown, quoted)
    for row in range(0, len(shown), SIDE_BY_SIDE):
        columns = st.columns(min(len(shown), SIDE_BY_SIDE), border=True)
        for number, (column, claim) in enumerate(zip(columns, shown[row:], strict=False), row):
            with column:
                set_aside = not claim.accepted and badge("Set aside")
                heading = tag("h4.large", when(claim.days), set_aside)
                show(heading, facts(counted(claim.sources, "source")), quotes[number])
                key = f"{event.id}-{number}"
                with st.container(horizontal=True, gap="xsmall"):
                    correction_button("Use this date", key, statements.set_date, event.id, claim.days)
                    correction_button("Split off as another event", key, _split_off, event.id, claim.days)
    if rest := [claim for claim in claims if claim not in shown]:
        show(other_dates("Also given", rest, event, with_link=len(sides) > len(shown)))


def other_dates(heading: str, claims: Sequence[Claim], event: Entry, *, with_link: bool = True) -> Markup:
    leading = sorted(claims, key=lambda claim: -claim.sources)[:DATES_LISTED]
    listed = "; ".join(f"{describe_days(c.days)} ({counted(c.sources, 'source')})" for c in leading)
    more = len(claims) > DATES_LISTED and f"and {len(claims) - DATES_LISTED:,} more"
    compare = tag("a", "Compare them", href=Address("event", event=event.id, tab="dates").href)
    return facts(f"{heading}: {listed}", more, with_link and compare)


def _split_off(connection: Connection, event: str, days: DayRange) -> Statement:
    return statements.split_event(connection, event, mentions_claiming(connection, event, days))


def _reading(claim: Claim, witness: Testimony) -> Markup:
    citation, words = witness.citation, witness.words
    published = day_text(citation.published)
    if words is None:
        reading = f"Going by the day of publication, {published}: {describe_days(claim.days)}."
        return tag("div", quote(citation), tag("p.reading", reading))
    elsewhere = "" if sentence_span(citation).covers(words) else ", elsewhere in the article,"
    reading = f"“{witness.wording}”{elsewhere} is read as {describe_days(claim.days)}."
    is_plain = not elsewhere and witness.wording == describe_days(claim.days)
    return tag("div", quote(citation, (words, TIME)), not is_plain and tag("p.reading", reading))
