"""The commands that read, and the command line as a whole."""

import csv
import io
import json
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import click
import pytest

from newsline.ingest.demo import demo_file
from newsline.ui import api
from newsline.ui.cli.annotate import file_names
from newsline.ui.cli.root import newsline
from tests.commands import Export, run, write_articles

DOCS = Path(__file__).parents[2] / "docs"
HOSTILE = {
    "id": "../../escape",
    "published": "2021-03-10",
    "source": "=cmd|' /C calc'!A0",
    "title": "@SUM(1+1) Bridge shut",
    "text": "Engineers closed the \x1b[2J\x9b31m Alder \u202eBridge on Monday. "
    "A lorry struck its pier 🚚 on Sunday.",
}


def commands(
    command: click.Command = newsline, name: str = "newsline"
) -> Iterator[tuple[str, click.Command]]:
    yield name, command
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def rows(printed: str) -> list[str]:
    return [line.split()[0] for line in printed.splitlines() if line.startswith("e")]


@pytest.mark.parametrize(("name", "command"), list(commands()))
def test_every_command_has_an_example_and_is_documented(name: str, command: click.Command) -> None:
    example = (command.help or "").partition("Example: ")[2]
    assert example.startswith(name)
    if not isinstance(command, click.Group):
        command.make_context(name, shlex.split(example.removeprefix(name)))
    manual = "".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
    assert f"`{name}" in manual
    options = [option.opts[-1] for option in command.params if isinstance(option, click.Option)]
    assert [option for option in options if option not in manual] == []


