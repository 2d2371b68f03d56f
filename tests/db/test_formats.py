"""A kept database of each format, which this version must open whole and carry on with."""

import gzip
import json

import pytest
from sqlalchemy import text

from benchmarks.faults.newsroom import DELIVERY
from newsline.db.corrections import correction_log
from newsline.db.database import Database
from newsline.db.migrations import FORMATS
from newsline.db.schema import Base
from newsline.db.views import VIEWS
from tests.commands import Export, run, write_articles
from tests.db.formats.keep import FOLDER

pytestmark = pytest.mark.parametrize("format", FORMATS)


@pytest.fixture
def kept(format, tmp_path):
    (path := tmp_path / "kept.db").write_bytes(gzip.decompress((FOLDER / f"{format}.db.gz").read_bytes()))
    return path


def narrowed(value, like):
    """Without the fields that later versions have added."""
    if isinstance(like, dict):
        return {key: narrowed(value[key], like[key]) for key in like}
    return [narrowed(*pair) for pair in zip(value, like, strict=True)] if isinstance(like, list) else value


def corrections(path):
    with Database(path) as database, database.reading() as connection:
        return [(made.id, made.author, made.description, made.state) for made in correction_log(connection)]


def test_it_shows_what_it_showed(kept, format):
    then = json.loads(gzip.decompress((FOLDER / f"{format}.json.gz").read_bytes()))
    assert narrowed(Export(kept).data, then) == then
    assert [state for *_, state in corrections(kept)] == [
        *["in force"] * 4,
        "undone by c6",
        *["in force"] * 4,
    ]
    with Database(kept) as database, database.reading() as connection:
        for table in Base.metadata.sorted_tables:
            connection.execute(table.select()).all()
        for name, view in VIEWS.items():
            assert (
                list(connection.execute(text(f"SELECT * FROM {name}")).keys())
                == view.query.selected_columns.keys()
            )


def test_its_stories_are_solved_again_from_what_it_stores(kept, format):
    before = Export(kept)
    for article, word in (("ferry-04", "inspected"), ("water-01", "closed")):
        event = before.event(article, word)["id"]
        run("correct", "status", event, "possible", "--db", kept)
        assert Export(kept).events[event]["status"] == "possible"


def test_its_corrections_last_through_a_delivery(kept, format, tmp_path):
    before = corrections(kept)
    run("ingest", write_articles(tmp_path / "next.jsonl", *DELIVERY), "--db", kept)
    assert corrections(kept) == before
    assert Export(kept).event("ferry-04", "towed")["earliest"] == "2024-03-14"
