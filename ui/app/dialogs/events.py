"""Correcting an event."""

from collections.abc import Callable

import streamlit as st

from newsline.db.queries.citations import cite_events
from newsline.db.queries.storylines import Entry
from newsline.ingest.pipeline import statements
from newsline.ingest.pipeline.statements import LONGEST_TEXT
from newsline.ui.app.address import Address, go_to
from newsline.ui.app.correcting import submit
from newsline.ui.app.dialogs.fields import days_field, pick_event, pick_several, saved, show_subject
from newsline.ui.app.markup import facts, show, tag
from newsline.ui.app.parts.events import STATUS_NAMES, when
from newsline.ui.app.parts.quotes import quote
from newsline.ui.app.session import archive
from newsline.ui.text import one_line
from newsline.ui.wording import day_text


def _about(event: Entry) -> None:
    show_subject(event.label, when(event.days))


@st.dialog("Set the date")
def date_form(event: Entry) -> None:
    _about(event)
    days = days_field(event.days)
    if saved():
        submit(statements.set_date, event.id, days)


@st.dialog("Order against another event", width="medium")
def order_form(event: Entry) -> None:
    _about(event)
    is_first = st.radio("This event starts", ("before", "after"), horizontal=True) == "before"
    other = pick_event("The other event", event)
    if saved(ready=other) and other:
        submit(statements.put_before, *((event.id, other) if is_first else (other, event.id)))


@st.dialog("Merge with another event", width="medium")
def merge_form(event: Entry) -> None:
    _about(event)
    other = pick_event("It is the same event as", event)
    if saved("Merge", ready=other) and other:
        submit(statements.merge_events, event.id, other)


@st.dialog("Split off some reports", width="medium")
def split_form(event: Entry) -> None:
    _about(event)
    with archive().reading() as connection:
        reports = {citation.mention: citation for citation in cite_events(connection, [event.id])[event.id]}
    if len(reports) < 2:
        show(tag("p", "It takes two reports to split an event, and this one has fewer."))
        return
    words = st.text_input("Start with those whose sentence has these words", icon=":material/search:").strip()
    names = {
        mention: one_line(f"{c.source or c.external_id}, {day_text(c.published)}: {c.sentence[:200]}")
        for mention, c in reports.items()
    }
    found = [mention for mention, c in reports.items() if words and words.casefold() in c.sentence.casefold()]
    leaving = pick_several("These reports are of another event", names, found)
    with st.container(height=320 if len(leaving) > 2 else "content", border=False):
        show(facts(f"{len(leaving):,} of {len(reports):,} chosen"), (quote(reports[m]) for m in leaving))
    if saved("Split", ready=leaving):
        submit(statements.split_event, event.id, leaving)


@st.dialog("Reword")
def label_form(event: Entry) -> None:
    label = st.text_area("What happened", event.label)
    if saved():
        submit(statements.set_label, event.id, label)


@st.dialog("Set the status")
def status_form(event: Entry) -> None:
    _about(event)
    statuses = [str(status) for status in STATUS_NAMES]
    status = st.radio("Status", statuses, statuses.index(event.status), format_func=STATUS_NAMES.__getitem__)
    if saved():
        submit(statements.set_status, event.id, status)


@st.dialog("Add a note")
def note_form(event: Entry) -> None:
    _about(event)
    note = st.text_area("Note", max_chars=LONGEST_TEXT)
    if saved():
        submit(statements.add_note, event.id, note)


@st.dialog("Which came first?", width="medium")
def compare_form(event: Entry) -> None:
    _about(event)
    other = pick_event("Compare it with", event)
    if saved("Compare", ready=other) and other:
        go_to(Address("event", event=event.id, other=other))
        st.rerun()


EVENT_FORMS: dict[str, Callable[[Entry], None]] = {
    "Set the date": date_form,
    "Order against another event": order_form,
    "Merge with another event": merge_form,
    "Split off some reports": split_form,
    "Reword": label_form,
    "Set the status": status_form,
    "Add a note": note_form,
}
