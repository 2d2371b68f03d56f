"""The served app in Chromium."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager

import pytest
from playwright.sync_api import Browser, Page, expect

from newsline.db.corrections import correction_log
from newsline.ingest.demo import demo_file
from newsline.ingest.pipeline import statements
from newsline.ui import api
from tests.browsing import PATIENCE, chromium, served, settle
from tests.commands import write_articles
from tests.visiting import MARKED_UP_ARTICLES, MARKUP

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    with chromium() as browser:
        yield browser


@contextmanager
def visiting(browser: Browser, database) -> Iterator[Page]:
    """Fails if a page raises an error or asks anything of another server."""
    faults = []
    with served(database) as url, browser.new_context(viewport={"width": 1366, "height": 900}) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url.startswith((url, "data:", "blob:")) or faults.append(r.url))
        page.goto(url)
        yield page
    assert not faults


def press(page: Page, name: str, role: str = "button") -> None:
    page.get_by_role(role, name=name).last.click()


def chart_spread(page):
    ends = page.locator(".chart a .mark").evaluate_all("all => all.map(m => m.getBoundingClientRect().right)")
    return max(ends) - min(ends)


def test_from_upload_to_export(browser, tmp_path):
    with visiting(browser, tmp_path / "news.db") as page:
        page.locator("input[type=file]").set_input_files(demo_file())
        press(page, "Add the files")
        expect(page.locator(".job progress")).to_be_visible()
        page.locator("table.stories a.title").first.click()

        rows = page.locator("table.events tbody tr")
        disputed = page.locator(".chart a.disputed .mark").first
        press(page, "All dates")
        width = chart_spread(page)
        press(page, "Zoom out")
        assert chart_spread(page) == pytest.approx(width / 2, rel=0.05)
        disputed.click(position={"x": 3, "y": 5})
        expect(rows.filter(has_text="Disputed")).to_have_attribute("aria-current", "true")
        expect(page.locator(".st-key-panel mark").first).to_have_text("inspected")
        shared = page.url

        press(page, "Why this date?", "link")
        expect(page.locator("mark.time", has_text="Jan. 9")).to_be_visible()
        page.go_back()
        expect(page.locator(".st-key-panel h2")).to_contain_text("Disputed")
        page.goto(shared)
        settle(page)

        press(page, "Your name")
        page.get_by_label("Sign my corrections as").fill("Zoë O'Neil")
        page.keyboard.press("Enter")
        page.wait_for_function("document.cookie.includes('newsline_author')")
        page.reload()
        settle(page)

        page.locator(".st-key-event-menu button").first.click()
        press(page, "Set the date", "menuitem")
        page.get_by_role("dialog").get_by_text("One day").click()
        expect(page.get_by_role("dialog").get_by_text("Not after")).to_have_count(0)
        settle(page)
        press(page, "Save")
        expect(page.locator(".st-key-notice")).to_contain_text("What moved")
        expect(page.locator("tr[aria-current] td.when")).to_have_text("9 Jan 2024")
        with api.open_database(tmp_path / "news.db") as archive, archive.reading() as connection:
            assert [made.author for made in correction_log(connection)] == ["Zoë O'Neil"]
        press(page, "Undo")
        expect(page.locator("tr[aria-current] td.when")).to_have_text("9 Jan – 20 Feb 2024")

        page.get_by_placeholder("Search events").fill("radar")
        page.keyboard.press("Enter")
        expect(page.locator("nav.chips")).to_contain_text("radar")
        settle(page)
        press(page, "Export")
        page.get_by_role("combobox", name="Format").click()
        press(page, "CSV table", "option")
        expect(page.get_by_role("button", name="Download CSV table")).to_be_visible()
        with page.expect_download() as download:
            press(page, "Download CSV table")
        with download.value.path().open(encoding="utf-8-sig", newline="") as file:
            assert [row["label"] for row in csv.DictReader(file)] == rows.locator("a").all_text_contents()


def test_text_that_looks_like_markup_stays_text(browser, tmp_path):
    database = tmp_path / "news.db"
    api.ingest(write_articles(tmp_path / "a.jsonl", *MARKED_UP_ARTICLES), database, story=MARKUP)
    with api.open_database(database) as archive:
        (line,) = archive.storylines()
        event = max(line.entries, key=lambda entry: entry.sources)
        for state in (statements.set_label, statements.add_note):
            archive.corrector(MARKUP).make(state, event.id, MARKUP)

    def check(shown: str) -> None:
        expect(page.locator(shown).first).to_contain_text("**bold** $5 and $6")
        settle(page)
        acted_on = (
            'img, .katex, b, a[href^="javascript"], strong:text-is("bold"), [data-testid="stException"]'
        )
        assert page.locator(acted_on).count() == 0
        assert page.evaluate("window.ran") is None

    with visiting(browser, database) as page:
        check("a.title")
        page.locator("a.title").click()
        check(".chart .label:has-text('bold')")
        page.locator(".chart .label", has_text="bold").hover()
        check(".chart .tip")
        press(page, "Filters")
        page.get_by_role("combobox", name="Reported by").click()
        check("[role=option]:has-text('Post')")
        page.get_by_role("option", name="Post 0").click()
        page.locator("h1").click()
        check("nav.chips")
        page.get_by_role("button", name="Verify").click()
        check(".st-key-notice")
        assert page.locator("a[target=_blank]").evaluate_all("links => links.map(link => link.href)") == [
            MARKED_UP_ARTICLES[1]["url"]
        ]
        press(page, "Graph", "link")
        check(".st-key-diagram .node.current")
        press(page, "See the evidence", "link")
        check("h1:has(.badge)")
        page.locator(".source .facts a").first.click()
        check("article")
        for name, shown in (("Changes", ".line h2"), ("Corrections", "p.clipped")):
            page.locator("nav.top").get_by_role("link", name=name).click()
            check(shown)
