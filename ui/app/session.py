"""The database that the app shows, and who is looking at it."""

import os
from collections.abc import Mapping

import streamlit as st

from newsline.ui.api import Archive, default_address, open_database
from newsline.ui.app.markup import empty_state, show
from newsline.ui.authors import default_author


def archive() -> Archive:
    return _opened(default_address())


@st.cache_resource(show_spinner=False)
def _opened(address: str) -> Archive:
    return open_database(address, create=True)


def signed_in_name() -> str | None:
    """From Streamlit's sign-in, or from a header of a trusted proxy."""
    return next((str(st.user[claim]) for claim in ("email", "name", "sub") if st.user.get(claim)), None)


def author() -> str:
    return signed_in_name() or st.session_state.get("author", "").strip() or default_author()


def may_enter() -> bool:
    return os.environ.get("NEWSLINE_SIGN_IN") != "required" or st.user.get("is_logged_in") is True


def show_sign_in() -> None:
    show(empty_state("Sign in to Newsline", "Your name goes with each correction that you make."))
    settings = st.secrets["auth"]
    named = [name for name, value in settings.items() if isinstance(value, Mapping) and "client_id" in value]
    with st.container(horizontal=True, horizontal_alignment="center"):
        for provider in named or [None]:
            label = f"Sign in with {provider}" if provider else "Sign in"
            st.button(label, type="primary", on_click=st.login, args=(provider,))
