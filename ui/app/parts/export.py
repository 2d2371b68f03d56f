"""Handing over what is on screen."""

import io
import re
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Any

import streamlit as st
from sqlalchemy import Connection

from newsline.db.queries.selection import Selection
from newsline.db.queries.stories import count_events
from newsline.ui.app.markup import facts, joined, show
from newsline.ui.app.session import archive
from newsline.ui.exports import DIALECTS, FORMATS, LIMIT, MOST_EVENTS
from newsline.ui.exports.csv_format import write_table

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
        with database.reading() as connection:
            may_be_refused = FORMATS[name].is_limited and count_events(connection) > MOST_EVENTS
        show(facts(joined([name != "json" and what, REMARKS.get(name), may_be_refused and LIMIT], " ")))

        def content() -> bytes:
            out = io.BytesIO()
            with database.reading() as connection:
                chosen = selection if isinstance(selection, Selection) else selection(connection)
            database.export(name, out, chosen, **options)
            return out.getvalue()

        _download(f"Download {NAMES[name]}", content, title, name, type="primary", width="stretch")


def show_list_export(
    title: str, columns: Sequence[str], find: Callable[[Connection], Iterable[object]]
) -> None:
    """For a list of other things than events, on all its pages. `columns` are attributes of what is found."""
    database = archive()

    def content() -> bytes:
        out = io.BytesIO()
        with database.reading() as connection:
            write_table(columns, map(attrgetter(*columns), find(connection)), out)
        return out.getvalue()

    _download("Export as CSV", content, title, "csv", icon=":material/download:")


def _download(label: str, content: Callable[[], bytes], title: str, format: str, **looks: Any) -> None:
    stem = "-".join(re.findall("[a-z0-9]+", title.lower()))[:60] or "timeline"
    kind = FORMATS[format]
    st.download_button(
        label, content, file_name=stem + kind.suffix, mime=kind.media_type, on_click="ignore", **looks
    )
