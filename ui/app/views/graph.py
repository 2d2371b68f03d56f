"""The events and times around a chosen event."""

import streamlit as st
from sqlalchemy import Connection

from newsline.db.queries.listings import event_page
from newsline.db.queries.order_evidence import relations_among
from newsline.db.queries.selection import Selection
from newsline.db.queries.storylines import entries
from newsline.db.queries.surroundings import events_around
from newsline.ui.app.address import Address
from newsline.ui.app.markup import empty_state, facts, show, tag
from newsline.ui.app.parts.diagram import show_diagram
from newsline.ui.app.parts.events import badges, event_address, when
from newsline.ui.app.parts.export import only, show_export
from newsline.ui.app.parts.filters import choice
from newsline.ui.app.parts.finding import event_if_any, story_named
from newsline.ui.app.parts.heading import show_story_heading

REACH = {"": ("Nearest", 12), "more": ("Wider", 28)}


def show_view(connection: Connection, address: Address) -> None:
    event = event_if_any(connection, address.event)
    story = story_named(connection, event.story if event else address.story)
    show_story_heading(story, address)
    event = event or next(iter(event_page(connection, Selection(story.id, limit=1), 1, 1).items), None)
    if event is None:
        show(empty_state("No events to draw", "Nothing worth a row was found in this story's articles."))
        return
    around = events_around(connection, event, REACH.get(address.show, REACH[""])[1])
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        evidence = tag("a", "See the evidence", href=event_address(event.id).href)
        show(
            tag("h2", event.label, badges(event)),
            facts(tag("strong", when(event.days)), evidence, "Click another event to centre on it"),
        )
        choice("How much to draw", "show", {key: name for key, (name, _) in REACH.items()}, address.show)
        show_export(
            event.label,
            "The events around this one. GraphML keeps their order as edges.",
            only(story.id, around, hidden=event.hidden),
        )
    events = sorted(entries(connection, around).values(), key=lambda entry: entry.position)
    relations = [
        row
        for row in relations_among(connection, around)
        if not row.overruled or event.id in (row.source_id, row.target_id)
    ]
    show_diagram(events, relations, event.id, lambda entry: address.but(event=entry.id))
