"""Making a correction from a button or a form."""

from collections.abc import Callable
from textwrap import shorten
from typing import Concatenate, ParamSpec

import streamlit as st
from sqlalchemy import Connection

from newsline.db.corrections import Statement
from newsline.ingest.pipeline import statements
from newsline.timeline.corrections.actions import ON_ARTICLES, Action
from newsline.timeline.errors import NewslineError
from newsline.ui.app.jobs import Job, start_job
from newsline.ui.app.markup import problem, show
from newsline.ui.app.session import archive, author

Arguments = ParamSpec("Arguments")
Stating = Callable[Concatenate[Connection, Arguments], Statement]
JOB_TITLE = 120  # characters


def submit(state: Stating[Arguments], *arguments: Arguments.args, **options: Arguments.kwargs) -> None:
    """From a form, which closes unless the correction is refused."""
    try:
        with st.spinner("Working out what follows…"):
            _make(False, state, *arguments, **options)
    except NewslineError as error:
        show(problem(str(error)))
    else:
        st.rerun()


def click(state: Stating[Arguments], *arguments: Arguments.args, **options: Arguments.kwargs) -> None:
    """As a button's callback. A refusal becomes the notice."""
    try:
        _make(False, state, *arguments, **options)
    except NewslineError as error:
        st.session_state["notice"] = str(error)


def undo(correction: str, action: Action) -> None:
    """As a button's callback."""
    try:
        _make(action in ON_ARTICLES, statements.undo, correction)
    except NewslineError as error:
        st.session_state["notice"] = str(error)


def _make(
    is_slow: bool, state: Stating[Arguments], *arguments: Arguments.args, **options: Arguments.kwargs
) -> None:
    database, name = archive(), author()
    with database.reading() as connection:
        statement = state(connection, *arguments, **options)
    if is_slow or statement.action in ON_ARTICLES:
        st.session_state.pop("notice", None)
        start_job(
            Job(f"Rebuilding: {shorten(statement.description, JOB_TITLE)}", is_delivery=False),
            lambda progress: database.corrector(name, progress).make(state, *arguments, **options),
        )
    else:
        st.session_state["notice"] = database.corrector(name).make(state, *arguments, **options)
