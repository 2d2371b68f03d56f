"""The app as `newsline app` serves it, and a browser to look at it."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ("gpu", "quic", "background-networking", "component-update", "sync")
PATIENCE = 90_000  # milliseconds; an upload loads the models


@contextmanager
def chromium() -> Iterator[Browser]:
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        pytest.skip("No Chromium is on PATH. Install it to run the browser tests.")
    with sync_playwright() as playwright:
        flags = ["--no-first-run", *(f"--disable-{feature}" for feature in QUIET)]
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        yield browser
        browser.close()


@contextmanager
def served(database: Path) -> Iterator[str]:
    """Gives the app's address."""
    command = [sys.executable, "-m", "newsline.ui.cli", "app", "--no-browser", "--db", str(database)]
    environment = os.environ | {"NEWSLINE_AUTHOR": "Ines"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            announcement = re.search(r"http://\S+", server.stdout.readline())
            assert announcement, "The app did not start."
            yield announcement[0]
        finally:
            server.kill()


def settle(page: Page) -> None:
    """Waits until the script has run and nothing on the page is left from the run before."""
    page.wait_for_selector('.stApp[data-test-script-state="notRunning"] nav.top')
    page.wait_for_selector('[data-stale="true"], [data-testid="stSkeleton"]', state="detached")
