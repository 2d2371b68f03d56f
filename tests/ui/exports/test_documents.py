"""The formats that people read: md, docx and html."""

import io
import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote

import docx
import lxml.html
import pytest
from markdown_it import MarkdownIt
from sqlalchemy import update

from newsline.db.queries.citations import cite_events
from newsline.db.schema import EventRow
from newsline.ui import api
from newsline.ui.api import Selection
from tests.exported import MARKUP, SENTENCE, Exported

LINK = "https://news.example/a%20b?c=%22%3E%3Cd%3E&e=(f)"


def rendered(exported: Exported, *selection: Selection) -> lxml.html.HtmlElement:
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return lxml.html.fromstring(markdown.render(exported("md", *selection).decode()))


def paragraphs(page: lxml.html.HtmlElement) -> list[str]:
    return [element.text_content() for element in page.iter("h1", "h2", "h3", "p")]


def test_word_and_markdown_say_the_same(exported: Exported) -> None:
    document = docx.Document(io.BytesIO(exported("docx")))
    assert [unquote(paragraph.text) for paragraph in document.paragraphs] == paragraphs(rendered(exported))
    links = [link for paragraph in document.paragraphs for link in paragraph.hyperlinks]
    assert {link.address for link in links} == {"", LINK}
    bookmarks = document.element.xpath("//w:bookmarkStart/@w:name")
    assert len(set(bookmarks)) == len(bookmarks)
    assert set(bookmarks) >= {link.fragment for link in links} - {""} != set()


def test_a_chronology_keeps_what_is_uncertain(exported: Exported) -> None:
    lines = paragraphs(rendered(exported))
    assert {
        "1850s: Hull is laid down",
        "Jun 2023: Hull is painted",
        "27 Feb – 2 Mar 2024 (negated): Hull is surveyed",
        "By 5 Jan 2024: Hull is insured",
        "From 5 Jan 2025 (planned): Hull is scrapped",
    } <= set(lines)
    assert lines.index("Undated events") < lines.index("Undated: Hull is sold") < lines.index("Sources")
    assert any(line.startswith("Correction c") and "Ann <Lee>" in line for line in lines)


def test_citations_lead_to_the_articles_that_say_so(exported: Exported) -> None:
    text = "\n".join(paragraphs(rendered(exported)))
    sources = dict(re.findall(r"^\[(\d+)\] (.*)", text, re.MULTILINE))
    assert list(sources) == [str(number) for number in range(1, len(sources) + 1)]
    runs = re.findall(r" \[(\d+)\](?:–\[(\d+)\])?", text)
    assert any(last for _, last in runs)
    assert {str(n) for first, last in runs for n in range(int(first), int(last or first) + 1)} == set(sources)
    january, february = re.search(
        r"disagree on the date: 9 Jan 2024 \[(\d+)\]; 20 Feb 2024 \[(\d+)", text
    ).groups()
    assert "ferry-05" in sources[january] and "ferry-04" in sources[february]
    assert re.search(rf"on Feb\. 20.*” \[{february}\]", text)
    assert any("A copy of source" in source for source in sources.values())


def test_a_stated_date_is_quoted_also_where_the_best_sentence_lacks_it(demo_copy: Path) -> None:
    with api.open_database(demo_copy) as archive:
        event = max(next(archive.storylines()).entries, key=lambda entry: entry.sources)
        with archive.writing() as connection:
            reports = cite_events(connection, [event.id])[event.id]
            vague = next(c for c in reports if not re.search("Monday|March", c.sentence))
            change = update(EventRow).where(EventRow.id == event.id)
            connection.execute(change.values(best_mention_id=vague.mention))
        archive.export("timesketch", out := io.BytesIO(), Selection(events=(event.id,)))
    assert re.search("“.*(Monday|March 4)", json.loads(out.getvalue())["description"])


def test_a_chronology_says_how_it_was_filtered(exported: Exported) -> None:
    lines = paragraphs(rendered(exported, Selection(about="*Nobody*", statuses=("planned",))))
    assert lines[1].startswith("The main events about “*Nobody*”, with the status planned, at most 25")
    assert lines[-1] == "No event matches."


def test_markup_stays_text_in_markdown(exported: Exported) -> None:
    page = rendered(exported)
    assert {element.tag for element in page.iterdescendants()} == {
        *("h1", "h2", "h3", "p", "ul", "li", "strong", "blockquote", "a")
    }
    assert page.xpath("//@href") == [LINK]
    assert MARKUP in paragraphs(page)
    assert SENTENCE in page.text_content()


def test_markup_stays_text_in_the_page_which_fetches_nothing(exported: Exported) -> None:
    page = lxml.html.fromstring(exported("html", Selection(story=MARKUP, limit=None)))
    assert page.findtext(".//title") == MARKUP
    assert SENTENCE in page.text_content()
    assert len(page.xpath("//script")) == 1
    assert page.xpath("//@src | //link | //@onerror | //b[. = 'Post']") == []
    targets = {f"#{id}" for id in page.xpath("//@id")}
    assert set(page.xpath("//@href")) - targets == {LINK}


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_the_page_filters_itself_in_a_browser(exported: Exported, tmp_path: Path) -> None:
    ticked = exported("html").replace(b'<input name="disputed"', b'<input checked name="disputed"')
    (tmp_path / "page.html").write_bytes(ticked)
    quiet = "gpu quic background-networking component-update sync"
    command = ["chromium", "--headless", "--no-first-run", *(f"--disable-{name}" for name in quiet.split())]
    command += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command += [f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom", (tmp_path / "page.html").as_uri()]
    page = lxml.html.fromstring(subprocess.check_output(command, stderr=subprocess.DEVNULL))
    disputed = [entry.id for entry in exported.entries().values() if entry.disputed]
    assert page.xpath("//li[not(@hidden)]/@id") == disputed
