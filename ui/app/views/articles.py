"""The articles of a story."""

import streamlit as st
from markupsafe import Markup
from sqlalchemy import Connection

from newsline.db.queries.listings import article_page, openings
from newsline.db.queries.stories import ListedArticle
from newsline.ui.app.address import Address
from newsline.ui.app.markup import empty_state, show, tag
from newsline.ui.app.parts.events import badge
from newsline.ui.app.parts.export import show_list_export
from newsline.ui.app.parts.filters import search_box
from newsline.ui.app.parts.finding import story_named
from newsline.ui.app.parts.heading import show_story_heading
from newsline.ui.app.parts.navigation import pager
from newsline.ui.wording import day_text

PAGE = 25
EXPORTED = ("id", "external_id", "published", "published_from", "source", "title", "url", "copy_of")
OPENING = 130  # characters that stand in for a missing headline


def show_view(connection: Connection, address: Address) -> None:
    story = story_named(connection, address.story)
    show_story_heading(story, address)
    page = article_page(connection, story.id, address.text, address.page or 1, PAGE)
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        search_box("Search headlines, sources and text", address)
        show_list_export(
            f"articles {story.title}",
            EXPORTED,
            lambda connection: article_page(connection, story.id, address.text, 1, page.total or 1).items,
        )
    if not page.items:
        show(empty_state("No article matches", "Try fewer words."))
        return
    untitled = openings(connection, [article.id for article in page.items if not article.title], OPENING)
    head = tag("tr", tag("th", "Published"), tag("th", "Headline"), tag("th", "Source"))
    rows = (
        _row(article, article.title or f"{untitled[article.id].rsplit(maxsplit=1)[0]} …")
        for article in page.items
    )
    show(tag("table.list", tag("thead", head), tag("tbody", rows)), pager(page, address))


def _row(article: ListedArticle, title: str) -> Markup:
    link = tag("a.whole-row", title, href=Address("article", article=article.id).href)
    return tag(
        "tr",
        tag("td.when", day_text(article.published) if article.published else badge("No date", "warning")),
        tag("td", link, article.copy_of and badge("Wire copy")),
        tag("td", article.source),
    )
