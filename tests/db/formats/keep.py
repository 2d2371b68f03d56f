"""`python -m tests.db.formats.keep` keeps a sample of the newest format. Never redo one that was released."""

import gzip
import json
import tempfile
from contextlib import chdir
from pathlib import Path

from benchmarks.faults.newsroom import DELIVERY, DEMO, STORED
from newsline.db.migrations import FORMATS
from tests.commands import Export, run, write_articles

FOLDER = Path(__file__).resolve().parent
DB = "newsline.db"


def fill():
    """Invented articles, with a revision, a copy and an undated one, and corrections of every family."""
    reprint = DEMO["water-01"] | {"id": "reprint", "source": "Lydd Courier", "url": ""}
    undated = {"id": "undated", "text": "Tugs freed the ferry Marigold from Gannet Reef on Tuesday."}
    run("ingest", write_articles(Path("first.jsonl"), *STORED, reprint, undated), "--db", DB)
    export = Export(DB)
    towed, refloated = (export.event("ferry-04", word)["id"] for word in ("towed", "refloated"))
    marched, gathered = (export.event("ferry-08", word)["id"] for word in ("marched", "gathered"))
    water = export.documents["water-01"]["story"]
    for correction in (
        ("date", towed, "2024-03-14"),
        ("before", refloated, towed),
        ("merge", marched, gathered),
        ("note", marched, "Zoë counted “about 600”"),
        ("hide", refloated),
        ("undo", "c5"),
        ("add", water, "The regulator wrote to the utility", "2024-08"),
        ("title", water, "Tarn Valley's water"),
        ("published", "water-02", "2024-09-15"),
    ):
        run("correct", *correction, "--author", "Ines", "--db", DB)
    run("ingest", write_articles(Path("second.jsonl"), DELIVERY[-1]), "--db", DB)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        fill()
        shown = Export(DB).data
        for ending, content in (("db", Path(DB).read_bytes()), ("json", json.dumps(shown).encode())):
            (FOLDER / f"{FORMATS[-1]}.{ending}.gz").write_bytes(gzip.compress(content, mtime=0))
