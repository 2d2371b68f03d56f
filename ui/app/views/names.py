"""The people, organisations and places of a story."""

import streamlit as st
from sqlalchemy import Connection

from newsline.db.queries.listings import entity_page
from newsline.ui.app.address import Address
from newsline.ui.app.dialogs.names import merge_form, split_form
from newsline.ui.app.markup import empty_state, facts, show, tag
from newsline.ui.app.parts.export import show_list_export
from newsline.ui.app.parts.filters import search_box
from newsline.ui.app.parts.finding import story_named
from newsline.ui.app.parts.heading import show_story_heading
from newsline.ui.app.parts.navigation import pager
from newsline.ui.text import counted

PAGE = 12
ALIASES = 8


def show_view(connection: Connection, address: Address) -> None:
    story = story_named(connection, address.story)
    show_story_heading(story, address)
    page = entity_page(connection, story.id, address.text, address.page or 1, PAGE)
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        search_box("Search names", address)
        show_list_export(
            f"names {story.title}",
            ("name", "kind", "mentions", "aliases"),
            lambda connection: entity_page(connection, story.id, address.text, 1, page.total or 1).items,
        )
    for entity in page.items:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False, key=f"line-{entity.id}"):
            events = Address("storyline", story.id, about=entity.name)
            show(
                tag("a.title", entity.name, href=events.href),
                facts(
                    entity.kind != "other" and entity.kind.capitalize(),
                    counted(entity.mentions, "mention"),
                    bool(entity.aliases) and f"also {', '.join(entity.aliases[:ALIASES])}",
                ),
            )
            if st.button("Merge", key=f"merge-{entity.id}", size="small"):
                merge_form(story.id, entity)
            if st.button("Split", key=f"split-{entity.id}", size="small"):
                split_form(story.id, entity)
    show(pager(page, address) if page.items else empty_state("No names found", "Try part of a name."))
