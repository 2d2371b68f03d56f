import json
import threading
from datetime import date

from newsline.db.queries.stories import list_articles
from newsline.db.runs import RunKind, start_run
from newsline.ingest.pipeline import ingesting
from newsline.ui import api
from tests.visiting import Visit

REFLOATING = {
    "published": "2024-03-14",
    "source": "Sound Gazette",
    "title": "Marigold refloated",
    "text": "The Marigold, stuck on Gannet Reef in Orrin Sound for over a week, floated free on Tuesday. "
    "Brannock Ferries hired two divers on Wednesday to examine the ferry's hull.",
}


def upload(visit: Visit, content: str | bytes, name: str = "news.jsonl") -> Visit:
    raw = content.encode() if isinstance(content, str) else content
    visit.open(view="start").fill("file_uploader", "Drop files of articles here", [(name, raw, "text/plain")])
    return visit.press("Add the files")


def test_an_empty_database_offers_the_demo(monkeypatch, tmp_path):
    visit = Visit(monkeypatch, tmp_path / "new.db")
    assert "No stories yet" in visit.open(view="stories").text
    assert len(visit.open().press("Try the demo").wait().texts("a.title")) == 2
    assert "15 articles added" in visit.text


def test_pasted_text_becomes_a_storyline(monkeypatch, tmp_path):
    visit = Visit(monkeypatch, tmp_path / "new.db").open()
    assert visit.press("Add the article").texts(".problem") == ["Paste the text of an article first."]
    visit.widget("text_area", "Text of the article").set_value(REFLOATING["text"])
    visit.widget("date_input", "Published on").set_value(date(2024, 3, 14))
    assert visit.press("Add the article").wait().texts("h1") == ["Add articles"]  # ready for the next one
    assert "12 Mar 2024" in visit.follow("Open the storyline").texts("td.when")


def test_pasted_text_that_is_refused_stays_in_the_form_and_its_header_is_read(visit):
    text = f"Marigold refloated\n04/03/2024\n\n{REFLOATING['text']}"
    visit.open(view="start").widget("text_area", "Text of the article").set_value(text)
    assert "day and month are ambiguous" in visit.press("Add the article").texts(".problem")[0]
    assert visit.widget("text_area", "Text of the article").value == text
    visit.widget("date_input", "Published on").set_value(date(2024, 3, 4))
    visit.press("Add the article").wait()
    with api.open_database() as archive, archive.reading() as connection:
        (added,) = (article for article in list_articles(connection) if article.external_id == "pasted text")
    assert (added.title, added.published) == ("Marigold refloated", date(2024, 3, 4))


def test_the_app_stays_usable_during_a_delivery_and_then_shows_what_changed(
    visit, monkeypatch, demo_db, grounding
):
    ingest, may_go_on = ingesting.ingest_delivery, threading.Event()

    def held_back(*arguments, **options):
        assert may_go_on.wait(60)
        return ingest(*arguments, **options)

    monkeypatch.setattr(ingesting, "ingest_delivery", held_back)
    upload(visit, json.dumps(REFLOATING))
    assert visit.open(view="event", event=grounding["id"]).press("Pin").texts(".job strong") == [
        "Adding news.jsonl"
    ]
    may_go_on.set()
    assert "Pinned" in visit.wait().texts("h1 .badge")
    visit.follow("See what changed")
    visit.follow(visit.texts("h2 a")[0]).follow("Added")
    with api.open_database(demo_db) as archive:
        added = [change.label for change in archive.changes().listed if change.kind == "added"]
    assert visit.texts("ul.changes a") == added != []


def test_a_broken_line_is_named_and_the_rest_is_stored(visit):
    upload(visit, json.dumps(REFLOATING) + '\n{"text": \n').wait()
    assert "1 article added" in visit.text
    assert "news.jsonl line 2" in visit.texts(".problem")[0]


def test_a_crash_is_reported_and_the_next_delivery_still_runs(visit, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(ingesting, "ingest_delivery", lambda *_, **__: 1 / 0)
        assert "ZeroDivisionError" in upload(visit, json.dumps(REFLOATING)).wait().texts(".problem")[0]
    assert "1 article added" in upload(visit, json.dumps(REFLOATING)).wait().text


def test_a_table_that_is_refused_names_the_fields_that_help_and_they_hold_for_one_upload(visit):
    table = f"Copy;Day\n{REFLOATING['text']} The café closed.;04/03/2024\n".encode("cp1252")
    upload(visit, table, "news.csv").wait()
    assert "If a table's columns are not recognised" in visit.text
    visit.fill("text_input", "Text column", "Copy").fill("text_input", "Date column", "Day")
    visit.fill("selectbox", "Encoding", "windows-1252").fill("selectbox", "How to read 03/04", "dmy")
    assert "1 article added" in upload(visit, table, "news.csv").wait().text
    assert visit.widget("selectbox", "How to read 03/04").value is None
    with api.open_database() as archive, archive.reading() as connection:
        (added,) = (article for article in list_articles(connection) if article.external_id == "news.csv")
    assert added.published == date(2024, 3, 4)


def test_a_delivery_that_was_cut_short_is_named_until_one_ends(visit, demo_db):
    with api.open_database(demo_db) as archive, archive.writing() as connection:
        start_run(connection, RunKind.INGEST)
    assert "has not finished" in visit.open().texts(".problem")[0]
    assert not upload(visit, json.dumps(REFLOATING)).wait().texts(".problem")


def test_the_title_of_a_story_adds_to_it_though_the_article_is_unlike_it(visit, demo):
    visit.open(view="start").fill("text_input", "Story", demo.stories["s2"]["title"])
    upload(
        visit, json.dumps({"published": "2019-01-05", "text": "A bakery opened in Lyme on Monday."})
    ).wait()
    with api.open_database() as archive:
        assert {story.id: story.articles for story in archive.stories()} == {"s1": 8, "s2": 8}
