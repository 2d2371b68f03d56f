from datetime import date

import pytest

from newsline.ingest.pipeline import statements
from newsline.ingest.pipeline.correcting import Corrector
from newsline.timeline.days import DayRange
from newsline.ui import api
from tests.commands import Export
from tests.visiting import Visit


@pytest.fixture
def at_grounding(visit, grounding) -> Visit:
    return visit.open(view="event", event=grounding["id"])


@pytest.fixture
def last_event(demo):
    return demo.events[demo.stories["s1"]["storyline"][-1]]


def test_a_date_shows_what_moved_and_can_be_undone(at_grounding, demo, demo_copy, grounding):
    at_grounding.choose("Correct", "Set the date").fill("date_input", "Day", date(2024, 3, 3)).save()
    assert Export(demo_copy).events[grounding["id"]]["earliest"] == "2024-03-03"
    assert any("4 Mar 2024 → 3 Mar 2024" in line for line in at_grounding.texts("ul.changes li"))
    assert "Ines set it" in at_grounding.text
    assert "Undone" in at_grounding.press("Undo").text
    assert Export(demo_copy).content() == demo.content()


def test_a_range_may_be_open_on_one_side(at_grounding, demo_copy, grounding):
    at_grounding.choose("Correct", "Set the date").fill("radio", "Known to", "A range")
    at_grounding.fill("date_input", "Not before", None).fill(
        "date_input", "Not after", date(2024, 3, 1)
    ).save()
    assert Export(demo_copy).events[grounding["id"]]["latest"] == "2024-03-01"


def test_a_contradiction_is_refused_and_names_the_earlier_correction(visit, demo_copy, grounding, last_event):
    with api.open_database(demo_copy) as archive:
        archive.corrector("Omar").make(statements.put_before, grounding["id"], last_event["id"])
    visit.open(view="event", event=grounding["id"]).choose("Correct", "Order against another event")
    visit.fill("radio", "This event starts", "after").fill("selectbox", "The other event", last_event["id"])
    assert "c1 (Omar)" in visit.save().texts(".problem")[0]


def test_events_are_split_and_merged(at_grounding, demo_copy, grounding, last_event):
    leaving, *staying = (mention["id"] for mention in grounding["mentions"])
    at_grounding.choose("Correct", "Split off some reports")
    at_grounding.fill("multiselect", "These reports are of another event", [leaving]).save()
    at_grounding.choose("Correct", "Merge with another event")
    at_grounding.fill("selectbox", "It is the same event as", last_event["id"]).save()
    mentions = Export(demo_copy).events[grounding["id"]]["mentions"]
    assert {m["id"] for m in mentions} == {*staying, *(m["id"] for m in last_event["mentions"])}


def test_an_event_is_reworded_given_a_status_and_a_note(at_grounding):
    at_grounding.choose("Correct", "Reword").fill("text_area", "What happened", "The grounding").save()
    at_grounding.choose("Correct", "Set the status").fill("radio", "Status", "possible").save()
    assert "0 characters" in at_grounding.choose("Correct", "Add a note").save().texts(".problem")[0]
    at_grounding.fill("text_area", "Note", "Ask the coast guard.").save()
    assert at_grounding.texts("h1") == ["The groundingPossible"]
    assert at_grounding.texts(".note") == ["Ask the coast guard."]


def test_marks_go_on_and_come_off(at_grounding, grounding):
    assert at_grounding.press("Verify").press("Pin").press("Hide").texts("h1 .badge") == [
        "Verified",
        "Pinned",
        "Hidden",
    ]
    row = f'table.events a:-soup-contains("{grounding["label"]}")[href*="event={grounding["id"]}"]'
    assert not at_grounding.open(view="storyline", story="s1").texts(row)
    assert at_grounding.fill("toggle", "Include hidden events", True).texts(row)
    at_grounding.open(view="event", event=grounding["id"])
    assert not at_grounding.press("Unverify").press("Unpin").press("Unhide").texts("h1 .badge")


def test_two_people_at_once_lose_nothing(at_grounding, monkeypatch, demo_copy, grounding):
    other = Visit(monkeypatch, demo_copy).open(view="event", event=grounding["id"])
    other.fill("text_input", "Sign my corrections as", "Omar")
    for visit, note in ((at_grounding, "First."), (other, "Second.")):
        visit.choose("Correct", "Add a note").fill("text_area", "Note", note)
    at_grounding.save()
    assert other.save().texts(".note") == ["First.", "Second."]
    assert "c1 · Ines" in other.open(view="corrections").text
    assert "c2 · Omar" in other.text


