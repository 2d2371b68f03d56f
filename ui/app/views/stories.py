"""The stories, with their span, their size and what is new."""

import streamlit as st
from markupsafe import Markup
from sqlalchemy import Connection

from newsline.db.queries.changes import runs_asked_for
from newsline.db.queries.listings import StoryOrder, key_events_found, story_page
from newsline.db.queries.news import News, story_news
from newsline.db.queries.selection import Selection
from newsline.db.queries.stories import Story
from newsline.timeline.changes import ChangeKind
from newsline.ui.app.address import Address
from newsline.ui.app.markup import Content, empty_state, show, tag
from newsline.ui.app.parts.events import badge
from newsline.ui.app.parts.export import only, show_export
from newsline.ui.app.parts.filters import choice, search_box
from newsline.ui.app.parts.navigation import pager
from newsline.ui.text import counted
from newsline.ui.wording import published_span

PAGE = 20
ORDERS = {"": "Largest", StoryOrder.LATEST.value: "Latest news", StoryOrder.CHANGED.value: "Last changed"}
COLUMNS = (
    ("th", "Story"),
    ("th", "Published"),
    *(("th.number", n) for n in ("Articles", "Events", "Disputes")),
)


def show_view(connection: Connection, address: Address) -> None:
    order = StoryOrder(address.order) if address.order in list(StoryOrder) else StoryOrder.LARGEST
    page = story_page(connection, address.text, order, address.page or 1, PAGE)
    show(tag("h1", "Stories"))
    if not page.total and not address.text:
        show(empty_state("No stories yet", tag("a", "Add some articles", href="?view=start"), " to begin."))
        return
    with st.container(horizontal=True):
        search_box("Search by title, person or place", address)
        choice("Order", "order", ORDERS, address.order)
        st.space("stretch")
        show_export(
            "stories",
            f"The key events of {counted(page.total, 'story', 'stories')}.",
            lambda connection: (
                only(None, key_events_found(connection, address.text)) if address.text else Selection()
            ),
            disabled=not page.total,
        )
    if not page.total:
        show(empty_state("No story matches", "Try a word of its title, or someone's full name."))
        return
    news = story_news(connection, runs_asked_for(connection), [story.id for story in page.items])
    head = tag("tr", (tag(*column) for column in COLUMNS), tag("th", "Last delivery"))
    rows = (_row(story, news.get(story.id)) for story in page.items)
    show(tag("table.list.stories", tag("thead", head), tag("tbody", rows)), pager(page, address))


def _row(story: Story, news: News | None) -> Markup:
    disputes = tag("a.warning", f"{story.disputes:,}", href=Address("review", story.id).href)
    return tag(
        "tr",
        tag("td", tag("a.title.clipped", story.title, href=Address("storyline", story.id).href)),
        tag("td.when", published_span(story)),
        tag("td.number", f"{story.articles:,}"),
        tag("td.number", f"{story.events:,}"),
        tag("td.number", disputes if story.disputes else tag("span.off", "–")),
        tag("td.when", news is not None and _news(story, news)),
    )


def _news(story: Story, news: News) -> Content:
    if news.is_new:
        return badge("New story", "good")
    added = news.counts.get(ChangeKind.ADDED, 0)
    others = sum(news.counts.values()) - added
    parts = (added and counted(added, "new event"), others and counted(others, "change"))
    return tag("a", ", ".join(part for part in parts if part), href=Address("changes", story.id).href)
