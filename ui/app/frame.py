"""What surrounds every view, and which view an address leads to."""

import importlib

import streamlit as st
from markupsafe import Markup

from newsline.db.queries.listings import has_stories
from newsline.timeline.errors import NewslineError
from newsline.ui.app.address import Address, current_address
from newsline.ui.app.assets import asset, follow_links
from newsline.ui.app.jobs import jobs
from newsline.ui.app.markup import empty_state, problem, show, tag
from newsline.ui.app.notices import collect_ended_jobs, show_notices
from newsline.ui.app.parts.finding import NotFound
from newsline.ui.app.parts.unfinished import show_unfinished
from newsline.ui.app.session import archive, may_enter, show_sign_in
from newsline.ui.app.signature import show_signature

# Each view is a module of `views`.
TOP_VIEWS = {
    "stories": "Stories",
    "changes": "Changes",
    "corrections": "Corrections",
    "start": "Add articles",
}
STORY_VIEWS = ("storyline", "event", "graph", "review", "articles", "article", "names")
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" fill="#2f6fb0">'
    '<circle cx="7" cy="16" r="6"/><rect x="16" y="11" width="16" height="10" rx="5"/></svg>'
)


def show_app() -> None:
    st.set_page_config(page_title="Newsline", page_icon=ICON, layout="wide")
    st.html(f"<style>{asset('style.css')}</style>")
    if not may_enter():
        show_sign_in()
        return
    follow_links()
    bar = st.container(key="bar", horizontal=True)
    warnings, page, corner = st.container(), st.container(), st.container()
    try:
        collect_ended_jobs()
        address = current_address()
        # Before the database is read, since a job that ends meanwhile would seem to have been cut short.
        is_idle = not jobs().active()
        with archive().reading() as connection:
            view = address.view
            if view not in (*TOP_VIEWS, *STORY_VIEWS):
                view = "stories" if has_stories(connection) else "start"
            with bar:
                show(_navigation("stories" if view in STORY_VIEWS or address.story else view))
                show_signature()
            if is_idle:
                with warnings:
                    show_unfinished(connection)
            with page, st.container(key=f"view-{view}"):
                try:
                    module = importlib.import_module(f"newsline.ui.app.views.{view}")
                    module.show_view(connection, address.but(view=view))
                except NotFound as missing:
                    show(empty_state(*missing.args, " ", tag("a", "Go to the stories", href="?view=stories")))
        with corner:
            show_notices(address)
    except NewslineError as error:
        with page:
            show(problem(str(error)))


def _navigation(current: str) -> Markup:
    links = (
        tag("a", name, href=Address(view).href, aria_current="page" if view == current else None)
        for view, name in TOP_VIEWS.items()
    )
    return tag("nav.top", tag("a.brand", "Newsline", href="?view=stories"), links)
