"""Deliveries, day after day, and what can go wrong with them."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from operator import attrgetter
from pathlib import Path
from pkgutil import resolve_name

import pytest

from newsline.db.articles import story_members
from newsline.db.corrections import corrections_in_force
from newsline.db.writing.stories import stored_draft
from newsline.ingest import analysis
from newsline.ingest.demo import demo_file
from newsline.ingest.pipeline import jobs, reading, settling, statements
from newsline.timeline.analysis import Analysis
from newsline.timeline.articles import Article
from newsline.timeline.assembly import assemble
from newsline.timeline.days import DayRange
from newsline.timeline.merging import build_events
from newsline.ui import api
from tests.commands import Export, Record, run, write_articles

DEMO = [json.loads(line) for line in demo_file().read_text(encoding="utf-8").splitlines()]
BRIDGE = {
    "id": "bridge",
    "published": "2021-03-10",
    "source": "Harbor Post",
    "text": "Engineers closed the Alder Bridge on Monday after a lorry struck its eastern pier.",
}
ORCHARD = {
    "id": "orchard",
    "published": "2022-10-05",
    "source": "Valley News",
    "text": "Frost destroyed half of the apple harvest in Wenlow on Sunday, growers said.",
}
Ingest = Callable[..., str]


@pytest.fixture
def ingest(tmp_path: Path) -> Ingest:
    def deliver(db: object, articles: list[Record], *options: object, status: int = 0) -> str:
        path = write_articles(tmp_path / "delivery.jsonl", *articles)
        return run("ingest", path, "--db", db, *options, status=status).output

    return deliver


@pytest.fixture
def analysed(monkeypatch: pytest.MonkeyPatch) -> list[str]:
    """The articles analysed from now on."""
    seen, real = [], analysis.analyse

    def analyse(article: Article, **options: object) -> Analysis:
        seen.append(article.external_id)
        return real(article, **options)

    monkeypatch.setattr(analysis, "analyse", analyse)
    return seen


def test_the_same_file_twice_adds_nothing(demo_db: str, analysed: list[str]) -> None:
    before = Export(demo_db).data
    assert run("ingest", demo_file(), "--db", demo_db).stdout.startswith(
        f"0 added, {len(DEMO)} already known"
    )
    assert (analysed, Export(demo_db).data) == ([], before)
    assert "no event changed" in run("changes", "--db", demo_db).stdout


def test_deliveries_in_any_order_give_the_same_events(empty_db: str, demo_path: Path, ingest: Ingest) -> None:
    for part in (DEMO[2::3], DEMO[1::3][::-1], DEMO[::3]):
        ingest(empty_db, part)
    assert Export(empty_db).content() == Export(demo_path).content()


def test_only_the_new_is_analysed_and_only_its_story_changes(
    demo_db: str, ingest: Ingest, analysed: list[str]
) -> None:
    before = Export(demo_db)
    assert "updated 1 story" in ingest(demo_db, [*DEMO, BRIDGE])
    assert analysed == ["bridge"]
    assert before.events.items() <= Export(demo_db).events.items()
    changes = run("changes", "--db", demo_db).stdout
    assert "Alder Bridge" in changes
    assert "Marigold" not in changes
    assert "Marigold" in run("changes", "--since", 0, "--db", demo_db).stdout


def test_a_wire_copy_is_analysed_once_and_counts_once(
    empty_db: str, ingest: Ingest, analysed: list[str]
) -> None:
    assert "2 added, 0 already known, 1 copy" in ingest(
        empty_db, [BRIDGE, BRIDGE | {"id": "b2", "source": "Echo"}]
    )
    assert analysed == ["bridge"]
    assert Export(empty_db).event("bridge", "closed")["sources"] == 1


def test_a_named_story_takes_new_and_known_articles(empty_db: str, ingest: Ingest) -> None:
    ingest(empty_db, [BRIDGE])
    ingest(empty_db, [BRIDGE, ORCHARD], "--story", "Dossier")
    assert [(s["id"], s["title"]) for s in Export(empty_db).data["stories"]] == [("s1", "Dossier")]


def test_an_older_version_delivered_late_replaces_nothing(empty_db: str, ingest: Ingest) -> None:
    update = BRIDGE | {"published": "2021-03-11", "text": BRIDGE["text"] + " It reopened on Thursday."}
    ingest(empty_db, [update])
    ingest(empty_db, [BRIDGE])
    assert [document["text"] for document in Export(empty_db).data["documents"]] == [update["text"]]


def test_an_id_used_for_other_news_replaces_nothing(empty_db: str, ingest: Ingest) -> None:
    ingest(empty_db, [BRIDGE, ORCHARD | {"id": "bridge", "source": "Harbor Post"}])
    assert len(Export(empty_db).data["documents"]) == 2


def test_an_undated_article_is_listed_and_can_be_dated_later(empty_db: str, ingest: Ingest) -> None:
    undated = {"text": BRIDGE["text"]}
    assert "1 undated" in ingest(empty_db, [undated])
    assert Export(empty_db).event("delivery.jsonl", "closed")["earliest"] is None
    ingest(empty_db, [undated], "--published", "2021-10-03")
    ingest(empty_db, [undated], "--published", "2021-03-10")
    assert [document["published"] for document in Export(empty_db).data["documents"]] == ["2021-03-10"]


def test_a_broken_line_is_named_and_the_rest_is_stored(tmp_path: Path) -> None:
    source, db, report = tmp_path / "feed.jsonl", tmp_path / "news.db", tmp_path / "report.json"
    source.write_text(json.dumps(BRIDGE) + "\n{broken\n")
    assert "feed.jsonl line 2" in run("ingest", source, "--db", db, "--report", report, status=1).stderr
    assert list(Export(db).documents) == ["bridge"]
    written = json.loads(report.read_text())
    assert (written["added"], written["rejected"]) == (1, 1)
    assert written["rejections"][0]["place"].endswith("line 2")


def test_a_dry_run_or_nothing_readable_makes_no_database(tmp_path: Path, ingest: Ingest) -> None:
    db = tmp_path / "news.db"
    assert "1 to add" in ingest(db, [BRIDGE], "--dry-run")
    run("ingest", tmp_path / "missing.txt", "--db", db, status=2)
    assert not db.exists()


def test_map_names_the_columns(tmp_path: Path, ingest: Ingest) -> None:
    row = {"prose": BRIDGE["text"], "stamp": "2021-03-10"}
    assert "2021-03-10" in ingest(
        tmp_path / "news.db", [row], "--map", "text=prose,published=stamp", "--dry-run"
    )


@pytest.mark.parametrize(
    "stage", ["newsline.ingest.analysis.analyse", "newsline.coref.entities.link_entities"]
)
def test_an_article_that_breaks_a_stage_does_not_stop_the_others(
    empty_db: str, ingest: Ingest, monkeypatch: pytest.MonkeyPatch, stage: str
) -> None:
    real = resolve_name(stage)

    def breaking(given: object, **options: object) -> object:
        if "Wenlow" in repr(given):
            raise ZeroDivisionError("a fault")
        return real(given, **options)

    with monkeypatch.context() as patch:
        patch.setattr(stage, breaking)
        printed = ingest(empty_db, [ORCHARD, BRIDGE], "--story", "Both", status=1)
    assert "article orchard: it could not be analysed (ZeroDivisionError" in printed
    assert "1 added" in printed
    assert list(Export(empty_db).documents) == ["bridge"]
    assert "1 added, 1 already known" in ingest(empty_db, [ORCHARD, BRIDGE])


@pytest.mark.parametrize(
    ("stage", "calls"),
    [("newsline.ingest.pipeline.reading.read_article", 5), ("newsline.db.writing.stories.record_changes", 1)],
)
def test_an_interrupted_ingest_is_finished_by_the_next(
    empty_db: str,
    demo_path: Path,
    analysed: list[str],
    monkeypatch: pytest.MonkeyPatch,
    stage: str,
    calls: int,
) -> None:
    real, allowed = resolve_name(stage), iter(range(calls))

    def interrupted(*arguments: object) -> object:
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        return real(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(stage, interrupted)
        patch.setattr(reading, "COMMIT_SECONDS", 0)
        run("ingest", demo_file(), "--db", empty_db, status=130)
    run("check", "--db", empty_db)
    run("ingest", demo_file(), "--db", empty_db)
    assert len(analysed) == len(set(analysed))
    assert Export(empty_db).data == Export(demo_path).data
    assert f"{len(Export(demo_path).events)} added" in run("changes", "--db", empty_db).stdout


def test_several_ingests_at_once_give_what_one_gives(empty_db: str, demo_path: Path, tmp_path: Path) -> None:
    parts = [write_articles(tmp_path / f"{n}.jsonl", *DEMO[n::3], DEMO[0]) for n in range(3)]
    with ThreadPoolExecutor() as threads:
        reports = list(threads.map(api.ingest, parts, [empty_db] * 3))
    assert sum(len(report.added) for report in reports) == len(DEMO)
    assert not any(report.rejected for report in reports)
    assert Export(empty_db).content() == Export(demo_path).content()


def test_a_correction_made_while_its_story_is_being_solved_is_kept(
    demo_db: str, ingest: Ingest, monkeypatch: pytest.MonkeyPatch
) -> None:
    march, day = Export(demo_db).event("ferry-08", "marched")["id"], date(2024, 5, 19)

    def corrected_meanwhile(job: jobs.StoryJob) -> object:
        with api.open_database(demo_db) as archive:
            archive.corrector("Ines").make(statements.set_date, march, DayRange(day, day))
        return jobs.build_story(job)

    monkeypatch.setattr(settling, "build_story", corrected_meanwhile)
    ingest(demo_db, [DEMO[0] | {"id": "another copy"}])
    assert Export(demo_db).events[march]["earliest"] == "2024-05-19"


def test_worker_processes_give_the_same_output(empty_db: str, demo_path: Path) -> None:
    run("ingest", demo_file(), "--workers", 2, "--db", empty_db)
    assert Export(empty_db).data == Export(demo_path).data


def test_removal_leaves_what_would_be_there_without_the_articles(
    demo_db: str, tmp_path: Path, ingest: Ingest
) -> None:
    water = Export(demo_db).documents["water-01"]["story"]
    gone = {name for name, document in Export(demo_db).documents.items() if document["story"] == water} | {
        "ferry-01"
    }
    run("remove", "ferry-01", "--story", water, "--db", demo_db)
    ingest(tmp_path / "rest.db", [article for article in DEMO if article["id"] not in gone])
    assert Export(demo_db).content() == Export(tmp_path / "rest.db").content()
    assert "boil-water" not in run("changes", "--since", 0, "--all", "--db", demo_db).stdout
    assert 'no article "ferry-01"' in run("remove", "ferry-03", "ferry-01", "--db", demo_db, status=2).stderr
    assert "ferry-03" in Export(demo_db).documents


def test_removed_words_are_gone_from_the_file(tmp_path: Path, ingest: Ingest) -> None:
    db = tmp_path / "news.db"
    ingest(db, [BRIDGE, ORCHARD])
    ingest(db, [ORCHARD | {"text": ORCHARD["text"] + " Prices rose."}])
    run("remove", "orchard", "--db", db)
    assert b"Wenlow" not in db.read_bytes()


def test_corrected_events_are_those_that_their_mentions_and_entities_give(demo_db: str) -> None:
    marched = Export(demo_db).event("ferry-08", "marched")["id"]
    other = next(id for id, e in Export(demo_db).events.items() if e["story"] == "s1" and id != marched)
    run("correct", "merge", marched, other, "--db", demo_db)
    run("correct", "merge-entities", "s1", "Greta Brannock", "Pavel Dunmore", "--db", demo_db)
    with api.open_database(demo_db) as archive, archive.reading() as connection:
        draft, corrections = stored_draft(connection, "s1"), corrections_in_force(connection)
        reports = [member.report() for member in story_members(connection, "s1")]
    assembly = assemble(draft, reports, corrections, [])
    events = sorted(assembly.ordering.events, key=lambda event: event.id)
    rebuilt = build_events([event.mentions for event in events], reports, assembly.entities)
    assert len(events) == len(draft.events) - 1
    told = attrgetter("mentions", "label", "status", "sources", "entities", "history")
    assert list(map(told, events)) == list(map(told, rebuilt))


def test_stories_written_together_are_those_written_one_by_one(
    empty_db: str, demo_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(settling, "FEWEST_BUNDLES", 1)
    run("ingest", demo_file(), "--db", empty_db)
    assert Export(empty_db).data == Export(demo_path).data


def test_a_story_that_fails_does_not_hold_back_those_written_with_it(
    empty_db: str, ingest: Ingest, monkeypatch: pytest.MonkeyPatch
) -> None:
    def breaking(job: jobs.StoryJob) -> object:
        if len(job.members) > 1:
            raise ZeroDivisionError("a fault")
        return jobs.build_story(job)

    monkeypatch.setattr(settling, "FEWEST_BUNDLES", 1)
    monkeypatch.setattr(settling, "build_story", breaking)
    printed = ingest(empty_db, [ORCHARD, BRIDGE, BRIDGE | {"id": "copy"}], status=1)
    assert printed.count("could not be solved") == 1
    assert list(Export(empty_db).documents) == ["orchard"]
