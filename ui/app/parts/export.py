"""Handing over what is on screen."""

import io
import re
from collections.abc import Callable, Iterable

import streamlit as st
from sqlalchemy import Connection

from newsline.db.queries.selection import Selection
from newsline.ui.app.markup import facts, joined, show
from newsline.ui.app.session import archive
from newsline.ui.exports import DIALECTS, FORMATS

Choose = Callable[[Connection], Selection]

# In the order offered.
NAMES = {
    "docx": "Word document",
    "xlsx": "Excel workbook",
    "html": "Web page",
    "csv": "CSV table",
    "md": "Markdown",
    "timelinejs": "TimelineJS",
    "ics": "Calendar",
    "timesketch": "Timesketch",
    "graphml": "GraphML",
    "timeml": "TimeML",
    "json": "JSON",
    "sql": "SQL",
}
REMARKS = {
    "json": "It holds whole stories, with every event, whatever is on screen.",
    "ics": "Many calendars hide those that have no date.",
}


def only(story: str | None, events: Iterable[str], *, hidden: bool = False) -> Selection:
    return Selection(story, limit=None, hidden=hidden, events=tuple(dict.fromkeys(events)))


def show_export(title: str, what: str, selection: Selection | Choose, *, disabled: bool = False) -> None:
    """`what` names the events in the app's own words. A list of them need not be made until it is wanted."""
    database = archive()
    with st.popover("Export", icon=":material/download:", disabled=disabled):
        name = st.selectbox("Format", list(NAMES), format_func=NAMES.__getitem__, width=260)
        options = {"dialect": st.radio("For", DIALECTS, horizontal=True)} if name == "sql" else {}
        show(facts(joined([name != "json" and what, REMARKS.get(name)], " ")))

        def content() -> bytes:
            out = io.BytesIO()
            with database.reading() as connection:
                chosen = selection if isinstance(selection, Selection) else selection(connection)
            database.export(name, out, chosen, **options)
            return out.getvalue()

        stem = "-".join(re.findall("[a-z0-9]+", title.lower()))[:60] or "timeline"
        st.download_button(
            f"Download {NAMES[name]}",
            content,
            file_name=stem + FORMATS[name].suffix,
            mime=FORMATS[name].media_type,
            type="primary",
            on_click="ignore",
            width="stretch",
        )
