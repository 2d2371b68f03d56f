"""Correcting an article."""

from collections.abc import Callable

import streamlit as st

from newsline.db.queries.stories import ListedArticle
from newsline.ingest.pipeline import statements
from newsline.ui.app.correcting import submit
from newsline.ui.app.dialogs.fields import article_name, pick_story, saved, show_subject
from newsline.ui.app.parts.filters import ANY_DAY


@st.dialog("Fix the date of publication")
def published_form(article: ListedArticle) -> None:
    show_subject(article_name(article))
    day = st.date_input("Published on", article.published, **ANY_DAY)
    st.caption("The article is read again, since words such as “Monday” depend on this date.")
    if saved(ready=day) and day:
        submit(statements.set_published, article.id, day)


@st.dialog("Move to another story", width="medium")
def move_form(article: ListedArticle) -> None:
    show_subject(article_name(article))
    story = pick_story("It belongs in", article.story_id)
    if saved("Move", ready=story) and story:
        submit(statements.move_article, article.id, story)


@st.dialog("Remove the article")
def remove_form(article: ListedArticle) -> None:
    show_subject(article_name(article))
    st.caption("The story is rebuilt without it. Its text stays stored, so that you can undo this.")
    if saved("Remove"):
        submit(statements.remove_article, article.id)


ARTICLE_FORMS: dict[str, Callable[[ListedArticle], None]] = {
    "Fix the date of publication": published_form,
    "Move to another story": move_form,
    "Remove the article": remove_form,
}
