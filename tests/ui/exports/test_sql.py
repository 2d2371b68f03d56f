"""The reporting views, their manual and their dump."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import pytest
from sqlalchemy import create_engine, inspect

from benchmarks.postgresql import Server
from newsline.db.addresses import database_url
from newsline.db.corrections import correction_log
from newsline.db.views import VIEWS
from newsline.ui.api import NewslineError, Selection, open_database
from tests.commands import Export, run
from tests.exported import MARKUP, TEXT, Exported

MANUAL = (Path(__file__).parents[3] / "docs" / "sql.md").read_text("utf-8")
QUESTIONS = re.findall(r"```sql\n(.*?)```", MANUAL, re.DOTALL)
WHOLE = Selection(limit=None, hidden=True)


def answer(address: object, query: str) -> list[tuple]:
    """As a reporting client would ask, with PostgreSQL's dates written as SQLite has them."""
    engine = create_engine(database_url(str(address)))
    with engine.connect() as connection:
        rows = connection.exec_driver_sql(query, execution_options={"no_parameters": True}).all()
    engine.dispose()
    return [tuple(map(as_in_sqlite, row)) for row in rows]


def as_in_sqlite(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat(" ", "microseconds")
    return value.isoformat() if isinstance(value, date) else value


def contents(address: object) -> dict[str, set[tuple]]:
    return {view: set(answer(address, f"SELECT * FROM {view}")) for view in VIEWS}


def loaded(dump: bytes, path: Path) -> Path:
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.decode())
    return path


def test_the_manual_has_ten_questions_and_every_column(exported: Exported) -> None:
    assert len(QUESTIONS) == 10
    sections = dict(re.findall(r"### (report_\w+)\n(.*?)(?=\n##)", MANUAL, re.DOTALL))
    with open_database(exported.path) as archive, archive.reading() as connection:
        schema = inspect(connection)
        assert set(sections) == set(schema.get_view_names())
        for view, section in sections.items():
            named = re.findall(r"`(\w+)`", "".join(re.findall(r"^\|.*?\|", section, re.MULTILINE)))
            assert sorted(named) == sorted(column["name"] for column in schema.get_columns(view))
            assert view in MANUAL.split("```mermaid")[1].split("```")[0]


@pytest.mark.parametrize("number", range(1, 11))
def test_each_question_has_an_answer(exported: Exported, number: int) -> None:
    assert answer(exported.path, QUESTIONS[number - 1])


def test_both_databases_give_the_same_answers(exported: Exported, on_postgresql: str) -> None:
    assert contents(on_postgresql) == contents(exported.path)
    for question in QUESTIONS:
        assert answer(on_postgresql, question) == answer(exported.path, question)
    types = "SELECT DISTINCT pg_typeof(earliest)::text, pg_typeof(disputed)::text FROM report_events"
    assert answer(on_postgresql, types) == [("date", "boolean")]


def test_the_views_agree_with_the_json_export(exported: Exported) -> None:
    export = Export(exported.path)
    fields = (
        "story",
        "position",
        "label",
        "status",
        "earliest",
        "latest",
        "edtf",
        "basis",
        "disputed",
        "hidden",
    )
    query = f"SELECT event_id, {', '.join(fields).replace('story', 'story_id')} FROM report_events"
    events = [(id, *(event[field] for field in fields)) for id, event in export.events.items()]
    assert sorted(answer(exported.path, query)) == sorted(events)
    pairs = answer(exported.path, "SELECT source_event_id, target_event_id FROM report_relations")
    assert sorted(pairs) == sorted((r["source"], r["target"]) for r in export.data["relations"])
    evidence = answer(
        exported.path,
        "SELECT words, substr(text, start_offset + 1, end_offset - start_offset), sentence "
        "FROM report_evidence JOIN report_articles USING (article_id)",
    )
    assert len(evidence) == sum(len(event["mentions"]) for event in export.events.values())
    assert all(words == at_offsets and words in sentence for words, at_offsets, sentence in evidence)


