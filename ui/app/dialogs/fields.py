"""The fields that several forms have. The options of a select box are plain text to Streamlit."""

from collections.abc import Callable

import streamlit as st

from newsline.db.queries.listings import StoryOrder, event_page, story_page
from newsline.db.queries.selection import Selection
from newsline.db.queries.stories import ListedArticle
from newsline.db.queries.storylines import Entry
from newsline.timeline.days import DayRange
from newsline.ui.app.markup import facts, show, tag
from newsline.ui.app.parts.events import when
from newsline.ui.app.parts.filters import ANY_DAY
from newsline.ui.app.session import archive
from newsline.ui.text import counted, one_line
from newsline.ui.wording import day_text

OFFERED = 100


def show_subject(text: str, detail: str = "") -> None:
    show(tag("div.subject", tag("strong.clipped", text), detail and facts(detail)))


def saved(label: str = "Save", *, ready: object = True) -> bool:
    return st.button(label, key="save", type="primary", disabled=not ready)


def days_field(days: DayRange) -> DayRange:
    kinds = ("One day", "A range")
    is_range = days.day is None and days != DayRange()
    if st.radio("Known to", kinds, index=int(is_range), horizontal=True) == kinds[0]:
        day = st.date_input("Day", days.earliest or days.latest, **ANY_DAY)
        return DayRange(day, day)
    with st.container(horizontal=True, wrap=False):
        # Set through the state, since only a field that began empty can be emptied.
        st.session_state.setdefault("earliest", days.earliest)
        st.session_state.setdefault("latest", days.latest)
        earliest = st.date_input("Not before", None, key="earliest", **ANY_DAY)
        latest = st.date_input("Not after", None, key="latest", **ANY_DAY)
    st.caption("The range holds the day on which the event starts. Leave a side empty to keep it open.")
    return DayRange(earliest, latest)


def pick(label: str, hint: str, find: Callable[[str], dict[str, str]]) -> str | None:
    """`find` takes the words typed, and gives ids with their names."""
    found = find(st.text_input(hint, icon=":material/search:", key="find").strip())
    placeholder = "Choose one" if found else "Nothing matches"
    return st.selectbox(
        label, list(found), index=None, format_func=found.__getitem__, placeholder=placeholder
    )


def pick_event(label: str, besides: Entry) -> str | None:
    def find(text: str) -> dict[str, str]:
        with archive().reading() as connection:
            page = event_page(connection, Selection(besides.story, OFFERED, text=text or None), 1, OFFERED)
        return {
            e.id: one_line(f"{e.label} · {when(e.days)} · {e.id}") for e in page.items if e.id != besides.id
        }

    return pick(label, "Search the story's events", find)


def pick_story(label: str, besides: str) -> str | None:
    def find(text: str) -> dict[str, str]:
        with archive().reading() as connection:
            page = story_page(connection, text, StoryOrder.LARGEST, 1, OFFERED)
        named = {s.id: one_line(f"{s.title} · {counted(s.articles, 'article')} · {s.id}") for s in page.items}
        return {id: name for id, name in named.items() if id != besides}

    return pick(label, "Search the stories", find)


def article_name(article: ListedArticle) -> str:
    parts = (article.title or article.external_id, article.source, day_text(article.published))
    return one_line(" · ".join(filter(None, parts)))


def pick_several(label: str, names: dict[str, str], first: list[str] | None = None) -> list[str]:
    """Streamlit tells options apart by their names, so they are numbered."""
    numbered = {id: f"{number}. {name}" for number, (id, name) in enumerate(names.items(), 1)}
    return st.multiselect(
        label,
        list(numbered),
        first,
        format_func=numbered.__getitem__,
        select_all=False,
        placeholder="Choose one or more",
    )
