"""Handing over what is on screen."""

import io
import re

import streamlit as st

from newsline.db.queries.selection import Selection
from newsline.db.queries.stories import Story
from newsline.ui.app.markup import facts, joined, show
from newsline.ui.app.session import archive
from newsline.ui.exports import DIALECTS, FORMATS
from newsline.ui.text import counted

# In the order offered. A format that is not named here comes last, under its own name.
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
    "json": "Every event of the story, whatever the filters.",
    "ics": "Many calendars hide those that have no date.",
}


def show_export(story: Story, selection: Selection, events: int) -> None:
    database = archive()
    with st.popover("Export", icon=":material/download:", disabled=not events):
        offered = [name for name in dict.fromkeys([*NAMES, *FORMATS]) if name in FORMATS]
        name = st.selectbox("Format", offered, format_func=lambda name: NAMES.get(name, name), width=260)
        options = {"dialect": st.radio("For", DIALECTS, horizontal=True)} if name == "sql" else {}
        chosen = name != "json" and f"The {counted(events, 'event')} chosen here."
        show(facts(joined([chosen, REMARKS.get(name)], " ")))

        def content() -> bytes:
            out = io.BytesIO()
            database.export(name, out, selection, **options)
            return out.getvalue()

        stem = "-".join(re.findall("[a-z0-9]+", story.title.lower()))[:60] or story.id
        st.download_button(
            f"Download {NAMES.get(name, name)}",
            content,
            file_name=stem + FORMATS[name].suffix,
            mime=FORMATS[name].media_type,
            type="primary",
            on_click="ignore",
            width="stretch",
        )