def test_the_quick_commands_import_nothing_heavy(demo_path: Path) -> None:
    script = """
import sys
from newsline.ui.cli.root import newsline
for command in ("--help", "stories", "show", "changes", "export --format json", "export --format csv"):
    newsline(["--db", sys.argv[1], *command.split()], standalone_mode=False)
assert not {"alembic", "numpy", "networkx", "pandas", "streamlit", "dateparser"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script, demo_path], check=True, stdout=subprocess.DEVNULL)


def test_the_demo_has_a_database_of_its_own(demo_copy: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(demo_copy.parent)
    monkeypatch.setenv("NEWSLINE_DB", "mine.db")
    demo_copy.rename("newsline-demo.db")
    printed = run("demo", "--no-app").stdout
    assert "Marigold" in printed
    assert "Tarn Valley" in printed
    assert [path.name for path in demo_copy.parent.iterdir()] == ["newsline-demo.db"]


def test_show_prints_the_storyline_with_its_sentences(demo_db: str) -> None:
    export = Export(demo_db)
    printed = run("show", "s1", "--db", demo_db).stdout
    assert rows(printed) == export.stories["s1"]["storyline"]
    assert "4 Mar 2024" in printed
    assert "ran aground on Gannet Reef" in printed
    assert run("show", "marigold", "--db", demo_db).stdout == printed
    everything = run("show", "s1", "--all", "--db", demo_db).stdout
    assert len(rows(everything)) == sum(event["story"] == "s1" for event in export.events.values())
    assert everything.count("DISPUTED") == sum(export.events[id]["disputed"] for id in rows(everything))
    assert len(rows(run("show", "s1", "--limit", 3, "--db", demo_db).stdout)) == 3


def test_filters_keep_what_may_fit(demo_db: str) -> None:
    export = Export(demo_db)
    march, rescue = export.event("ferry-08", "marched")["id"], export.event("ferry-01", "rescued")["id"]

    def shown(*filters: str) -> set[str]:
        return {march, rescue} & set(rows(run("show", "--all", *filters, "--db", demo_db).stdout))

    assert shown("--from", "2024-05", "--to", "2024-05") == {march}
    assert shown("--source", "Northline Wire") == shown("--text", "RESCUED") == {rescue}
    assert shown("--status", "planned") == shown("--text", "%") == shown("--about", "Nobody Known") == set()
    assert export.event("ferry-06", "sued")["id"] in rows(
        run("show", "--about", "dunmore", "--db", demo_db).stdout
    )


def test_about_gives_one_timeline_across_stories(demo_db: str) -> None:
    run("correct", "split-story", "s1", "ferry-05", "--db", demo_db)
    printed = run("show", "--about", "Pavel Dunmore", "--db", demo_db).stdout
    stories = {Export(demo_db).documents[name]["story"] for name in ("ferry-05", "ferry-06")}
    assert len(stories) == 2
    assert all(f"story {story}]" in printed for story in stories)


def test_a_timeline_keeps_the_most_reported_events_and_each_storys_order(demo_db: str) -> None:
    with api.open_database(demo_db) as archive:
        everything = archive.timeline(api.Selection(limit=None))
        storylines = list(archive.storylines(api.Selection(limit=None)))
        few = archive.timeline(api.Selection(limit=4))
        only = archive.timeline(api.Selection(story="s2", limit=None))
    for storyline in storylines:
        assert [entry for entry in everything if entry.story == storyline.story.id] == list(storyline.entries)
    assert only == [entry for entry in everything if entry.story == "s2"]
    assert sorted(entry.sources for entry in few) == sorted(entry.sources for entry in everything)[-4:]
    days = [entry.days.day for entry in few if entry.days.day]
    assert len(days) > 1 and days == sorted(days)


def test_csv_keeps_ranges_and_undated_events(demo_copy: Path) -> None:
    run("correct", "add", "s1", "Hull is sold", "--db", demo_copy)
    printed = run("export", "--format", "csv", "--all", "--db", demo_copy).stdout
    table = {row["event"]: row for row in csv.DictReader(io.StringIO(printed))}
    events = Export(demo_copy).events
    assert {id: (row["earliest"] or None, row["latest"] or None) for id, row in table.items()} == {
        id: (event["earliest"], event["latest"]) for id, event in events.items()
    }
    assert [row["when"] for row in table.values() if row["label"] == "Hull is sold"] == ["undated"]
    assert "2023-06" in {row["edtf"] for row in table.values()}


def test_an_article_cannot_command_a_terminal_or_a_spreadsheet(empty_db: str, tmp_path: Path) -> None:
    run("ingest", write_articles(tmp_path / "a.jsonl", HOSTILE), "--db", empty_db)
    assert Export(empty_db).data["documents"][0]["text"] == HOSTILE["text"]
    table = run("export", "--format", "csv", "--all", "--db", empty_db).stdout
    for command in (("show", "--all"), ("evidence", "e1"), ("changes",), ("export", "--format", "json")):
        assert not set(run(*command, "--db", empty_db).stdout + table) & set("\x1b\x9b\u202e")
    row = next(csv.DictReader(io.StringIO(table)))
    assert (row["source"], row["headline"]) == ("'" + HOSTILE["source"], "'" + HOSTILE["title"])


def test_a_failed_export_leaves_the_old_file_and_never_takes_a_database(demo_copy: Path) -> None:
    old = demo_copy.with_name("old.csv")
    old.write_text("kept")
    run("export", "--format", "csv", "--story", "No such", "-o", old, "--db", demo_copy, status=2)
    run("export", "--format", "csv", "-o", demo_copy, "--db", demo_copy, status=2)
    assert old.read_text() == "kept"
    assert sorted(demo_copy.parent.iterdir()) == [demo_copy, old]
    run("check", "--db", demo_copy)


def test_annotate_takes_each_article_alone(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    source = write_articles(tmp_path / "a.jsonl", HOSTILE, HOSTILE, HOSTILE | {"id": "other"})
    data = json.loads(run("annotate", source, "--format", "json").stdout)
    assert len({document["id"] for document in data["documents"]}) == len(data["stories"]) == 3
    assert all(len({mention["document"] for mention in event["mentions"]}) == 1 for event in data["events"])
    assert "2021-03-08" in {time["value"] for time in data["times"]}
    assert list(tmp_path.iterdir()) == [source]


def test_annotate_writes_timeml_and_keeps_the_tags_it_is_told_to(tmp_path: Path) -> None:
    source = tmp_path / "bridge.tml"
    source.write_text(
        '<TimeML><DOCID>../bridge</DOCID><DCT><TIMEX3 tid="t0" type="DATE" value="2021-03-10"/></DCT><TEXT>'
        'Engineers closed the <EVENT eid="e7" class="STATE">bridge</EVENT> on Monday.</TEXT></TimeML>'
    )
    for keep, tagged in (((), ">closed</EVENT>"), (("--keep", "events"), 'eid="e7"')):
        run("annotate", source, "--format", "timeml", "-o", tmp_path / "out", *keep)
        assert tagged in (tmp_path / "out" / "_bridge.tml").read_text()
    events = json.loads(run("annotate", source, "--keep", "events").stdout)["events"]
    assert [mention["text"] for event in events for mention in event["mentions"]] == ["bridge"]


def test_no_command_writes_over_its_input(tmp_path: Path) -> None:
    source, content = tmp_path / "bridge.tml", "<TimeML><TEXT>Engineers closed the bridge.</TEXT></TimeML>"
    source.write_text(content)
    run("annotate", tmp_path, "--format", "timeml", "-o", tmp_path, status=2)
    run("annotate", source, "-o", source, status=2)
    run("ingest", source, "--report", source, "--db", tmp_path / "news.db", status=2)
    assert source.read_text() == content


def test_file_names_stay_in_their_folder_and_apart() -> None:
    names = file_names(["wsj_0026", "WSJ_0026", "/etc/passwd", "..", "nul", "é" * 300])
    assert names[:5] == ["wsj_0026.tml", "WSJ_0026-2.tml", "_etc_passwd.tml", "_.tml", "_nul.tml"]
    assert len(names[5].encode()) < 255


def test_the_app_refuses_another_host_without_sign_in(demo_path: Path) -> None:
    assert "--proxy-signs-in" in run("app", "--host", "0.0.0.0", "--db", demo_path, status=2).stderr


def test_the_python_api(demo_path: Path) -> None:
    assert api.ingest(demo_file(), demo_path, dry_run=True).known == len(Export(demo_path).documents)
    with api.open_database(demo_path) as archive:
        (storyline,) = archive.storylines(api.Selection(story="s1", limit=5))
        frame = archive.dataframe(api.Selection(story="s1", limit=5))
        assert list(frame["event"]) == [entry.id for entry in storyline.entries]
        assert list(archive.dataframe(api.Selection(text="no such words")).columns) == list(frame.columns)
        assert archive.changes(limit=1).listed[-1].kind == "added"


def test_the_example_of_the_python_page_runs(demo_copy: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(demo_copy.parent)
    demo_copy.rename("news.db")
    exec((DOCS / "python.md").read_text(encoding="utf-8").split("```")[1].removeprefix("python"), {})
    assert "Ask for the log" in Path("ferry.json").read_text()
