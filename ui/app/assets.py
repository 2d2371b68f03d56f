"""The app's own style sheets and scripts. Nothing comes from the network."""

from functools import cache
from pathlib import Path

import streamlit as st


@cache
def asset(name: str) -> str:
    return (Path(__file__).parent / "data" / name).read_text(encoding="utf-8")


def follow_links() -> None:
    """Lets a link to another view redraw the page, where it would otherwise load the whole app again."""
    with st.container(key="scripts"):
        st.html(f"<script>{asset('links.js')}</script>", unsafe_allow_javascript=True)
