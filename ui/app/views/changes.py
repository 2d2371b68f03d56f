"""What the last delivery, or any other run, added, moved, merged or put in dispute."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup
from sqlalchemy import Connection
from streamlit.delta_generator import DeltaGenerator

from newsline.db.queries.changes import Run, count_changes, list_runs, runs_asked_for
from newsline.db.queries.news import News, change_page, changed_events, changed_stories, story_news
from newsline.db.queries.stories import Story
from newsline.db.runs import RunKind
from newsline.timeline.changes import Change, ChangeKind
from newsline.ui.app.address import Address, go_to
from newsline.ui.app.markup import empty_state, facts, show, tag
from newsline.ui.app.parts.changes import KIND_NAMES, change_list
from newsline.ui.app.parts.events import badge
from newsline.ui.app.parts.export import only, show_export
from newsline.ui.app.parts.finding import story_named
from newsline.ui.app.parts.heading import show_story_heading
from newsline.ui.app.parts.log import moment_text
from newsline.ui.app.parts.navigation import pager, tabs, with_count
from newsline.ui.text import counted
from newsline.ui.wording import published_span

STORIES, CHANGES, SAMPLED, DELIVERIES = 8, 40, 4, 15
Period = tuple[int | None, int | None]  # the runs after the first, up to the second


def show_view(connection: Connection, address: Address) -> None:
    story = story_named(connection, address.story) if address.story else None
    if story:
        show_story_heading(story, address)
    else:
        show(tag("h1", "Changes"))
    tools = st.container(horizontal=True)
    with tools:
        _choose_period(list_runs(connection), address)
        st.space("stretch")
    runs = runs_asked_for(connection, address.since)
    runs = [run for run in runs if address.until is None or run <= address.until]
    if story:
        _show_story(connection, runs, story, address, tools)
        return
    with tools:
        show_export(
            "changes",
            "Every event that changed in this period, as it stands now.",
            lambda connection: only(None, changed_events(connection, runs)),
        )
    page = changed_stories(connection, runs, address.page or 1, STORIES)
    news = story_news(connection, runs, [story.id for story in page.items])
    digests = [_digest(connection, runs, story, news[story.id], address) for story in page.items]
    show(
        digests or empty_state("Nothing changed", "No event was added, moved or merged."),
        pager(page, address),
    )


def _choose_period(runs: Sequence[Run], address: Address) -> None:
    names: dict[Period, str] = {(None, None): "The last delivery"}
    for run in [run for run in reversed(runs) if run.kind == RunKind.INGEST][:DELIVERIES]:
        names[run.id - 1, None] = f"Everything from delivery {run.id} on ({moment_text(run.started_at)})"
    current = (address.since, address.until)
    only = next((run for run in runs if (run.id - 1, run.id) == current), None)
    kind = only and ("delivery" if only.kind == RunKind.INGEST else only.kind)
    names.setdefault(
        current, f"The {kind} of {moment_text(only.started_at)}" if only else "The chosen period"
    )
    st.session_state["period"] = current

    def follow() -> None:
        since, until = st.session_state["period"]
        go_to(address.but(since=since, until=until, tab="", page=None))

    st.selectbox(
        "Period",
        list(names),
        format_func=names.__getitem__,
        key="period",
        on_change=follow,
        label_visibility="collapsed",
        width=440,
    )


def _show_story(
    connection: Connection, runs: list[int], story: Story, address: Address, tools: DeltaGenerator
) -> None:
    counts = count_changes(connection, runs, story.id)
    if not counts:
        show(empty_state("Nothing changed in this story", "Choose a longer period to look further back."))
        return
    kind = ChangeKind(address.tab) if address.tab in counts else next(iter(counts))
    with tools:
        show_export(
            story.title,
            "The events of this list, as they stand now.",
            lambda connection: only(story.id, changed_events(connection, runs, story.id, kind)),
            disabled=kind is ChangeKind.REMOVED,
        )
    page = change_page(connection, runs, story.id, kind, address.page or 1, CHANGES, counts[kind])
    show(_kinds(counts, address, kind), change_list(page.items), pager(page, address))


def _digest(connection: Connection, runs: list[int], story: Story, news: News, address: Address) -> Markup:
    own = address.but(story=story.id, page=None)
    sample: list[Change] = []
    for kind, count in news.counts.items():
        if len(sample) < SAMPLED:
            sample += change_page(connection, runs, story.id, kind, 1, SAMPLED - len(sample), count).items
    return tag(
        "div.line",
        tag("h2", tag("a", story.title, href=own.href), news.is_new and badge("New story", "good")),
        facts(
            counted(story.articles, "article"),
            published_span(story),
            counted(story.events, "event"),
            story.disputes > 0 and counted(story.disputes, "disputed date"),
            tag("a", "Open the storyline", href=Address("storyline", story.id).href),
        ),
        not news.is_new and (_kinds(news.counts, own, None), change_list(sample)),
    )


def _kinds(counts: dict[ChangeKind, int], address: Address, current: ChangeKind | None) -> Markup:
    return tabs(
        "chips",
        (
            (with_count(KIND_NAMES[kind], count), address.but(tab=kind.value, page=None), kind is current)
            for kind, count in counts.items()
        ),
    )
