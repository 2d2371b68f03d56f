"""Whose name goes with a visitor's corrections."""

from urllib.parse import quote, unquote

import streamlit as st

from newsline.ui.app.markup import show, tag
from newsline.ui.authors import default_author
from newsline.ui.text import one_line

COOKIE = "newsline_author"
COOKIE_SECONDS = 365 * 86400
LONGEST_NAME = 100


def author() -> str:
    return _signed_in_name() or st.session_state.get("author", "").strip() or default_author()


def show_signature() -> None:
    if name := _signed_in_name():
        with st.popover("Your name", icon=":material/person:", type="tertiary"):
            show(tag("p", "Your corrections are signed ", tag("strong", name), "."))
            if st.user.get("is_logged_in"):
                st.button("Sign out", on_click=st.logout)
        return
    remembered = one_line(unquote(st.context.cookies.get(COOKIE, "")))[:LONGEST_NAME]
    st.session_state.setdefault("author", remembered or default_author())
    with st.popover("Your name", icon=":material/person:", type="tertiary"):
        st.text_input("Sign my corrections as", key="author", max_chars=LONGEST_NAME, on_change=_note_change)
    if st.session_state.get("author-changed"):
        _remember(st.session_state["author"].strip())


def _signed_in_name() -> str | None:
    """From Streamlit's sign-in, or from a header of a trusted proxy."""
    return next((str(st.user[claim]) for claim in ("email", "name", "sub") if st.user.get(claim)), None)


def _note_change() -> None:
    st.session_state["author-changed"] = True


def _remember(name: str) -> None:
    """Streamlit reads cookies but sets none. Quoted, the name cannot leave its string."""
    cookie = f"{COOKIE}={quote(name, safe='')}; max-age={COOKIE_SECONDS}; path=/; samesite=strict"
    with st.container(key="scripts-author"):
        st.html(f'<script>document.cookie = "{cookie}";</script>', unsafe_allow_javascript=True)
