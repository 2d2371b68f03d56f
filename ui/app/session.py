"""The database that the app shows, and who may look at it."""

import os
from collections.abc import Mapping

import streamlit as st

from newsline.ui.api import Archive, default_address, open_database
from newsline.ui.app.markup import empty_state, show


def archive() -> Archive:
    return _opened(default_address())


@st.cache_resource(show_spinner=False)
def _opened(address: str) -> Archive:
    return open_database(address, create=True)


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
