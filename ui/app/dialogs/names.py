"""Correcting who is who."""

import streamlit as st

from newsline.db.queries.anchors import entity_mentions
from newsline.db.queries.listings import entity_page
from newsline.db.queries.stories import ListedEntity, list_articles
from newsline.ingest.pipeline import statements
from newsline.timeline.corrections.following import article_of
from newsline.ui.app.correcting import submit
from newsline.ui.app.dialogs.fields import OFFERED, article_name, pick, pick_several, saved, show_subject
from newsline.ui.app.session import archive
from newsline.ui.text import one_line


@st.dialog("Merge two names")
def merge_form(story: str, entity: ListedEntity) -> None:
    names: dict[str, str] = {}

    def find(text: str) -> dict[str, str]:
        with archive().reading() as connection:
            names.update((e.id, e.name) for e in entity_page(connection, story, text, 1, OFFERED).items)
        return {id: one_line(name) for id, name in names.items() if id != entity.id}

    show_subject(entity.name, "This name is kept.")
    other = pick("It also appears as", "Search the names", find)
    if saved("Merge", ready=other) and other:
        submit(statements.merge_entities, story, entity.name, names[other])


@st.dialog("Split a name", width="medium")
def split_form(story: str, entity: ListedEntity) -> None:
    show_subject(entity.name, ", ".join(entity.aliases))
    with archive().reading() as connection:
        naming = set(map(article_of, entity_mentions(connection, entity.id)))
        articles = {a.id: article_name(a) for a in list_articles(connection, story) if a.id in naming}
    name = st.text_input("The other one's name")
    leaving = pick_several("Articles that mean the other one", articles)
    st.caption("With no article chosen, the mentions that use the other name are split off.")
    if saved("Split"):
        submit(statements.split_entity, story, entity.name, name, leaving)
