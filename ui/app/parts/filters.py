"""Choosing which events of a story are on screen."""

from datetime import date
from typing import Any

import streamlit as st
from sqlalchemy import Connection

from newsline.db.queries.listings import leading_names, leading_sources
from newsline.db.queries.selection import SHORT_VIEW, Selection
from newsline.ui.app.address import DEFAULTS, Address, bound
from newsline.ui.app.markup import Content, tag
from newsline.ui.app.parts.events import STATUS_NAMES
from newsline.ui.wording import day_text

LENGTHS = {"": ("Key events", SHORT_VIEW), "more": ("More", 100), "all": ("Everything", None)}
CHOICES = 200  # of names and of sources; any other can be typed
ANY_DAY: dict[str, Any] = {"min_value": date.min, "max_value": date.max, "format": "YYYY-MM-DD"}


def selection_of(address: Address, story: str) -> Selection:
    return Selection(
        story=story,
        limit=LENGTHS.get(address.show, LENGTHS[""])[1],
        about=address.about or None,
        start=address.start,
        end=address.end,
        text=address.text or None,
        sources=address.source,
        statuses=address.status,
        hidden=address.hidden,
    )


def search_box(label: str, address: Address, width: int = 320) -> None:
    st.text_input(
        label,
        placeholder=label,
        icon=":material/search:",
        label_visibility="collapsed",
        width=width,
        **bound("text", address.text),
    )


def choice(label: str, field: str, names: dict[str, str], current: str) -> None:
    st.segmented_control(
        label,
        list(names),
        format_func=names.__getitem__,
        required=True,
        size="large",
        label_visibility="collapsed",
        **bound(field, current if current in names else ""),
    )


def show_filters(connection: Connection, address: Address, story: str) -> None:
    choice("How many events", "show", {key: name for key, (name, _) in LENGTHS.items()}, address.show)
    search_box("Search events", address, 200)
    st.selectbox(
        "Person, organisation or place",
        list(dict.fromkeys(filter(None, [*leading_names(connection, story, CHOICES), address.about]))),
        index=None,
        placeholder="Person or place",
        accept_new_options=True,
        label_visibility="collapsed",
        width=200,
        **bound("about", address.about or None),
    )
    with st.popover("Filters", icon=":material/filter_list:"):
        st.multiselect(
            "Reported by",
            list(dict.fromkeys([*leading_sources(connection, story, CHOICES), *address.source])),
            placeholder="Any source",
            accept_new_options=True,
            **bound("source", list(address.source)),
        )
        st.multiselect(
            "Status",
            [str(status) for status in STATUS_NAMES],
            format_func=STATUS_NAMES.__getitem__,
            placeholder="Any status",
            **bound("status", [status for status in address.status if status in STATUS_NAMES]),
        )
        with st.container(horizontal=True, wrap=False):
            st.date_input("From", None, width=170, **ANY_DAY, **bound("start", address.start))
            st.date_input("To", None, width=170, **ANY_DAY, **bound("end", address.end))
        st.toggle("Include hidden events", **bound("hidden", address.hidden))


def filters_in_force(address: Address) -> Content:
    """Each as a link that lifts it."""
    names = {
        "text": address.text and f"“{address.text}”",
        "about": address.about and f"About {address.about}",
        "source": address.source and f"Reported by {', '.join(address.source)}",
        "status": ", ".join(STATUS_NAMES.get(status, status) for status in address.status),
        "start": address.start and f"From {day_text(address.start)}",
        "end": address.end and f"To {day_text(address.end)}",
        "hidden": address.hidden and "With hidden events",
    }
    links = [
        tag("a.stay", name, " ✕", href=address.but(page=None, **{field: DEFAULTS[field]}).href)
        for field, name in names.items()
        if name
    ]
    return bool(links) and tag("nav.chips", links, aria_label="Filters in force")
