"""Every correction, the latest first."""

import streamlit as st
from sqlalchemy import Connection

from newsline.db.corrections import correction_log
from newsline.db.queries.paging import slice_of
from newsline.ui.app.address import Address
from newsline.ui.app.markup import empty_state, show, tag
from newsline.ui.app.parts.export import show_list_export
from newsline.ui.app.parts.filters import search_box
from newsline.ui.app.parts.log import show_corrections
from newsline.ui.app.parts.navigation import pager

PAGE = 15


def show_view(connection: Connection, address: Address) -> None:
    log = correction_log(connection)
    show(
        tag("h1", "Corrections"), tag("p.lead", "They last through later deliveries, and each can be undone.")
    )
    if not log:
        show(empty_state("No corrections yet", "Choose an event in a storyline, and press Correct."))
        return
    words = address.text.casefold()
    found = [m for m in reversed(log) if words == m.id or words in f"{m.description} {m.author}".casefold()]
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        search_box("Search by words, author or number", address)
        show_list_export("corrections", ("id", "made_at", "author", "state", "description"), lambda _: found)
    page = slice_of(found, address.page or 1, PAGE)
    show_corrections(page.items)
    show(pager(page, address) if found else empty_state("No correction matches", "Try fewer words."))
