"""Everything that is printed, logged, exported or shown while the database's URL holds a password."""

import io
import logging
import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from click.testing import CliRunner
from sqlalchemy import make_url

from benchmarks.faults.newsroom import Newsroom
from benchmarks.faults.surroundings import unpacked
from newsline.ui.cli.root import newsline
from newsline.ui.cli.serving import SCRIPT
from newsline.ui.exports import FORMATS

PASSWORD = "s3cret"
VIEWS = ("stories", "storyline", "changes", "corrections", "start")


def leaks(room: Newsroom) -> Iterator[str]:
    with room.database(postgresql=True) as address, _log() as log:
        url = make_url(address)
        working = url.set(password=PASSWORD).render_as_string(hide_password=False)
        addresses = {
            "a working URL": working,
            "a password among the parameters": f"{address}&password={PASSWORD}",
            "no such database": working.replace(f"/{url.database}", "/absent"),
            "no such user": working.replace("//postgres:", "//nobody:"),
            "no server": f"{working}/absent",
            "an unknown parameter": f"{working}&colour=red",
            "an @ in the password": working.replace(PASSWORD, f"a@{PASSWORD}"),
            "a slash too few": working.replace("://", ":/"),
            "libpq's form": f"host={room.server.folder} password={PASSWORD}",
        }
        for case, given in addresses.items():
            for place, text in _texts(room, given, works=case.startswith(("a working", "a password"))):
                if PASSWORD in text:
                    yield f"{case}: {place} shows the password"
        if PASSWORD in log.getvalue():
            yield "the log holds the password"


def _texts(room: Newsroom, address: str, *, works: bool) -> Iterator[tuple[str, str]]:
    from streamlit.testing.v1 import AppTest

    report = room.file.with_name("report.json")
    commands = [
        ("ingest", str(room.delivery), "--db", address),
        ("check", "--db", address),
        ("show", "no such story", "--db", address),
        ("correct", "note", "e1", "Seen", "--db", address),
        ("copy", str(room.file), address),
        # The URL in the wrong place.
        ("stories", address),
        ("ingest", address, "--db", str(room.file), "--report", str(report)),
        *(("export", "--format", name, "--db", address) for name in FORMATS if works),
    ]
    for command in commands:
        result = CliRunner(env={"NEWSLINE_DEBUG": "1"}).invoke(newsline, command)
        if works and command[0] == "check" and result.exit_code:
            raise RuntimeError(f"The URL should work: {result.output}")
        printed = unpacked(result.stdout_bytes), result.stderr, traceback.format_exception(result.exception)
        yield command[0], str(printed)
    yield "the report of an ingest", report.read_text(encoding="utf-8")
    # Streamlit warns of each test that no server is running.
    logging.getLogger("streamlit.runtime.scriptrunner_utils.script_run_context").disabled = True
    with patch.dict(os.environ, NEWSLINE_DB=address):
        for view in VIEWS if works else VIEWS[:1]:
            app = AppTest.from_file(SCRIPT, default_timeout=120)
            app.query_params.update(view=view, story="s1")
            yield f"the app's {view}", " ".join(str(getattr(part, "proto", "")) for part in app.run().main)


@contextmanager
def _log() -> Iterator[io.StringIO]:
    root, handler = logging.getLogger(), logging.StreamHandler(text := io.StringIO())
    level = root.level
    root.addHandler(handler)
    root.setLevel(logging.DEBUG)
    try:
        yield text
    finally:
        root.setLevel(level)
        root.removeHandler(handler)