def test_a_dispute_shows_each_side_in_its_own_words(exported: Exported) -> None:
    query = f"SELECT earliest, date_words FROM report_disputes WHERE event_id = '{exported.dispute.id}'"
    assert set(answer(exported.path, query)) == {("2024-01-09", "Jan. 9"), ("2024-02-20", "Feb. 20")}


def test_corrections_have_the_state_that_the_log_gives(exported: Exported) -> None:
    with open_database(exported.path) as archive, archive.reading() as connection:
        log = {entry.id: entry.state for entry in correction_log(connection)}
    states = dict(answer(exported.path, "SELECT correction_id, state FROM report_corrections"))
    assert set(states.values()) == {"in force", "undone"}
    assert states.keys() == log.keys()
    assert all(log[id].startswith(state) for id, state in states.items())


def test_a_dump_gives_back_the_views_to_the_letter(exported: Exported, tmp_path: Path) -> None:
    dump = exported("sql", WHOLE)
    assert b"\x1b" not in dump
    copy = loaded(dump, tmp_path / "copy.db")
    assert contents(copy) == contents(exported.path)
    assert (TEXT, MARKUP) in answer(copy, "SELECT text, headline FROM report_articles")
    assert all(answer(copy, question) == answer(exported.path, question) for question in QUESTIONS)


@pytest.mark.skipif(not shutil.which("sqlite3"), reason="the sqlite3 shell is not installed")
def test_the_sqlite_shell_takes_no_article_for_a_command(exported: Exported, tmp_path: Path) -> None:
    shell = ["sqlite3", "-bail", tmp_path / "copy.db"]
    assert subprocess.check_output(shell, input=exported("sql", WHOLE)) == b""
    assert contents(tmp_path / "copy.db") == contents(exported.path)


@pytest.mark.parametrize("conforming", ["on", "off"])
def test_psql_takes_no_article_for_a_command(exported: Exported, postgresql: Server, conforming: str) -> None:
    dump = run(
        "export", "--format", "sql", "--dialect", "postgresql", "--all", "--hidden", "--db", exported.path
    )
    script = f"SET standard_conforming_strings = {conforming};\n".encode() + dump.stdout_bytes
    with postgresql.database() as address:
        psql = [postgresql.programs / "psql", "-qX", "-v", "ON_ERROR_STOP=1", address]
        assert subprocess.check_output(psql, input=script) == b""
        assert contents(address) == contents(exported.path)


def test_a_filtered_dump_says_nothing_of_other_events(exported: Exported, tmp_path: Path) -> None:
    selection = Selection(story="s1", text="hull")
    dump = exported("sql", selection)
    copy = loaded(dump, tmp_path / "copy.db")
    assert {id for (id,) in answer(copy, "SELECT event_id FROM report_events")} == set(
        exported.entries(selection)
    )
    assert answer(copy, "SELECT DISTINCT story_id FROM report_articles") == [("s1",)]
    assert ("status",) in answer(copy, "SELECT action FROM report_corrections")
    assert b"DROP TABLE" not in dump
    assert b"Off the record" not in dump + exported("sql")


def test_a_note_that_was_taken_back_is_dumped_only_with_what_is_hidden(demo_copy: Path) -> None:
    run("correct", "note", "e5", "Our source is the mate", "--db", demo_copy)
    run("correct", "undo", "c1", "--db", demo_copy)
    run("correct", "title", "s1", "Dossier", "--db", demo_copy)
    dump = Exported(demo_copy)("sql")
    assert b"the mate" not in dump and b"is titled" in dump
    assert b"the mate" in Exported(demo_copy)("sql", WHOLE)


def test_a_dialect_must_be_known_and_go_with_sql(exported: Exported) -> None:
    with pytest.raises(NewslineError, match="sqlite or postgresql"):
        exported("sql", dialect="oracle")
    refusal = run("export", "--format", "csv", "--dialect", "sqlite", "--db", exported.path, status=2)
    assert "--format sql" in refusal.stderr
