"""Disputes, doubtful merges and overruled evidence, each with the buttons that settle it."""

from collections.abc import Callable, Sequence
from typing import Any

import streamlit as st
from sqlalchemy import Connection, Row

from newsline.db.corrections import Statement
from newsline.db.queries.date_evidence import date_claims
from newsline.db.queries.merge_evidence import Match, matches, smaller_side
from newsline.db.queries.order_evidence import explain
from newsline.db.queries.paging import page_of, slice_of
from newsline.db.queries.review import Concern, concerned_events, concerns, count_concerns, leading_concerns
from newsline.db.queries.selection import SHORT_VIEW
from newsline.db.queries.storylines import Entry, entries
from newsline.ingest.pipeline import statements
from newsline.ingest.pipeline.confirmations import keep_apart, keep_together
from newsline.timeline.events import Order
from newsline.ui.app.address import Address
from newsline.ui.app.correcting import click, correction_button
from newsline.ui.app.dialogs.events import split_form
from newsline.ui.app.markup import empty_state, facts, show, tag
from newsline.ui.app.parts.dates import rivals, show_rivals
from newsline.ui.app.parts.events import attestation, dated_link, event_link, when
from newsline.ui.app.parts.export import only, show_export
from newsline.ui.app.parts.finding import story_named
from newsline.ui.app.parts.heading import show_story_heading
from newsline.ui.app.parts.matches import likelihood, match_evidence
from newsline.ui.app.parts.navigation import pager, tabs, with_count
from newsline.ui.app.parts.order import grounds, passage_quote

PAGE = 3
SMALL_STORY = 1000  # events; the review of a larger one begins with its key events
LISTS = {
    Concern.DISPUTES: ("Disputed dates", "Sources give different dates for one event."),
    Concern.MERGES: ("Doubtful merges", "Reports were joined into one event, but may be of two."),
    Concern.DUPLICATES: ("Possible duplicates", "Two events were kept apart, but may be one."),
    Concern.DATES: ("Overruled dates", "An article gives a date that other evidence outweighed."),
    Concern.ORDER: ("Overruled order", "An article gives an order that other evidence outweighed."),
}


def show_view(connection: Connection, address: Address) -> None:
    story = story_named(connection, address.story)
    show_story_heading(story, address)
    asked = Concern(address.tab) if address.tab in list(Concern) else None
    if story.events <= SMALL_STORY or address.show == "all":
        counts, scope = count_concerns(connection, story.id), None
        concern = asked or next((concern for concern in Concern if counts[concern]), Concern.DISPUTES)
        page = page_of(
            connection,
            concerns(connection, concern, story.id, None),
            address.page or 1,
            PAGE,
            counts[concern],
        )
    else:
        # Only the open list is counted, since each takes a search of its own.
        concern = asked or (Concern.DISPUTES if story.disputes else Concern.MERGES)
        page = slice_of(leading_concerns(connection, story.id, concern, SHORT_VIEW), address.page or 1, PAGE)
        counts = {concern: page.total}
        everything = tag("a", "Review every event", href=address.but(show="all", page=None).href)
        scope = (" Apart from disputes, only the key events are reviewed. ", everything)
    names = {c: with_count(name, counts[c]) if c in counts else name for c, (name, _) in LISTS.items()}
    ranks = SHORT_VIEW if scope else None
    with st.container(horizontal=True, wrap=False):
        show(
            tabs("chips", ((names[c], address.but(tab=c.value, page=None), c is concern) for c in Concern)),
            tag("p.lead", LISTS[concern][1], " The most important come first.", scope),
        )
        show_export(
            f"{story.title} {concern}",
            "The events of this list, on all its pages.",
            lambda connection: only(story.id, concerned_events(connection, story.id, concern, ranks)),
            disabled=not page.items,
        )
    if not page.items:
        show(empty_state("Nothing to review here", "There is nothing of this kind to settle."))
    elif concern in (Concern.DISPUTES, Concern.DATES):
        _show_dates(connection, [row.id for row in page.items])
    elif concern is Concern.ORDER:
        _show_orders(connection, page.items)
    else:
        _show_matches(connection, matches(connection, page.items))
    show(pager(page, address))


def _show_dates(connection: Connection, ids: list[str]) -> None:
    events = entries(connection, ids)
    for event in map(events.__getitem__, ids):
        with st.container(key=f"item-{event.id}"):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                show(tag("h2", event_link(event)), facts(f"Now: {when(event.days)}", attestation(event)))
                _leave_button(event.id, "Verify it as it is", event)
            show_rivals(connection, event, rivals(event, date_claims(connection, event)), rows=1, quoted=1)


def _show_matches(connection: Connection, found: list[Match]) -> None:
    events = entries(connection, list({end.event for match in found for end in (match.left, match.right)}))
    for match in found:
        one, other = events[match.left.event], events[match.right.event]
        key = f"{match.left.mention}-{match.right.mention}"
        with st.container(key=f"item-{key}"):
            if one is other:
                show(tag("h2", event_link(one)), facts(likelihood(match), match.doubt), match_evidence(match))
            else:
                both = tag("div.pair", (tag("h2", dated_link(event)) for event in (one, other)))
                show(both, facts(likelihood(match), match.doubt), match_evidence(match))
            with st.container(horizontal=True, gap="xsmall"):
                if one is other:
                    correction_button("Split them", key, _at_link, statements.split_event, match)
                    correction_button("Keep them together", key, _at_link, keep_together, match)
                    if st.button("Choose the reports to split off", f"choose-{key}", size="small"):
                        split_form(one)
                else:
                    correction_button("Merge them", key, statements.merge_events, one.id, other.id)
                    correction_button("Keep them apart", key, keep_apart, one.id, other.id)


def _show_orders(connection: Connection, relations: Sequence[Row[Any]]) -> None:
    for step in explain(connection, relations):
        key = f"{step.source.id}-{step.target.id}-{step.relation}"
        word = "before " if step.relation is Order.BEFORE else "at the same time as "
        with st.container(key=f"item-{key}"):
            claim = tag("h2", dated_link(step.source), tag("div", tag("em", word), dated_link(step.target)))
            show(claim, facts(grounds(step)), passage_quote(step.passage))
            with st.container(horizontal=True, gap="xsmall"):
                if step.relation is Order.BEFORE:
                    correction_button(
                        "Use this order", key, statements.put_before, step.source.id, step.target.id
                    )
                _leave_button(key, "Leave it and verify both", step.source, step.target)


def _leave_button(key: str, label: str, *events: Entry) -> None:
    def verify() -> None:
        for event in events:
            if not event.verified:
                click(statements.verify, event.id)

    consequence = "A verified event leaves the lists of Review. Later deliveries can still change it."
    st.button(label, f"leave-{key}", help=consequence, size="small", icon=":material/check:", on_click=verify)


def _at_link(
    connection: Connection, state: Callable[[Connection, str, Sequence[str]], Statement], match: Match
) -> Statement:
    return state(connection, match.left.event, smaller_side(connection, match))