def test_a_story_gains_an_event_and_a_title(visit):
    visit.open(view="storyline", story="s1").choose("Edit story", "Add an event")
    visit.fill("text_input", "What happened", "The captain rang").fill(
        "date_input", "Day", date(2024, 3, 9)
    ).save()
    visit.choose("Edit story", "Rename the story").fill("text_input", "Title", "The Marigold").save()
    assert visit.texts("h1") == ["The Marigold"]
    assert any(row.startswith("9 Mar 2024The captain rang") for row in visit.texts("table.events tr"))


def test_a_dispute_is_settled_in_review(visit, demo_copy, dispute):
    visit.open(view="review", story=dispute["story"], tab="disputes")
    chosen = visit.texts("h4.large")[0]
    assert f"is dated {chosen}" in visit.press("Use this date").text
    assert not Export(demo_copy).events[dispute["id"]]["disputed"]


def test_a_doubtful_merge_is_split_or_confirmed_in_review(visit, demo, demo_copy):
    def waiting() -> int:
        return int(visit.texts(".chips [aria-current] .count")[0])

    visit.open(view="review", story="s1", tab="merges")
    before = waiting()
    visit.press("Split them")
    assert len(Export(demo_copy).events) == len(demo.events) + 1
    visit.press("Undo").press("One event: verify it")
    assert waiting() < before


def test_overruled_order_is_reinstated_in_review(visit, demo_copy, grounding):
    with api.open_database(demo_copy) as archive:
        late = DayRange(date(2025, 1, 1), date(2025, 1, 1))
        archive.corrector("Omar").make(statements.set_date, grounding["id"], late)
    assert "overruled by stronger evidence" in visit.open(view="review", story="s1", tab="order").text
    visit.press("Use this order")
    assert any(relation["basis"] == "analyst" for relation in Export(demo_copy).data["relations"])


def test_names_are_merged_and_split(visit):
    kept, other, *_ = visit.open(view="names", story="s1").texts("a.title")
    choices = visit.press("Merge").widget("selectbox", "It also appears as")
    choices.select_index(choices.options.index(other))
    assert other not in visit.run().save().texts("a.title")
    visit.press("Split").fill("text_input", "The other one's name", other).save()
    assert {kept, other} <= set(visit.texts("a.title"))


def test_an_article_is_redated_moved_removed_and_brought_back(visit, demo_copy, last_event):
    id = last_event["mentions"][0]["document"]

    def stored():
        return next((d for d in Export(demo_copy).documents.values() if d["id"] == id), None)

    visit.open(view="article", article=id).choose("Correct", "Fix the date of publication")
    visit.fill("date_input", "Published on", date(2024, 5, 25)).save().wait()
    assert stored()["published"].startswith("2024-05-25")
    visit.choose("Correct", "Move to another story").fill("selectbox", "It belongs in", "s2").save().wait()
    assert stored()["story"] == "s2"
    assert "This article is not here" in visit.choose("Correct", "Remove the article").save().wait().text
    assert stored() is None
    assert visit.press("Undo").wait().texts("article")


def test_a_correction_that_fails_in_the_background_is_shown_after_a_reload(
    visit, monkeypatch, demo_copy, grounding
):
    monkeypatch.setattr(Corrector, "make", lambda *_: 1 / 0)
    visit.open(view="article", article=grounding["mentions"][0]["document"])
    visit.choose("Correct", "Remove the article").save().wait()
    (failure,) = Visit(monkeypatch, demo_copy).open(view="corrections").texts(".problem")
    assert "is left out" in failure


def test_stories_are_merged_and_split(visit, demo, demo_copy):
    visit.open(view="storyline", story="s2").choose("Edit story", "Merge with another story")
    assert "15 articles" in visit.fill("selectbox", "It is the same story as", "s1").save().wait().text
    leaving = [d["id"] for d in demo.documents.values() if d["story"] == "s2"]
    visit.choose("Edit story", "Split off some articles")
    visit.fill("multiselect", "These articles are a story of their own", leaving).save().wait()
    assert len(Export(demo_copy).stories) == 2
