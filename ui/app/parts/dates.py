"""Why an event has its date, and the claims that compete for it."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from newsline.db.queries.date_evidence import Claim, Testimony
from newsline.db.queries.storylines import Entry
from newsline.ingest.pipeline import statements
from newsline.timeline.analysis import ClaimKind
from newsline.timeline.phrasing import describe_days
from newsline.ui.app.correcting import click
from newsline.ui.app.markup import Content, facts, show, tag
from newsline.ui.app.parts.events import badge, when
from newsline.ui.app.parts.quotes import TIME, day_text, quote, sentence_span
from newsline.ui.text import counted

SIDE_BY_SIDE = 3
MOST_RIVALS = 9


def rivals(event: Entry, claims: Sequence[Claim]) -> list[Claim]:
    """The stated dates, if they do not all agree with one another and with the event's date."""
    stated = [claim for claim in claims if claim.kind is ClaimKind.STATED]
    at_odds = event.disputed or any(not claim.accepted for claim in stated)
    return stated if at_odds else []


def claim_quotes(claim: Claim) -> Content:
    return [_testimony(claim, testimony) for testimony in claim.testimony]


def show_rivals(event: Entry, claims: Sequence[Claim], most: int = MOST_RIVALS) -> None:
    shown = claims[:most]
    for row in range(0, len(shown), SIDE_BY_SIDE):
        columns = st.columns(min(len(shown), SIDE_BY_SIDE), border=True)
        for number, (column, claim) in enumerate(zip(columns, shown[row:], strict=False), row):
            with column:
                set_aside = not claim.accepted and badge("Set aside")
                heading = tag("h4.large", when(claim.days), set_aside)
                show(heading, facts(counted(claim.sources, "source")), claim_quotes(claim))
                st.button(
                    "Use this date",
                    key=f"date-{event.id}-{number}",
                    size="small",
                    on_click=click,
                    args=(statements.set_date, event.id, claim.days),
                )
    if rest := claims[most:]:
        show(facts("Also given: " + ", ".join(f"{when(c.days)} ({c.sources})" for c in rest)))


def _testimony(claim: Claim, testimony: Testimony) -> Markup:
    citation, words = testimony.citation, testimony.words
    published = day_text(citation.published)
    if words is None:
        reading = f"Going by the day of publication, {published}: {describe_days(claim.days)}."
        return tag("div", quote(citation), tag("p.reading", reading))
    elsewhere = "" if sentence_span(citation).covers(words) else ", elsewhere in the article,"
    reading = f"“{testimony.wording}”{elsewhere} is read as {describe_days(claim.days)}."
    return tag("div", quote(citation, (words, TIME)), tag("p.reading", reading))
