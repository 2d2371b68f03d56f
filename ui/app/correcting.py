"""Making a correction from a button or a form."""

from collections.abc import Callable
from functools import partial
from textwrap import shorten
from typing import Concatenate, ParamSpec

import streamlit as st
from sqlalchemy import Connection

from newsline.db.corrections import Statement
from newsline.ingest.pipeline import statements
from newsline.ingest.pipeline.correcting import Corrected, Recorded
from newsline.ingest.pipeline.progress import Progress
from newsline.timeline.errors import NewslineError
from newsline.ui.api import Archive
from newsline.ui.app.jobs import Job, start_job
from newsline.ui.app.markup import problem, show
from newsline.ui.app.session import archive
from newsline.ui.app.signature import author

Arguments = ParamSpec("Arguments")
Stating = Callable[Concatenate[Connection, Arguments], Statement]
JOB_TITLE = 120  # characters


def submit(state: Stating[Arguments], *arguments: Arguments.args, **options: Arguments.kwargs) -> None:
    """From a form, which closes unless the correction is refused."""
    try:
        with st.spinner("Working out what follows…"):
            _make(state, *arguments, **options)
    except NewslineError as error:
        show(problem(str(error)))
    else:
        st.rerun()


def click(state: Stating[Arguments], *arguments: Arguments.args, **options: Arguments.kwargs) -> None:
    """As a button's callback. A refusal becomes the notice."""
    try:
        _make(state, *arguments, **options)
    except NewslineError as error:
        st.session_state["notice"] = str(error)


def correction_button(label: str, key: str, state: Callable[..., Statement], *arguments: object) -> None:
    st.button(label, f"{label}-{key}", size="small", on_click=click, args=(state, *arguments))


def undo(*corrections: str) -> None:
    """As a button's callback."""
    for correction in corrections:
        click(statements.undo, correction)


def apply_in_background(*corrections: Recorded) -> None:
    """They are stored already, so stopping the app loses none."""
    database, name = archive(), author()
    st.session_state.pop("notice", None)
    for made in corrections:
        job = Job(f"Applying {made.id}: {shorten(made.description, JOB_TITLE)}", is_delivery=False)
        start_job(job, partial(_apply, database, name, made))


def _apply(database: Archive, name: str, made: Recorded, progress: Progress) -> Corrected:
    return database.corrector(name, progress).apply(made)


def _make(state: Stating[Arguments], *arguments: Arguments.args, **options: Arguments.kwargs) -> None:
    corrector = archive().corrector(author())
    made = corrector.record(state, *arguments, **options)
    if made.is_applied:
        st.session_state["notice"] = corrector.apply(made)
    else:
        apply_in_background(made)
