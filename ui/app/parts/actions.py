"""The buttons that correct an event."""

import streamlit as st
from sqlalchemy import Connection

from newsline.db.corrections import LogEntry, correction_log
from newsline.db.queries.storylines import Entry
from newsline.ingest.pipeline import statements
from newsline.timeline.corrections.actions import Action
from newsline.ui.app.correcting import click, undo
from newsline.ui.app.dialogs.events import EVENT_FORMS

# What makes each mark, and its button with the mark off and on.
MARKS = {
    Action.VERIFY: (statements.verify, "Verify", "Unverify", ":material/check:"),
    Action.PIN: (statements.pin, "Pin", "Unpin", ":material/keep:"),
    Action.HIDE: (statements.hide, "Hide", "Unhide", ":material/visibility_off:"),
}


def corrections_of(connection: Connection, event: Entry) -> list[LogEntry]:
    return [made for made in correction_log(connection) if event.id in made.events]


def show_event_actions(event: Entry, corrections: list[LogEntry]) -> None:
    with st.container(horizontal=True, gap="xsmall", width="content"):
        chosen = st.menu_button(
            "Correct",
            list(EVENT_FORMS),
            key="event-menu",
            icon=":material/edit:",
            type="primary",
            size="small",
        )
        for action, (state, off, on, icon) in MARKS.items():
            # Two people may have set the same mark, and it comes off only with the last of them.
            made = [made.id for made in corrections if made.action is action]
            st.button(
                on if made else off,
                key=f"{action}-{event.id}-{bool(made)}",
                icon=icon,
                size="small",
                on_click=undo if made else click,
                args=tuple(made) if made else (state, event.id),
            )
    if chosen:
        EVENT_FORMS[chosen](event)
