import subprocess
import sys
from datetime import date

import pytest

from newsline.db.queries.article_text import events_reported
from newsline.db.queries.order_evidence import explain, relations_among
from newsline.ingest.pipeline import statements
from newsline.timeline.days import DayRange
from newsline.ui import api
from newsline.ui.app.frame import STORY_VIEWS, TOP_VIEWS
from newsline.ui.app.views import article, review, storyline
from tests.commands import write_articles
from tests.visiting import Visit

ROWS = "table.events tbody a"


def test_every_view_opens_on_both_kinds_of_database(monkeypatch, demo_db, grounding):
    visit = Visit(monkeypatch, demo_db)
    place = {
        "story": grounding["story"],
        "event": grounding["id"],
        "article": grounding["mentions"][0]["document"],
    }
    for view in (*TOP_VIEWS, *STORY_VIEWS):
        assert visit.open(view=view, **place).texts("h1"), view
        assert not visit.texts(".problem")
    for tab in ("disputes", "merges", "duplicates", "dates", "order"):
        assert visit.open(view="review", story=grounding["story"], tab=tab).texts(".chips [aria-current]")
    assert len(visit.open(view="changes").texts("h2")) == 2


def test_no_view_loads_a_model(demo_db, grounding, monkeypatch):
    monkeypatch.setenv("NEWSLINE_DB", demo_db)
    article = grounding["mentions"][0]["document"]
    script = f"""
import sys
from streamlit.testing.v1 import AppTest
from newsline.ui.cli.serving import SCRIPT
app = AppTest.from_file(SCRIPT, default_timeout=120)
app.query_params.update(story="s1", event="{grounding["id"]}", article="{article}")
for view in {(*TOP_VIEWS, *STORY_VIEWS)}:
    app.query_params["view"] = view
    assert not app.run().exception
print(sorted({{"torch", "onnxruntime", "stanza", "sentence_transformers"}} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_stories_are_found_by_title_and_lead_to_their_storyline(visit, demo):
    titles = [story["title"] for story in demo.stories.values()]
    assert sorted(visit.open().texts("a.title")) == sorted(titles)
    assert visit.fill("text_input", "Search by title, person or place", "greta brannock").texts(
        "a.title"
    ) == [demo.stories["s1"]["title"]]
    assert visit.follow(demo.stories["s1"]["title"]).texts(ROWS)


def test_the_storyline_begins_with_the_short_view_in_order(visit, demo):
    short = [demo.events[id] for id in demo.stories["s1"]["storyline"]]
    assert visit.open(view="storyline", story="s1").texts(ROWS) == [event["label"] for event in short]
    drawn = {mark["id"] for lane in visit.chart["lanes"] for mark in lane["events"]}
    assert drawn == {event["id"] for event in short if event["earliest"] or event["latest"]}


def test_a_search_gives_the_most_important_matches_whatever_its_length(demo_db):
    with api.open_database(demo_db) as archive:

        def found(limit: int | None) -> set[str]:
            (line,) = archive.storylines(api.Selection("s1", limit, text="the"))
            return {entry.id for entry in line.entries}

        everything = found(None)
        assert len(found(3)) == 3
        assert found(3) < found(len(everything) - 1) < found(len(everything) + 1) == everything


def test_a_search_takes_its_words_in_any_order(visit, demo, grounding):
    backwards = " ".join(reversed(grounding["label"].split()))
    assert grounding["label"] in visit.open(view="storyline", story="s1", text=backwards).texts(ROWS)
    assert not visit.open(view="storyline", story="s1", text=f"{backwards} zebra").texts(ROWS)
    title = demo.stories["s1"]["title"]
    assert visit.open(text=" ".join(reversed(title.split()))).texts("a.title") == [title]


def test_a_disputed_date_is_drawn_as_a_range(visit, dispute):
    lanes = visit.open(view="storyline", story=dispute["story"], show="all").chart["lanes"]
    (mark,) = (mark for lane in lanes for mark in lane["events"] if mark["id"] == dispute["id"])
    days = date.fromisoformat(dispute["latest"]) - date.fromisoformat(dispute["earliest"])
    assert mark["end"] - mark["start"] == days.days + 1 > 1
    assert "disputed" in mark["styles"]


def test_everything_is_paged_without_losing_an_event(visit, demo, monkeypatch):
    monkeypatch.setattr(storyline, "PAGE", 30)
    events = sorted((e for e in demo.events.values() if e["story"] == "s1"), key=lambda e: e["position"])
    seen = visit.open(view="storyline", story="s1", show="all").texts(ROWS)
    while "Next" in visit.texts("table ~ nav.pager a"):
        seen += visit.follow("Next").texts(ROWS)
    assert seen == [event["label"] for event in events]


def test_a_chosen_event_shows_every_trigger_that_reports_it(visit, grounding):
    visit.open(view="storyline", story=grounding["story"], event=grounding["id"])
    marked = visit.texts(".source mark")
    while "Next" in visit.texts(".source ~ nav.pager a"):
        marked += visit.follow("Next").texts(".source mark")
    assert sorted(marked) == sorted(mention["text"] for mention in grounding["mentions"])


def test_the_first_reports_are_the_best_sentence_and_other_sources(visit, grounding, monkeypatch):
    monkeypatch.setattr(storyline, "REPORTS", 3)
    visit.open(view="storyline", story=grounding["story"], event=grounding["id"])
    article, _, span = grounding["best_mention"].partition(":")
    assert (
        f"article={article}&at={span.partition('-')[0]}" in visit.page.select_one(".source .facts a")["href"]
    )
    assert len(set(visit.texts(".source h4"))) == 3


def test_filters_go_into_the_address_and_come_back_out_of_it(visit, monkeypatch, demo_db):
    monkeypatch.setattr(storyline, "PAGE", 500)
    visit.open(view="storyline", story="s1", show="all")
    everything = visit.texts(ROWS)
    visit.fill("multiselect", "Reported by", ["Holm Islander"]).fill("date_input", "From", date(2024, 3, 25))
    assert visit.app.query_params["source"] == "Holm Islander"
    colleague = Visit(monkeypatch, demo_db).open(**visit.app.query_params)
    assert set(everything) > set(colleague.texts(ROWS)) == set(visit.texts(ROWS)) != set()
    assert colleague.widget("date_input", "From").value == date(2024, 3, 25)
    assert colleague.follow("Reported by").follow("From 25 Mar").texts(ROWS) == everything


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ({"view": "storyline", "story": "s99"}, "This story is not here"),
        ({"view": "event", "event": "e9999"}, "This event is not here"),
        ({"view": "article", "article": "\0"}, "This article is not here"),
        ({"view": "storyline", "story": "s1", "text": "%_zebra"}, "No events to show"),
        ({"view": "../main", "page": "9" * 40}, "Stories"),
        ({"view": "storyline", "story": "s1", "start": "May", "end": "9999-12-31", "page": "-3"}, "Sources"),
        ({"view": "changes", "story": "s1", "since": "77", "tab": "x"}, "Nothing changed"),
    ],
)
def test_a_stale_or_garbled_address_gets_an_answer(visit, address, expected):
    assert expected in visit.open(**address).text


def test_an_event_shows_the_words_that_date_it_and_why_its_reports_are_one(visit, grounding):
    visit.open(view="event", event=grounding["id"])
    assert "Monday" in visit.texts("mark.time")
    assert "“Monday” is read as 4 Mar 2024." in visit.text
    assert "likely to be one event" in visit.text


def test_competing_dates_stand_side_by_side(visit, dispute):
    assert sorted(visit.open(view="event", event=dispute["id"]).texts("h4.large")) == [
        "20 Feb 2024",
        "9 Jan 2024",
    ]


def test_a_chain_explains_an_order_that_no_one_step_gives(visit, demo_db):
    with api.open_database(demo_db) as archive:
        corrector = archive.corrector("Omar")
        for label in ("The call", "The meeting", "The vote", "The aside"):
            corrector.make(statements.add_event, "s1", label)
        (line,) = archive.storylines(api.Selection("s1", None))
        ids = {entry.label: entry.id for entry in line.entries}
        corrector.make(statements.put_before, ids["The call"], ids["The meeting"])
        corrector.make(statements.put_before, ids["The meeting"], ids["The vote"])
    visit.open(view="event", event=ids["The vote"]).press("Compare with any other event")
    visit.fill("selectbox", "Compare it with", ids["The call"]).save()
    assert visit.texts(".card .stop a") == ["The call", "The meeting", "The vote"]
    assert (
        "Neither the articles" in visit.open(view="event", event=ids["The vote"], other=ids["The aside"]).text
    )
    assert (
        f'{ids["The call"]} -> {ids["The meeting"]} [class="analyst"' in visit.follow("See the graph").graph
    )


def test_events_of_two_stories_are_compared_by_their_dates_alone(visit, demo, demo_db, grounding):
    with api.open_database(demo_db) as archive:
        (undated,) = (
            c.event
            for c in archive.corrector("Omar").make(statements.add_event, "s2", "A call").changes
            if c.kind == "added"
        )
    assert "Neither the articles" in visit.open(view="event", event=grounding["id"], other=undated).text
    later = next(e for e in demo.events.values() if e["story"] == "s2" and (e["earliest"] or "") > "2024-09")
    assert (
        "Follows from their dates"
        in visit.open(view="event", event=later["id"], other=grounding["id"]).texts(".card")[0]
    )


@pytest.mark.parametrize("text", ["Blue skies.", "A fire destroyed the pier. Then the harbour closed."])
def test_every_view_opens_on_an_article_with_no_date_headline_or_source(monkeypatch, tmp_path, text):
    database = tmp_path / "news.db"
    (id,) = api.ingest(write_articles(tmp_path / "a.jsonl", {"text": text}), database).added
    visit = Visit(monkeypatch, database)
    for view in (*TOP_VIEWS, *STORY_VIEWS):
        for tab in ("", "graph"):
            assert visit.open(view=view, story="s1", event="e1", article=id, tab=tab).texts("h1, .empty")
            assert "None" not in visit.text.replace("None was found", ""), view


def test_a_citation_opens_its_article_at_the_words(visit, demo, grounding, monkeypatch):
    monkeypatch.setattr(article, "SENTENCES", 2)
    mention = max(grounding["mentions"], key=lambda mention: mention["start"])
    visit.open(view="article", article=mention["document"], at=mention["start"])
    assert visit.texts("mark.here") == [mention["text"]]
    paragraphs = visit.open(view="article", article=mention["document"]).texts("article p")
    while "Next" in visit.texts("nav.pager a"):
        paragraphs += visit.follow("Next").texts("article p")
    (document,) = (d for d in demo.documents.values() if d["id"] == mention["document"])
    assert " ".join(paragraphs).split() == document["text"].split()


def test_an_articles_timeline_quotes_it_and_says_what_dated_it(visit, demo, grounding):
    id = grounding["mentions"][0]["document"]
    (document,) = (d for d in demo.documents.values() if d["id"] == id)
    quoted = visit.open(view="article", article=id).texts("table a.off")
    assert len(quoted) == len(visit.texts("table tr")) > 0
    assert all(words.strip("… \xa0") in document["text"] for words in quoted)
    assert "date from its metadata" in visit.text


def test_an_articles_graph_has_only_the_order_that_it_gives(demo_path, demo):
    with api.open_database(demo_path) as archive, archive.reading() as connection:
        everything, given = relations_among(connection, list(demo.events)), set()
        for id in (document["id"] for document in demo.documents.values()):
            own = relations_among(connection, list(demo.events), id)
            assert {row.source_id for row in own} <= set(events_reported(connection, id))
            given.update(own)
        steps = zip(everything, explain(connection, everything), strict=True)
        assert given >= {row for row, step in steps if step.passage} != set()


def test_only_those_who_signed_in_see_anything_and_they_sign_their_corrections(visit, monkeypatch, grounding):
    monkeypatch.setenv("NEWSLINE_SIGN_IN", "required")
    visit.app.secrets["auth"] = {"redirect_uri": "http://localhost/oauth2callback", "cookie_secret": "test"}
    visit.app.user = {"is_logged_in": False}
    assert visit.open(view="event", event=grounding["id"]).texts("strong, h1") == ["Sign in to Newsline"]
    visit.app.user = {"is_logged_in": True, "email": "omar@example.org"}
    assert "c1 · omar@example.org" in visit.run().press("Verify").text


def test_the_review_of_a_large_story_begins_with_its_key_events(visit, monkeypatch):
    whole = visit.open(view="review", story="s1", tab="order").texts(".chips [aria-current] .count")
    monkeypatch.setattr(review, "SMALL_STORY", 0)
    monkeypatch.setattr(review, "SHORT_VIEW", 0)
    assert visit.open(view="review", story="s1").texts("h4.large")
    assert "Nothing to review" in visit.follow("Overruled order").text
    assert visit.follow("Review every event").texts(".chips [aria-current] .count") == whole != ["0"]


def test_dates_that_were_set_aside_are_listed_and_can_be_compared(visit, demo_db, dispute):
    with api.open_database(demo_db) as archive:
        day = date.fromisoformat(dispute["earliest"])
        archive.corrector("Omar").make(statements.set_date, dispute["id"], DayRange(day, day))
    assert "Set aside: 20 Feb 2024 (1 source)" in visit.open(view="event", event=dispute["id"]).text
    assert not visit.texts("h4.large")
    assert visit.follow("Compare them").texts("h4.large") == ["9 Jan 2024", "20 Feb 2024Set aside"]
