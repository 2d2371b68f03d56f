from datetime import date

import pytest
from sqlalchemy import delete, insert

from newsline.db.corrections import correction_log, corrections_in_force
from newsline.db.schema import MergeLinkRow
from newsline.ingest.pipeline import statements
from newsline.ingest.pipeline.correcting import Corrector
from newsline.timeline.days import DayRange
from newsline.ui import api
from tests.commands import Export, run
from tests.visiting import Visit


@pytest.fixture
def at_grounding(visit, grounding) -> Visit:
    return visit.open(view="event", event=grounding["id"])


@pytest.fixture
def last_event(demo):
    return demo.events[demo.stories["s1"]["storyline"][-1]]


def test_a_date_shows_what_moved_and_can_be_undone(at_grounding, demo, demo_db, grounding):
    at_grounding.choose("Correct", "Set the date").fill("date_input", "Day", date(2024, 3, 3)).save()
    assert Export(demo_db).events[grounding["id"]]["earliest"] == "2024-03-03"
    assert any("4 Mar 2024 → 3 Mar 2024" in line for line in at_grounding.texts("ul.changes li"))
    assert "Ines set it" in at_grounding.text
    assert "Undone" in at_grounding.press("Undo").text
    assert Export(demo_db).content() == demo.content()


def test_a_range_may_be_open_on_one_side(at_grounding, demo_db, grounding):
    at_grounding.choose("Correct", "Set the date").fill("radio", "Known to", "A range")
    at_grounding.fill("date_input", "Not before", None).fill(
        "date_input", "Not after", date(2024, 3, 1)
    ).save()
    assert Export(demo_db).events[grounding["id"]]["latest"] == "2024-03-01"


def test_a_contradiction_is_refused_and_names_the_earlier_correction(visit, demo_db, grounding, last_event):
    with api.open_database(demo_db) as archive:
        archive.corrector("Omar").make(statements.put_before, grounding["id"], last_event["id"])
    visit.open(view="event", event=grounding["id"]).choose("Correct", "Order against another event")
    visit.fill("radio", "This event starts", "after").fill("selectbox", "The other event", last_event["id"])
    assert "c1 (Omar)" in visit.save().texts(".problem")[0]


def test_events_are_split_and_merged(at_grounding, demo_db, grounding, last_event):
    leaving, *staying = (mention["id"] for mention in grounding["mentions"])
    at_grounding.choose("Correct", "Split off some reports")
    at_grounding.fill("multiselect", "These reports are of another event", [leaving]).save()
    at_grounding.choose("Correct", "Merge with another event")
    at_grounding.fill("selectbox", "It is the same event as", last_event["id"]).save()
    mentions = Export(demo_db).events[grounding["id"]]["mentions"]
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


def test_two_people_at_once_lose_nothing(at_grounding, monkeypatch, demo_db, grounding):
    other = Visit(monkeypatch, demo_db).open(view="event", event=grounding["id"])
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


def test_a_dispute_is_settled_in_review(visit, demo_db, dispute):
    visit.open(view="review", story=dispute["story"], tab="disputes")
    chosen = visit.texts("h4.large")[0]
    assert f"is dated {chosen}" in visit.press("Use this date").text
    assert not Export(demo_db).events[dispute["id"]]["disputed"]


def test_a_dispute_turns_out_to_be_two_events(visit, demo_db, dispute):
    visit.open(view="review", story=dispute["story"], tab="disputes").press("Split off as another event")
    mentions = {mention["id"] for mention in dispute["mentions"]}
    parts = [e for e in Export(demo_db).events.values() if mentions & {m["id"] for m in e["mentions"]}]
    assert sorted(part["edtf"] for part in parts) == ["2024-01-09", "2024-02-20"]


def test_reports_to_split_off_are_found_by_their_words(at_grounding, demo_db, grounding):
    at_grounding.choose("Correct", "Split off some reports")
    at_grounding.fill("text_input", "Start with those whose sentence has these words", "MONDAY")
    leaving = set(at_grounding.widget("multiselect", "These reports are of another event").value)
    at_grounding.save()
    staying = {mention["id"] for mention in Export(demo_db).events[grounding["id"]]["mentions"]}
    assert leaving and staying == {mention["id"] for mention in grounding["mentions"]} - leaving


