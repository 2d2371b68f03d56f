"""The demo, with every kind of date and with text that tries to be more than text."""

import io
import shutil
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from newsline.db.queries.storylines import Entry
from newsline.ingest.pipeline import statements
from newsline.timeline.days import DayRange
from newsline.ui.api import Article, Selection, ingest, open_database

EVERYTHING = Selection(limit=None)
MARKUP = (
    '=HYPERLINK("x") <script>alert(1)</script> </title> ![a](http://a.invalid/a.png) **b** `c` &amp; $d$ '
    "'); DROP TABLE report_events; -- \\'); ]]> {{ 7*7 }}"
)
SENTENCE = "Police arrested the mayor <img src=x onerror=alert(1)> on Monday, [officials](javascript:x) said."
TEXT = f"{SENTENCE}\r\n\r\n.print oops\n\\echo oops\n\nThe council met \x1b[2J\x0b\uffff on Tuesday. {MARKUP}"
ADDRESS = 'https://news.example/a b?c="><d>&e=(f)'
HOSTILE = [
    Article(
        TEXT, "<r><t>rich</t></r>", MARKUP, "@SUM(1)\x07 <b>Post</b>", "javascript:alert(1)", date(2024, 6, 4)
    ),
    Article("A fire destroyed the town hall on Sunday.", "fire", None, "Bugle", ADDRESS, date(2024, 6, 10)),
]
ADDED = {
    "Hull is laid down": DayRange(date(1850, 1, 1), date(1859, 12, 31)),
    "Hull is painted": DayRange(date(2023, 6, 1), date(2023, 6, 30)),
    "Hull is surveyed": DayRange(date(2024, 2, 27), date(2024, 3, 2)),
    "Hull is insured": DayRange(None, date(2024, 1, 5)),
    "Hull is scrapped": DayRange(date(2025, 1, 5), None),
    "Hull is sold": None,
    "Hull is hidden": None,
}


@dataclass(frozen=True)
class Exported:
    path: Path

    def __call__(self, format: str, selection: Selection = EVERYTHING, **options: object) -> bytes:
        out = io.BytesIO()
        with open_database(self.path) as archive:
            archive.export(format, out, selection, **options)
        return out.getvalue()

    def entries(self, selection: Selection = EVERYTHING) -> dict[str, Entry]:
        with open_database(self.path) as archive:
            return {entry.id: entry for line in archive.storylines(selection) for entry in line.entries}

    def id_of(self, label: str) -> str:
        (found,) = (entry.id for entry in self.entries().values() if entry.label == label)
        return found

    @property
    def dispute(self) -> Entry:
        """The demo's: the radar was inspected on 9 January or on 20 February."""
        return next(e for e in self.entries().values() if e.disputed and "inspected" in e.best.sentence)


def edited_demo(demo: Path, folder: Path) -> Exported:
    exported = Exported(Path(shutil.copy(demo, folder / "edited.db")))
    assert not ingest(HOSTILE, exported.path, story=MARKUP).rejected
    with open_database(exported.path) as archive:
        correct = archive.corrector("Ann <Lee>").make
        for label, days in ADDED.items():
            correct(statements.add_event, "s1", label, days)
        correct(statements.set_status, exported.id_of("Hull is scrapped"), "planned")
        correct(statements.set_status, exported.id_of("Hull is surveyed"), "negated")
        correct(statements.add_note, exported.id_of("Hull is hidden"), "Off the record")
        correct(statements.add_note, exported.id_of("Hull is painted"), "See C:\\News")
        correct(statements.hide, exported.id_of("Hull is hidden"))
        correct(statements.undo, correct(statements.pin, exported.id_of("Hull is sold")).id)
        for _ in range(2):
            correct(statements.add_note, exported.id_of("Hull is insured"), "🚢" * 9000)
        arrest = next(e for e in exported.entries().values() if e.best and e.best.sentence == SENTENCE)
        correct(statements.set_label, arrest.id, MARKUP)
    return exported
