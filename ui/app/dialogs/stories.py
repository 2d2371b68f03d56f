"""Correcting a story."""

from collections.abc import Callable

import streamlit as st

from newsline.db.queries.stories import Story, list_articles
from newsline.ingest.pipeline import statements
from newsline.timeline.days import DayRange
from newsline.ui.app.correcting import submit
from newsline.ui.app.dialogs.fields import (
    article_name,
    days_field,
    pick_several,
    pick_story,
    saved,
    show_subject,
)
from newsline.ui.app.session import archive


@st.dialog("Add an event")
def add_form(story: Story) -> None:
    label = st.text_input("What happened")
    days = days_field(DayRange())
    if saved("Add"):
        submit(statements.add_event, story.id, label, None if days == DayRange() else days)


@st.dialog("Rename the story")
def title_form(story: Story) -> None:
    title = st.text_input("Title", story.title)
    if saved():
        submit(statements.set_title, story.id, title)


@st.dialog("Merge with another story", width="medium")
def merge_form(story: Story) -> None:
    show_subject(story.title)
    other = pick_story("It is the same story as", story.id)
    if saved("Merge", ready=other) and other:
        submit(statements.merge_stories, story.id, other)


@st.dialog("Split off some articles", width="medium")
def split_form(story: Story) -> None:
    show_subject(story.title)
    with archive().reading() as connection:
        names = {article.id: article_name(article) for article in list_articles(connection, story.id)}
    leaving = pick_several("These articles are a story of their own", names)
    if saved("Split", ready=leaving):
        submit(statements.split_story, story.id, leaving)


STORY_FORMS: dict[str, Callable[[Story], None]] = {
    "Add an event": add_form,
    "Rename the story": title_form,
    "Merge with another story": merge_form,
    "Split off some articles": split_form,
}
