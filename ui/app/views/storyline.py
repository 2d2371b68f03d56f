"""A story's events as a chart and a table, beside the sentences that report the chosen one."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup
from sqlalchemy import Connection

from newsline.db.queries.date_evidence import bounding_events
from newsline.db.queries.listings import event_page
from newsline.db.queries.merge_evidence import report_page
from newsline.db.queries.storylines import Entry, entries
from newsline.timeline.events import EventId
from newsline.ui.app.address import Address
from newsline.ui.app.markup import Content, empty_state, facts, joined, show, tag
from newsline.ui.app.parts.actions import corrections_of, show_event_actions
from newsline.ui.app.parts.chart import show_chart
from newsline.ui.app.parts.events import (
    attestation,
    badges,
    basis_name,
    event_address,
    is_firm,
    notes,
    when,
    when_cell,
)
from newsline.ui.app.parts.export import show_export
from newsline.ui.app.parts.filters import filters_in_force, selection_of, show_filters
from newsline.ui.app.parts.finding import event_if_any, story_named
from newsline.ui.app.parts.heading import show_story_heading
from newsline.ui.app.parts.navigation import pager
from newsline.ui.app.parts.quotes import by_source
from newsline.ui.text import counted

PAGE = 50  # of everything; a shorter view is one page
REPORTS = 10


def show_view(connection: Connection, address: Address) -> None:
    story = story_named(connection, address.story)
    selection = selection_of(address, story.id)
    page = event_page(connection, selection, address.page or 1, selection.limit or PAGE)
    show_story_heading(story, address)
    with st.container(horizontal=True, gap="xsmall"):
        show_filters(connection, address, story.id)
        st.space("stretch")
        what = f"The {counted(page.total, 'event')} chosen here."
        show_export(story.title, what, selection, disabled=not page.total)
    above, below = st.container(), st.container()
    if lifted := filters_in_force(address):
        with above:
            show(lifted)
    if not page.items:
        everything = tag("a", "show everything", href=address.but(show="all").href)
        with below:
            show(
                empty_state(
                    "No events to show", "Lift a filter", address.show != "all" and (", or ", everything), "."
                )
            )
        return
    chosen = event_if_any(connection, address.event)
    if chosen is None or chosen.story != story.id:
        chosen = max(page.items, key=lambda event: (event.sources, event.salience))
    with above:
        show_chart(page.items, address, chosen.id)
    table, panel = below.columns([11, 9], gap="medium")
    with table:
        show(_table(connection, page.items, address, chosen.id), pager(page, address))
    with panel, st.container(key="panel"):
        _show_panel(connection, chosen, address.but(event=chosen.id))


def _table(connection: Connection, events: Sequence[Entry], address: Address, chosen: EventId) -> Markup:
    bounds = bounding_events(connection, [e.id for e in events if not is_firm(e) and e.days.day is None])
    known = {event.id: event for event in events}
    known |= entries(
        connection, list({e for b in bounds.values() for e in (*b.after, *b.before)} - set(known))
    )

    def between(event: Entry) -> Content:
        if event.id not in bounds:
            return None
        sides = (("after ", bounds[event.id].after), ("before ", bounds[event.id].before))
        parts = [(word, tag("em", known[ids[0]].label)) for word, ids in sides if ids]
        return bool(parts) and tag("div.facts.clipped", joined(parts, ", "))

    def row(event: Entry) -> Markup:
        link = tag("a.stay.whole-row", event.label, href=address.but(event=event.id, reports=None).href)
        return tag(
            "tr",
            when_cell(event),
            tag("td", link, badges(event), between(event), notes(event)),
            tag("td.number", f"{event.sources:,}" if event.best else "–"),
            aria_current="true" if event.id == chosen else None,
        )

    head = tag("tr", tag("th", "When"), tag("th", "What happened"), tag("th.number", "Sources"))
    key = facts("A date in italics is inferred; no article states it.")
    return joined([tag("table.list.events", tag("thead", head), tag("tbody", map(row, events))), key])


def _show_panel(connection: Connection, event: Entry, address: Address) -> None:
    reports = report_page(connection, event, address.reports or 1, REPORTS)
    why = tag("a", "Why this date?", href=event_address(event.id).href)
    show(
        tag("h2", tag("a", event.label, href=event_address(event.id).href), badges(event)),
        facts(tag("strong", when(event.days)), basis_name(event), attestation(event), why),
        notes(event),
    )
    show_event_actions(event, corrections_of(connection, event))
    show(by_source(reports.items), pager(reports, address, "reports"))