def test_a_doubtful_merge_is_split_or_confirmed_in_review(visit, demo, demo_db):
    def waiting() -> int:
        return int(visit.texts(".chips [aria-current] .count")[0])

    visit.open(view="review", story="s1", tab="merges")
    before = waiting()
    visit.press("Split them")
    assert len(Export(demo_db).events) == len(demo.events) + 1
    visit.press("Undo").press("Keep them together")
    assert waiting() == before - 1
    assert Export(demo_db).content() == demo.content()
    with api.open_database(demo_db) as archive, archive.reading() as connection:
        (kept,) = corrections_in_force(connection)
        (event,) = correction_log(connection)[-1].events
    assert (
        "contradicts c3" in run("correct", "split", event, *kept.targets[0], "--db", demo_db, status=2).stderr
    )


def test_events_that_are_kept_apart_leave_review_and_cannot_be_merged(visit, demo, demo_db):
    first, second = demo.stories["s1"]["storyline"][:2]
    left, right = (demo.events[id]["best_mention"] for id in (first, second))

    def review_with_a_near_miss() -> list[str]:
        """Which pairs the model nearly merges changes with the model."""
        link = {"left_id": left, "right_id": right, "probability": 0.4, "merged": False, "reasons": []}
        with api.open_database(demo_db) as archive, archive.writing() as connection:
            connection.execute(delete(MergeLinkRow).where(~MergeLinkRow.merged))
            connection.execute(insert(MergeLinkRow).values(story_id="s1", number=9999, **link))
        return visit.open(view="review", story="s1", tab="duplicates").texts(".pair h2 a")

    assert review_with_a_near_miss() == [demo.events[id]["label"] for id in (first, second)]
    visit.press("Keep them apart")
    assert review_with_a_near_miss() == []
    assert Export(demo_db).data == demo.data
    assert "contradicts c1" in run("correct", "merge", first, second, "--db", demo_db, status=2).stderr


def test_overruled_order_is_reinstated_in_review(visit, demo_db, grounding):
    with api.open_database(demo_db) as archive:
        late = DayRange(date(2025, 1, 1), date(2025, 1, 1))
        archive.corrector("Omar").make(statements.set_date, grounding["id"], late)
    assert "overruled by stronger evidence" in visit.open(view="review", story="s1", tab="order").text
    visit.press("Use this order")
    assert any(relation["basis"] == "analyst" for relation in Export(demo_db).data["relations"])


def test_names_are_merged_and_split(visit):
    kept, other, *_ = visit.open(view="names", story="s1").texts("a.title")
    choices = visit.press("Merge").widget("selectbox", "It also appears as")
    choices.select_index(choices.options.index(other))
    assert other not in visit.run().save().texts("a.title")
    visit.press("Split").fill("text_input", "The other one's name", other).save()
    assert {kept, other} <= set(visit.texts("a.title"))


def test_an_article_is_redated_moved_removed_and_brought_back(visit, demo_db, last_event):
    id = last_event["mentions"][0]["document"]

    def stored():
        return next((d for d in Export(demo_db).documents.values() if d["id"] == id), None)

    visit.open(view="article", article=id).choose("Correct", "Fix the date of publication")
    visit.fill("date_input", "Published on", date(2024, 5, 25)).save().wait()
    assert stored()["published"].startswith("2024-05-25")
    visit.choose("Correct", "Move to another story").fill("selectbox", "It belongs in", "s2").save().wait()
    assert stored()["story"] == "s2"
    assert "This article is not here" in visit.choose("Correct", "Remove the article").save().wait().text
    assert stored() is None
    assert visit.press("Undo").wait().texts("article")


def test_a_correction_that_was_cut_short_is_kept_and_can_be_applied(visit, monkeypatch, demo_db, grounding):
    article = grounding["mentions"][0]["document"]
    with monkeypatch.context() as patch:
        patch.setattr(Corrector, "apply", lambda *_: 1 / 0)
        visit.open(view="article", article=article).choose("Correct", "Remove the article").save().wait()
    later = Visit(monkeypatch, demo_db).open(view="article", article=article)
    assert "not applied yet:c1" in later.texts(".problem")[0]
    assert "This article is not here" in later.press("Apply now").wait().text
    assert not later.texts(".problem")


def test_stories_are_merged_and_split(visit, demo, demo_db):
    visit.open(view="storyline", story="s2").choose("Edit story", "Merge with another story")
    assert "15 articles" in visit.fill("selectbox", "It is the same story as", "s1").save().wait().text
    leaving = [d["id"] for d in demo.documents.values() if d["story"] == "s2"]
    visit.choose("Edit story", "Split off some articles")
    visit.fill("multiselect", "These articles are a story of their own", leaving).save().wait()
    assert len(Export(demo_db).stories) == 2
