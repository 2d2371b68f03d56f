"""Each view exports the events that it shows."""

import csv
import io
from urllib.parse import parse_qs

import pytest
import streamlit

from newsline.ui.exports import FORMATS
from tests.visiting import Visit


@pytest.fixture
def export(visit, monkeypatch):
    """Opens a view, and gives the events of its download."""
    offered = []
    monkeypatch.setattr(streamlit, "download_button", lambda label, content, **_: offered.append(content))

    def events(**address) -> set[str]:
        visit.open(**address).fill("selectbox", "Format", "csv")
        return {row["event"] for row in csv.DictReader(io.StringIO(offered[-1]().decode()))}

    return events


def linked(visit: Visit, selector: str) -> set[str]:
    return {parse_qs(link["href"][1:])["event"][0] for link in visit.page.select(selector)}


def test_every_format_is_offered(visit):
    assert len(visit.open(view="stories").widget("selectbox", "Format").options) == len(FORMATS)


def test_stories_export_the_key_events_of_those_found(export, demo):
    assert export(view="stories") == {id for story in demo.stories.values() for id in story["storyline"]}
    assert export(view="stories", text="Greta Brannock") == set(demo.stories["s1"]["storyline"])


def test_an_event_an_article_and_a_graph_export_their_own_events(export, visit, grounding):
    assert export(view="event", event=grounding["id"]) == {grounding["id"]}
    assert export(view="article", article=grounding["mentions"][0]["document"]) == linked(visit, "article a")
    around = export(view="graph", event=grounding["id"])
    assert len(around) == 12
    assert all(f"{id} [label" in visit.graph or id in linked(visit, ".facts a[href*=event]") for id in around)


def test_review_and_changes_export_the_list_that_is_open(export, visit, demo, dispute):
    assert export(view="review", story=dispute["story"], tab="disputes") == linked(visit, "h2 a")
    assert export(view="changes") == set(demo.events)
    assert export(view="changes", story="s1", tab="disputed") == linked(visit, "ul.changes a")
    assert export(view="changes", since=9) == set()
