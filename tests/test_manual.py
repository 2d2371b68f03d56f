"""The examples of the README and the docs, run page by page as a reader would."""

import re
import shlex
import shutil
from importlib.util import find_spec
from pathlib import Path
from tomllib import loads

import pytest
from markdown_it import MarkdownIt
from packaging.requirements import Requirement

from benchmarks.__main__ import NAMES as BENCHMARKS
from newsline.ui import api
from newsline.ui.cli import serving
from newsline.ui.cli.root import newsline
from tests.commands import run, write_articles

ROOT = Path(__file__).parent.parent
PAGES = {
    page.name: page.read_text(encoding="utf-8")
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
WALKTHROUGH = "walkthrough.md"
ARTICLE = {"id": "a1", "published": "2024-05-07", "text": "A barge hit a bridge on Monday. Police closed it."}


def blocks(page, *languages):
    tokens = MarkdownIt().parse(PAGES[page])
    return [token.content for token in tokens if token.type == "fence" and token.info in languages]


def commands(page):
    """Each line that calls newsline, up to a pipe, with the output that the page shows under it."""
    for block in blocks(page, "sh", "console", ""):
        pattern = r"^(?:\$ )?newsline (.*)\n((?:(?!\$ ).*\n)*)" if block[0] == "$" else r"^newsline (.*)()"
        for line, shown in re.findall(pattern, block.replace("\\\n", ""), re.MULTILINE):
            yield shlex.split(re.split(r" [|>] ", line)[0], comments=True), shown


def run_as_shown(arguments, shown):
    printed = run(*arguments).stdout
    assert [part for part in shown.split("...\n") if part not in printed] == [], printed


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """An empty folder to work in. The browser tests serve the app, so here it only opens its database."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        serving, "serve", lambda address, *_, **__: api.open_database(address, create=True).close()
    )
    return tmp_path


@pytest.fixture
def files(desk, demo_path):
    """What the reference pages take a reader to have."""
    shutil.copy(demo_path, "newsline.db")
    shutil.copy(demo_path, "news.db")
    write_articles(desk / "wire.jsonl", ARTICLE)
    Path("clippings").mkdir()
    Path("clippings/barge.txt").write_text("Barge freed\n\nTugs freed the barge on 9 May 2024.\n")
    run("annotate", "wire.jsonl", "--format", "timeml", "-o", "corpus")


def test_the_walkthrough_prints_what_it_shows(desk):
    names = re.findall(r"Save this as `(.+?)`", PAGES[WALKTHROUGH])
    for name, content in zip(names, blocks(WALKTHROUGH, "csv"), strict=True):
        Path(name).write_text(content, encoding="utf-8")
    for arguments, shown in commands(WALKTHROUGH):
        run_as_shown(arguments, shown)
    assert Path("bridge.docx").exists()


@pytest.mark.parametrize("page", [page for page in PAGES if page != WALKTHROUGH and any(commands(page))])
def test_the_commands_of_a_page_run(page, files):
    for arguments, shown in commands(page):
        if any("://" in word for word in arguments):  # another machine: its options are only parsed
            newsline.commands[arguments[0]].make_context(arguments[0], arguments[1:])
        else:
            run_as_shown([word.replace("$NEWSLINE_DB", "elsewhere.db") for word in arguments], shown)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_the_python_of_a_page_runs(page, files):
    exec("\n".join(blocks(page, "python")), {"__name__": "__main__"})


@pytest.mark.parametrize("page", PAGES)
def test_what_a_page_names_exists(page):
    text, makefile = PAGES[page], (ROOT / "Makefile").read_text(encoding="utf-8")
    assert set(re.findall(r"(?:`|^)newsline ([a-z][\w-]*)", text, re.MULTILINE)) <= set(newsline.commands)
    assert set(re.findall(r"(?:`|^)make (\w+)(?=`|$| [ A-Z#])", text, re.MULTILINE)) <= set(
        re.findall(r"^(\w+):", makefile, re.MULTILINE)
    )
    assert set(re.findall(r"`newsline correct ([a-z][\w-]*)", text)) <= set(
        newsline.commands["correct"].commands
    )
    assert set(re.findall(r"NAME=(\w\w+)", text)) <= set(BENCHMARKS)
    assert [name for name in re.findall(r"python -m ([\w.]+)", text) if not find_spec(name)] == []
    folder = ROOT if page == "README.md" else ROOT / "docs"
    assert [link for link in re.findall(r"\]\(([\w./-]+)[)#]", text) if not (folder / link).exists()] == []


def test_the_readme_leads_to_every_page():
    assert [page for page in PAGES if f"(docs/{page}" not in PAGES["README.md"]] == ["README.md"]


def test_every_dependency_has_its_licence_stated():
    project = loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    stated = set(re.findall(r"[\w-]+", " ".join(re.findall(r"^\|.*", PAGES["licences.md"], re.MULTILINE))))
    assert {Requirement(line).name for line in project["dependencies"]} <= stated
