"""Corrections from the command line, on the demo."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from newsline.ingest.demo import demo_file
from newsline.ingest.pipeline import statements
from newsline.ui import api
from tests.commands import Export, run, write_articles

FOLLOW_UP = {
    "id": "ferry-09",
    "published": "2024-05-21",
    "source": "Holm Islander",
    "text": "Brannock Ferries paid its fine on Monday. The Marigold ran aground on Gannet Reef on March 4.",
}


def correct(db: object, *arguments: object) -> str:
    return run("correct", *arguments, "--db", db).stdout.split()[0]


def refusal(db: object, *arguments: object) -> str:
    return run("correct", *arguments, "--db", db, status=2).stderr


def ids(db: object, *places: tuple[str, str]) -> list[str]:
    export = Export(db)
    return [export.event(*place)["id"] for place in places]


RESCUE, RAID, MARCH = ("ferry-01", "rescued"), ("ferry-03", "boarded"), ("ferry-08", "marched")
GROUNDING, FINE = ("ferry-01", "ran"), ("ferry-07", "fined")


def test_a_date_is_set_and_undone(demo_db: str) -> None:
    before = Export(demo_db)
    march = before.event(*MARCH)["id"]
    printed = run("correct", "--db", demo_db, "date", march, "2024-05-19", "--author", "Ines").stdout
    assert printed.startswith("c1 ")
    assert "→ 19 May 2024" in printed
    event = Export(demo_db).events[march]
    assert (event["earliest"], event["latest"], event["basis"]) == ("2024-05-19", "2024-05-19", "analyst")
    assert "Ines" in run("correct", "list", "--db", demo_db).stdout

    assert correct(demo_db, "undo", "c1") == "c2"
    assert Export(demo_db).data == before.data
    assert "undone by c2" in run("correct", "list", "--all", "--db", demo_db).stdout
    assert "undone already" in refusal(demo_db, "undo", "c1")


def test_a_month_stays_a_month_and_a_side_may_stay_open(demo_db: str) -> None:
    correct(demo_db, "add", "s1", "Insurer inspects the hull", "2024-04")
    correct(demo_db, "add", "s1", "Wreck is sold", "2025-01-01", "..")
    added = {e["label"]: e for e in Export(demo_db).events.values() if not e["mentions"]}
    assert added["Insurer inspects the hull"]["edtf"] == "2024-04"
    assert (added["Wreck is sold"]["earliest"], added["Wreck is sold"]["latest"]) == ("2025-01-01", None)


def test_what_is_confirmed_moves_nothing_and_holds(demo_db: str) -> None:
    before = Export(demo_db)
    rescue, raid, grounding = ids(demo_db, RESCUE, RAID, GROUNDING)
    correct(demo_db, "apart", rescue, raid)
    correct(demo_db, "together", grounding, "ferry-01")
    assert Export(demo_db).data == before.data
    assert "contradicts c1:" in refusal(demo_db, "merge", raid, rescue)
    assert "contradicts c2:" in refusal(demo_db, "split", grounding, "ferry-01")


def test_a_contradiction_is_refused_naming_the_others(demo_db: str) -> None:
    rescue, raid, march = ids(demo_db, RESCUE, RAID, MARCH)
    correct(demo_db, "before", rescue, raid)
    correct(demo_db, "label", raid, "Inspectors board")
    correct(demo_db, "before", raid, march)
    standing = Export(demo_db).data
    assert "contradicts c1, c3" in refusal(demo_db, "before", march, rescue)
    assert "contradicts c1:" in refusal(demo_db, "merge", rescue, raid)
    assert Export(demo_db).data == standing
    assert correct(demo_db, "verify", rescue) == "c4"


def test_events_with_different_days_cannot_be_merged(demo_db: str) -> None:
    rescue, raid = ids(demo_db, RESCUE, RAID)
    correct(demo_db, "date", rescue, "2024-03-04")
    correct(demo_db, "date", raid, "2024-03-06")
    assert "contradicts c1, c2" in refusal(demo_db, "merge", rescue, raid)
    assert "contradicts c1:" in refusal(demo_db, "date", rescue, "2024-03-05")


def test_an_order_overrules_the_articles(demo_db: str) -> None:
    march, fine = ids(demo_db, MARCH, FINE)
    correct(demo_db, "before", march, fine)
    export = Export(demo_db)
    assert export.events[march]["position"] < export.events[fine]["position"]
    relations = [(r["source"], r["target"], r["basis"]) for r in export.data["relations"]]
    assert (march, fine, "analyst") in relations


def test_a_merged_id_resolves_and_comes_back_on_undo(demo_db: str) -> None:
    before = Export(demo_db)
    grounding, rescue = ids(demo_db, GROUNDING, RESCUE)
    correct(demo_db, "merge", rescue, grounding)
    assert ids(demo_db, GROUNDING, RESCUE) == [grounding, grounding]
    assert run("evidence", rescue, "--db", demo_db).stdout.startswith(grounding)
    assert "merged by c1" in refusal(demo_db, "before", rescue, grounding)
    correct(demo_db, "undo", "c1")
    assert Export(demo_db).data == before.data


def test_what_was_said_of_an_event_stays_when_mentions_are_split_off(demo_db: str) -> None:
    grounding = Export(demo_db).event(*GROUNDING)
    kept, *leaving = [mention["id"] for mention in grounding["mentions"]]
    correct(demo_db, "note", grounding["id"], "Check the tide tables")
    correct(demo_db, "split", grounding["id"], *leaving)
    events = Export(demo_db).events
    assert [mention["id"] for mention in events[grounding["id"]]["mentions"]] == [kept]
    assert [id for id, event in events.items() if event["notes"]] == [grounding["id"]]
    (other,) = (id for id, event in events.items() if [m["id"] for m in event["mentions"]] == leaving)
    assert "contradicts c2" in refusal(demo_db, "merge", grounding["id"], other)
    assert "takes all" in refusal(demo_db, "split", grounding["id"], kept)


def test_marks_change_the_short_view_without_solving(demo_db: str, monkeypatch: pytest.MonkeyPatch) -> None:
    before = Export(demo_db)
    grounding = before.event(*GROUNDING)
    story = grounding["story"]
    shown = before.stories[story]["storyline"]
    minor = next(id for id, event in before.events.items() if event["story"] == story and id not in shown)
    monkeypatch.setattr("newsline.timeline.assembly.assemble", None)
    correct(demo_db, "hide", grounding["id"])
    correct(demo_db, "pin", minor)
    correct(demo_db, "label", minor, "A $5 *label*")
    correct(demo_db, "verify", minor)
    correct(demo_db, "title", story, "The Marigold")
    after = Export(demo_db)
    assert minor in after.stories[story]["storyline"]
    assert grounding["id"] not in after.stories[story]["storyline"]
    assert (after.events[minor]["label"], after.events[minor]["verified"]) == ("A $5 *label*", True)
    assert after.stories[story]["title"] == "The Marigold"
    for number in range(1, 6):
        correct(demo_db, "undo", f"c{number}")
    assert Export(demo_db).data == before.data


def test_corrections_last_through_a_later_ingest(demo_db: str, tmp_path: Path) -> None:
    grounding, rescue, march = ids(demo_db, GROUNDING, RESCUE, MARCH)
    correct(demo_db, "date", grounding, "2024-03-03")
    correct(demo_db, "status", march, "possible")
    correct(demo_db, "label", rescue, "All are saved")
    correct(demo_db, "add", "s1", "Insurer inspects the hull")
    added = next(id for id, event in Export(demo_db).events.items() if not event["mentions"])
    correct(demo_db, "before", added, rescue)

    run("ingest", write_articles(tmp_path / "later.jsonl", FOLLOW_UP), "--db", demo_db)
    export = Export(demo_db)
    assert export.documents["ferry-09"]["story"] == "s1"
    assert export.events[grounding]["latest"] == "2024-03-03"
    assert export.events[march]["status"] == "possible"
    assert export.events[rescue]["label"] == "All are saved"
    assert export.events[added]["position"] < export.events[rescue]["position"]


def test_corrections_follow_their_words_into_a_revision(demo_db: str, tmp_path: Path) -> None:
    before = Export(demo_db)
    march, old = before.event(*MARCH)["id"], before.documents["ferry-08"]
    correct(demo_db, "date", march, "2024-05-17")
    correct(demo_db, "note", march, "Ask the police for a count")
    revised = {key: old[key] for key in ("published", "source", "title")}
    revised |= {
        "id": "ferry-08",
        "text": "It was a cold day in the port.\n\n" + old["text"].replace("600", "900"),
    }
    assert (
        "1 revised" in run("ingest", write_articles(tmp_path / "new.jsonl", revised), "--db", demo_db).stdout
    )

    after = Export(demo_db)
    assert len(after.data["documents"]) == len(before.data["documents"])
    event = after.event(*MARCH)
    assert (event["id"], event["earliest"], event["notes"]) == (
        march,
        "2024-05-17",
        ["Ask the police for a count"],
    )
    assert run("ingest", demo_file(), "--db", demo_db).stdout.startswith("0 added")
    assert "900" in Export(demo_db).documents["ferry-08"]["text"]


def test_corrections_last_through_a_new_model(demo_db: str, monkeypatch: pytest.MonkeyPatch) -> None:
    (march,) = ids(demo_db, MARCH)
    correct(demo_db, "date", march, "2024-05-19")
    before = Export(demo_db)
    monkeypatch.setattr("newsline.ingest.encoder.files.shipped_version", lambda: "next")
    assert "updated" in run("ingest", "--reanalyse", "--db", demo_db).stdout
    assert Export(demo_db).data == before.data
    assert "updated" not in run("ingest", "--reanalyse", "--db", demo_db).stdout


def test_entities_are_merged_and_split(demo_db: str) -> None:
    def about(name: str) -> str:
        return run("show", "s1", "--all", "--about", name, "--db", demo_db).stdout

    assert "Dunmore sued" not in about("Greta Brannock")
    correct(demo_db, "merge-entities", "s1", "Greta Brannock", "Pavel Dunmore")
    assert "Dunmore sued" in about("Greta Brannock")
    correct(demo_db, "undo", "c1")
    correct(demo_db, "split-entity", "s1", "Pavel Dunmore", "Piet Dunmore", "ferry-06")
    assert "Dunmore sued" in about("Piet Dunmore")
    assert "Dunmore warned" not in about("Piet Dunmore")
    Export(demo_db)


def test_articles_are_moved_and_stories_merged_and_split(demo_db: str) -> None:
    before = Export(demo_db)
    ferry, water = (before.documents[name]["story"] for name in ("ferry-03", "water-01"))
    correct(demo_db, "move", "ferry-01", water)
    documents = Export(demo_db).documents
    assert [documents[name]["story"] for name in ("ferry-01", "ferry-02", "ferry-03")] == [
        water,
        water,
        ferry,
    ]
    correct(demo_db, "undo", "c1")
    correct(demo_db, "merge-stories", ferry, water)
    assert Export(demo_db).documents["water-01"]["story"] == ferry
    assert run("show", water, "--db", demo_db).stdout.startswith(ferry)
    correct(demo_db, "undo", "c3")
    assert Export(demo_db).data == before.data

    correct(demo_db, "split-story", ferry, "ferry-07", "ferry-08")
    documents = Export(demo_db).documents
    assert documents["ferry-07"]["story"] == documents["ferry-08"]["story"] not in before.stories


def test_a_fixed_publication_date_moves_its_weekdays(demo_db: str) -> None:
    before = Export(demo_db)
    correct(demo_db, "published", "ferry-08", "2024-05-26")
    after = Export(demo_db)
    assert after.documents["ferry-08"]["published_from"] == "analyst"
    assert after.event(*MARCH)["earliest"] == "2024-05-25"
    correct(demo_db, "undo", "c1")
    assert Export(demo_db).data == before.data


def test_an_article_left_out_comes_back_with_its_corrections(demo_db: str) -> None:
    (march,) = ids(demo_db, MARCH)
    correct(demo_db, "verify", march)
    before = Export(demo_db)
    correct(demo_db, "remove-article", "ferry-08")
    assert "ferry-08" not in Export(demo_db).documents
    assert "dormant" in run("correct", "list", "--db", demo_db).stdout
    correct(demo_db, "undo", "c2")
    assert Export(demo_db).data == before.data


def test_two_people_at_once_lose_nothing(demo_db: str) -> None:
    rescue, march = ids(demo_db, RESCUE, MARCH)

    def work(author: str, event: str, status: str) -> None:
        with api.open_database(demo_db) as archive:
            for number in range(3):
                archive.corrector(author).make(statements.add_note, rescue, f"{author} {number}")
                archive.corrector(author).make(statements.set_status, event, status)

    with ThreadPoolExecutor() as threads:
        list(threads.map(work, ["Ines", "Omar"], [rescue, march], ["possible", "negated"]))
    events = Export(demo_db).events
    assert len(set(events[rescue]["notes"])) == 6
    assert (events[rescue]["status"], events[march]["status"]) == ("possible", "negated")


def test_a_correction_loads_no_model(demo_db: str) -> None:
    script = (
        "import sys; from newsline.ui.cli.root import newsline;"
        "newsline(sys.argv[1:], standalone_mode=False);"
        "assert not {'torch', 'onnxruntime', 'stanza', 'sentence_transformers'} & set(sys.modules)"
    )
    subprocess.run(
        [sys.executable, "-c", script, "correct", "merge", "e1", "e2", "--db", demo_db], check=True
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("date", "e99999", "2024-03-04"), 'no event "e99999"'),
        (("date", "e1", "2024-02-30"), "not a date"),
        (("date", "e1", "2024-03-06", "2024-03-04"), "ends before it begins"),
        (("date", "e1", ".."), "at least one bound"),
        (("label", "e1", "  "), "0 characters"),
        (("split", "e1", "nothing"), 'no mention "nothing"'),
        (("move", "ferry-01", "s1"), "already"),
        (("undo", "c7"), 'no correction "c7"'),
    ],
)
def test_a_mistake_is_named_and_nothing_is_stored(
    demo_db: str, arguments: tuple[str, ...], message: str
) -> None:
    assert message in refusal(demo_db, *arguments)
    assert len(run("correct", "list", "--all", "--db", demo_db).stdout.splitlines()) == 1
