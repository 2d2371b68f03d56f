"""What holds of all the formats."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from click.testing import _NamedTextIOWrapper

from newsline.timeline.errors import NewslineError
from newsline.ui import exports
from newsline.ui.api import Selection, open_database
from newsline.ui.exports import FORMATS
from newsline.ui.text import web_link
from tests.commands import run
from tests.exported import EVERYTHING, Exported

FILTERED = [name for name in FORMATS if name != "json"]


def text_of(content: bytes) -> str:
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as package:
            content = b"".join(package.read(name) for name in package.namelist() if name.endswith(".xml"))
    return content.replace(b"\r\n ", b"").decode()


@pytest.mark.parametrize("name", FILTERED)
def test_filters_apply_and_nothing_chosen_is_dropped(exported: Exported, name: str) -> None:
    written = run("export", "--format", name, "--story", "s1", "--text", "hull is", "--db", exported.path)
    text = text_of(written.stdout_bytes)
    chosen = exported.entries(Selection(story="s1", text="hull is")).values()
    assert len(chosen) == 6
    assert all(entry.label in text for entry in chosen)
    assert "planned" in text and "negated" in text
    assert "Hull is hidden" not in text and "Off the record" not in text and "Tarn Valley" not in text


def test_a_list_of_events_chooses_them_and_their_stories(exported: Exported) -> None:
    listed = Selection(events=(exported.dispute.id,))
    assert list(exported.entries(listed)) == [exported.dispute.id]
    assert [story["id"] for story in json.loads(exported("json", listed))["stories"]] == ["s1"]
    assert exported.entries(Selection(events=())) == {}


@pytest.mark.parametrize("name", FORMATS)
def test_no_control_code_gets_out(exported: Exported, name: str) -> None:
    assert not set("\x07\x0b\x1b") & set(text_of(exported(name)))


@pytest.mark.parametrize("name", FORMATS)
def test_an_empty_database_can_be_exported(name: str, tmp_path: Path) -> None:
    with open_database(tmp_path / "news.db", create=True) as archive:
        archive.export(name, out := io.BytesIO())
    assert bool(text_of(out.getvalue())) == (name != "timesketch")


def test_postgresql_gives_the_same_exports(exported: Exported, on_postgresql: str) -> None:
    with open_database(on_postgresql) as archive:
        for name in FORMATS:
            archive.export(name, out := io.BytesIO(), EVERYTHING)
            assert text_of(out.getvalue()) == text_of(exported(name)), name


def test_every_format_goes_down_a_pipe_and_loads_no_model(exported: Exported) -> None:
    script = """
import sys
from newsline.ui.cli.root import newsline
from newsline.ui.exports import FORMATS
for name in FORMATS:
    newsline(["export", "--all", "--format", name, "--db", sys.argv[1]], standalone_mode=False)
assert not {"torch", "onnxruntime", "stanza", "streamlit", "pandas"} & set(sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script, exported.path], check=True, capture_output=True)
    assert b"undated event" in done.stderr


def test_a_terminal_gets_no_binary_file(
    exported: Exported, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(_NamedTextIOWrapper, "isatty", lambda _: True)
    assert "-o timeline.docx" in run("export", "--format", "docx", "--db", exported.path, status=2).stderr
    run("export", "--format", "docx", "-o", tmp_path / "a.docx", "--db", exported.path)
    assert zipfile.is_zipfile(tmp_path / "a.docx")


@pytest.mark.parametrize(
    "url",
    ["javascript:alert(1)", " https://a.example", "file:///etc/hosts", "//a.example", "http:///a", "", None],
)
def test_only_web_addresses_become_links(url: str | None) -> None:
    assert web_link(url) is None


def test_a_format_that_is_made_in_memory_refuses_too_many_events(exported: Exported, monkeypatch) -> None:
    monkeypatch.setattr(exports, "MOST_EVENTS", 5)
    with pytest.raises(NewslineError, match="takes up to"):
        exported("docx", Selection(story="s1", limit=6))
    assert exported("docx", Selection(story="s1", limit=5))
    assert exported("csv")


def test_named_events_of_several_stories_come_each_under_its_own(exported: Exported) -> None:
    named = {entry.story: entry.id for entry in exported.entries().values()}
    found = exported.entries(Selection(events=tuple(named.values())))
    assert len(named) > 1
    assert {entry.story: id for id, entry in found.items()} == named
    assert len(found) == len(named)
