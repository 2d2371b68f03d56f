"""Corrections, each with its author, its time and its undo."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, timezone

import streamlit as st

from newsline.db.corrections import LogEntry
from newsline.timeline.corrections.actions import Action
from newsline.ui.app.address import Address
from newsline.ui.app.correcting import undo
from newsline.ui.app.markup import facts, show, tag
from newsline.ui.app.parts.events import badge, event_address
from newsline.ui.wording import day_text


def moment_text(moment: datetime) -> str:
    """By the visitor's clock."""
    behind = st.context.timezone_offset
    local = moment.astimezone(UTC if behind is None else timezone(-timedelta(minutes=behind)))
    return f"{day_text(local.date())}, {local:%H:%M}{' UTC' if behind is None else ''}"


def show_corrections(corrections: Iterable[LogEntry]) -> None:
    for made in corrections:
        state = made.state != "in force" and badge(made.state, "" if made.undone_by else "warning")
        moved = Address("changes", since=made.run - 1, until=made.run)
        with st.container(horizontal=True, vertical_alignment="center", wrap=False, key=f"line-{made.id}"):
            show(
                tag("p.clipped.off" if made.undone_by else "p.clipped", made.description, state),
                facts(
                    made.id,
                    made.author,
                    moment_text(made.made_at),
                    bool(made.events) and tag("a", "Event", href=event_address(made.events[0]).href),
                    tag("a", "What moved", href=moved.href),
                ),
            )
            if not made.undone_by and made.action is not Action.UNDO:
                st.button("Undo", key=f"undo-{made.id}", size="small", on_click=undo, args=(made.id,))
