"""Work that was cut short, so that nobody takes the stories for up to date."""

import streamlit as st
from sqlalchemy import Connection

from newsline.db.queries.changes import unfinished_runs
from newsline.db.runs import RunKind
from newsline.ingest.pipeline.correcting import Recorded
from newsline.ui.app.correcting import apply_in_background
from newsline.ui.app.markup import problem, show, tag
from newsline.ui.app.parts.log import moment_text


def show_unfinished(connection: Connection) -> None:
    runs = unfinished_runs(connection)
    if deliveries := [run for run in runs if run.kind == RunKind.INGEST]:
        began = moment_text(deliveries[-1].started_at)
        advice = "Unless it is still running, add the same files again: what was analysed is kept."
        show(problem(f"The delivery of {began} has not finished. {advice}"))
    if waiting := [Recorded(run.id, run.description, run.run) for run in runs if run.id]:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            lines = (tag("div.clipped", f"{made.id}: {made.description}") for made in waiting)
            show(problem("Saved, but not applied yet:", lines))
            st.button("Apply now", type="primary", on_click=apply_in_background, args=tuple(waiting))
