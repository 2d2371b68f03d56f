"""Each view exports the events that it shows."""

import csv
import io
from urllib.parse import parse_qs

import pytest
import streamlit

from newsline.ui.app.views import articles
from newsline.ui.exports import FORMATS
from tests.visiting import Visit


@pytest.fixture
def downloaded(monkeypatch):
    """Gives the rows of the table that was last offered."""
    offered = []
    monkeypatch.setattr(streamlit, "download_button", lambda label, content, **_: offered.append(content))
    return lambda: list(csv.DictReader(io.StringIO(offered[-1]().decode())))


@pytest.fixture
def export(visit, downloaded):
    """Opens a view, and gives the events of its download."""

    def events(**address) -> set[str]:
        visit.open(**address).fill("selectbox", "Format", "csv")
        return {row["event"] for row in downloaded()}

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


def test_the_other_lists_are_exported_with_all_their_pages(visit, downloaded, grounding, monkeypatch):
    headlines = visit.open(view="articles", story="s1", text="radar").texts("a.whole-row")
    monkeypatch.setattr(articles, "PAGE", 1)
    visit.run()
    assert [row["title"] for row in downloaded()] == headlines
    assert 1 < len(headlines) < 8
    visit.open(view="names", story="s1", text="Greta")
    assert [row["name"] for row in downloaded()] == ["Greta Brannock"]
    visit.open(view="event", event=grounding["id"]).press("Pin").open(view="corrections")
    assert [(row["id"], row["author"], row["state"]) for row in downloaded()] == [("c1", "Ines", "in force")]
