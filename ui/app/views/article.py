"""An article with its events and times marked, beside its own timeline or as a graph."""

from collections.abc import Sequence
from functools import partial

import streamlit as st
from markupsafe import Markup
from sqlalchemy import Connection

from newsline.db.queries.article_text import (
    Stretch,
    Trigger,
    events_reported,
    listed_article,
    page_with,
    read_stretch,
)
from newsline.db.queries.order_evidence import relations_among
from newsline.db.queries.stories import ListedArticle
from newsline.db.queries.storylines import Entry, entries
from newsline.ingest.inserts import inserts
from newsline.timeline.days import DayRange
from newsline.timeline.spans import Span
from newsline.ui.app.address import Address
from newsline.ui.app.dialogs.articles import ARTICLE_FORMS
from newsline.ui.app.markup import empty_state, facts, original_link, section, show, tag
from newsline.ui.app.parts.diagram import show_diagram
from newsline.ui.app.parts.events import badges, event_address, event_link, when, when_cell
from newsline.ui.app.parts.export import only, show_export
from newsline.ui.app.parts.finding import NotFound, story_named
from newsline.ui.app.parts.heading import name_page, show_way_back
from newsline.ui.app.parts.navigation import pager, tabs
from newsline.ui.app.parts.quotes import Mark, excerpt, marked
from newsline.ui.wording import day_text

SENTENCES = 60
LISTED, DRAWN = 15, 12  # events
AROUND = 18  # characters on either side of a trigger
ORIGINS = {
    "metadata": "date from its metadata",
    "header": "date from the export's header",
    "dateline": "date from its dateline",
    "address": "date from its web address",
    "option": "date given with the delivery",
    "analyst": "date set by hand",
}


def show_view(connection: Connection, address: Address) -> None:
    article = listed_article(connection, address.article)
    if article is None:
        raise NotFound("This article is not here", "It was removed, or replaced by a newer version.")
    show_way_back(story_named(connection, article.story_id), "articles")
    _show_heading(article, address)
    number = address.page or page_with(connection, article.id, address.at or 0, SENTENCES)
    stretch = read_stretch(connection, article.id, number, SENTENCES)
    leading = stretch.leading
    turning = pager(stretch.sentences, address)
    if address.tab == "graph":
        if leading:
            drawn = _in_order(connection, leading[:DRAWN])
            relations = relations_among(connection, leading[:DRAWN], article.id)
            show_diagram(drawn, relations, "", lambda event: event_address(event.id))
        show(
            not leading and empty_state("No events to draw", "None was found in this text."),
            len(leading) > DRAWN
            and facts(f"These are the {DRAWN} most important of {len(leading):,} events."),
            turning,
        )
        return
    text, timeline = st.columns([3, 2], gap="large")
    with text:
        key = tag(
            "div.legend", tag("span", tag("mark", "event"), " and ", tag("mark.time", "time"), " as read")
        )
        show(key, _text(stretch, address.at), turning)
    with timeline:
        listed = leading if address.show == "all" else leading[:LISTED]
        everything = tag("a.stay", f"Show all {len(leading):,}", href=address.but(show="all").href)
        table = _timeline(_in_order(connection, listed), stretch, address)
        show(section("Its own timeline", table, len(listed) < len(leading) and everything))


def _show_heading(article: ListedArticle, address: Address) -> None:
    title = article.title or article.external_id
    name_page(title)
    original = Address("article", article=article.copy_of or "")
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        show(
            tag("h1.clipped", title),
            facts(
                article.source,
                f"Published {day_text(article.published)}" if article.published else "No date of publication",
                ORIGINS.get(article.published_from or ""),
                article.copy_of and tag("a", "A copy of another article", href=original.href),
                original_link(article.url) or article.url,
            ),
        )
        show_export(
            title,
            "Every event that this article reports.",
            lambda connection: only(article.story_id, events_reported(connection, article.id)),
        )
        chosen = st.menu_button("Correct", list(ARTICLE_FORMS), key="article-menu", icon=":material/edit:")
    is_graph = address.tab == "graph"
    show(
        tabs(
            "tabs",
            [("Text", address.but(tab=""), not is_graph), ("Graph", address.but(tab="graph"), is_graph)],
        )
    )
    if chosen:
        ARTICLE_FORMS[chosen](article)


def _text(stretch: Stretch, at: int | None) -> Markup:
    def link(trigger: Trigger, words: str) -> Markup:
        mark = tag("mark.here" if trigger.span.start == at else "mark", words)
        title = f"{trigger.label} ({when(trigger.days)})"
        return tag("a", mark, href=event_address(trigger.event).href, title=title)

    marks: list[Mark] = [(trigger.span, partial(link, trigger)) for trigger in stretch.triggers]
    for span, days in stretch.times:
        if not any(span.overlaps(trigger.span) for trigger in stretch.triggers):
            reading = "Not placed on the calendar" if days == DayRange() else when(days)
            marks.append((span, partial(tag, "mark.time", title=reading)))
    aside = partial(tag, "span.off", title="Links to other stories, which were not read")
    marks += [
        (Span(stretch.start + start, stretch.start + end), aside) for start, end in inserts(stretch.text)
    ]
    # No mark leaves its line, so that the lines can be paragraphs.
    paragraphs, start = [], stretch.start
    for line in stretch.text.split("\n"):
        if line.strip():
            own = (mark for mark in marks if start <= mark[0].start < start + len(line))
            paragraphs.append(tag("p", marked(line, start, own)))
        start += len(line) + 1
    return tag("article", paragraphs)


def _in_order(connection: Connection, events: Sequence[str]) -> list[Entry]:
    return sorted(entries(connection, events).values(), key=lambda event: event.position)


def _timeline(events: Sequence[Entry], stretch: Stretch, address: Address) -> Markup:
    """A label may be in another article's words, so this one's stand below it."""
    spans = {t.event: t.span for t in sorted(stretch.triggers, key=lambda t: t.span, reverse=True)}

    def words(span: Span) -> Markup:
        whole = next(sentence for sentence in stretch.sentences.items if sentence.covers(span))
        text = stretch.text[whole.start - stretch.start : whole.end - stretch.start]
        quoted = excerpt(text, whole.start, [(span, partial(tag, "strong"))], AROUND)
        return facts(tag("a.stay.off", quoted, href=address.but(at=span.start).href))

    rows = [
        tag("tr", when_cell(event), tag("td", event_link(event), badges(event), words(spans[event.id])))
        for event in events
    ]
    return tag("table.list", tag("tbody", rows)) if rows else tag("p", "No events were found in this text.")
