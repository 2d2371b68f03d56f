"""The head of every view of a story."""

import streamlit as st

from newsline.db.queries.stories import Story
from newsline.ui.app.address import Address
from newsline.ui.app.dialogs.stories import STORY_FORMS
from newsline.ui.app.markup import facts, show, tag
from newsline.ui.app.parts.navigation import tabs
from newsline.ui.text import counted, one_line
from newsline.ui.wording import published_span, shortfall

TABS = {
    "storyline": "Storyline",
    "graph": "Graph",
    "review": "Review",
    "changes": "Changes",
    "articles": "Articles",
    "names": "People and places",
}


def name_page(title: str) -> None:
    st.set_page_config(page_title=f"{one_line(title)[:80]} – Newsline")


def show_story_heading(story: Story, address: Address) -> None:
    name_page(story.title)
    unproved = story.solver_status != "optimal" and tag(
        "span",
        f"order {shortfall(story)}",
        title="The search for the order that best fits all the articles stopped short of a proof.",
    )
    disputes = tag(
        "a.warning", counted(story.disputes, "disputed date"), href=Address("review", story.id).href
    )
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        show(
            tag("h1.clipped", story.title),
            facts(
                counted(story.articles, "article"),
                published_span(story),
                counted(story.events, "event"),
                story.disputes > 0 and disputes,
                unproved,
            ),
        )
        chosen = st.menu_button("Edit story", list(STORY_FORMS), key="story-menu", icon=":material/edit:")
    kept = {"storyline": address.event, "graph": address.event}
    show(
        tabs(
            "tabs",
            (
                (name, Address(view, story.id, kept.get(view, "")), view == address.view)
                for view, name in TABS.items()
            ),
        )
    )
    if chosen:
        STORY_FORMS[chosen](story)


def show_way_back(story: Story, view: str, event: str = "") -> None:
    back = tag("a", story.title, href=Address("storyline", story.id, event).href)
    middle = view != "storyline" and tag("a", TABS[view], href=Address(view, story.id).href)
    show(tag("nav.crumbs", tag("a", "Stories", href="?view=stories"), back, middle))
