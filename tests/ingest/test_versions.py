"""Which of two versions of an article is shown."""

from dataclasses import replace
from datetime import date

import pytest

from newsline.ingest.pipeline.versions import is_outdated
from newsline.ui import api
from tests.commands import Export, write_articles
from tests.news_files import HELD, SANK, json_lines, only

FIRST = api.Article(SANK, "a1", published=date(2021, 3, 10), has_own_id=True)
SECOND = replace(FIRST, text=f"{SANK} {HELD}")


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ({"updated": "2021-03-10T09:00:00"}, {"updated": "2021-03-10T17:00:00"}),
        ({}, {"updated": "2021-03-11"}),
        ({"published_at": "2021-03-10T14:00:00+00:00"}, {"published_at": "2021-03-10T10:00:00-05:00"}),
        ({"updated": "2021-03-10"}, {"updated": "2021-03-12", "published": date(2021, 3, 9)}),
        ({}, {"text": f"{SANK}\nCorrection: It was a trawler."}),
        ({"published": None}, {"text": SANK}),
    ],
)
def test_the_later_version_wins_in_either_order(earlier, later):
    earlier, later = replace(FIRST, **earlier), replace(SECOND, **later)
    assert is_outdated(stored=later, new=earlier)
    assert not is_outdated(stored=earlier, new=later)


def test_where_nothing_tells_an_edited_article_replaces_the_stored_one():
    assert not is_outdated(stored=FIRST, new=SECOND)
    assert not is_outdated(stored=SECOND, new=FIRST)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", json_lines({"text": SANK, "dateModified": "2021-03-11T08:00Z"})),
        ("a.csv", f"Body,Last updated\n{SANK},11 March 2021 08:00 GMT\n"),
        ("a.txt", f"Ferry sinks\nUpdated: March 11, 2021 8:00 AM GMT\n\n{SANK}"),
        ("a.md", f"---\nmodified: 2021-03-11T08:00Z\n---\n{SANK}"),
        (
            "a.html",
            '<html><head><meta property="article:modified_time" content="2021-03-11T08:00Z"></head>'
            f"<body><article><p>{SANK}</p></article></body></html>",
        ),
        (
            "a.atom",
            '<feed xmlns="http://www.w3.org/2005/Atom"><entry><published>2021-03-10T08:00:00Z</published>'
            f"<updated>2021-03-11T08:00:00Z</updated><content>{SANK}</content></entry></feed>",
        ),
    ],
)
def test_the_time_of_the_last_change_is_read_and_is_no_publication_date(name, content):
    article = only(name, content)
    assert article.updated == "2021-03-11T08:00:00+00:00"
    assert article.published != date(2021, 3, 11)


def test_a_time_of_change_that_cannot_be_read_costs_no_article():
    assert only("a.jsonl", json_lines({"text": SANK, "updated": "03/04/2021"})).updated is None


def test_an_earlier_version_of_the_same_day_delivered_late_replaces_nothing(tmp_path):
    for text, hour in ((SECOND.text, 17), (FIRST.text, 10)):
        record = {"id": "a1", "text": text, "published": "2021-03-10", "updated": f"2021-03-10T{hour}:00"}
        api.ingest(write_articles(tmp_path / "a.jsonl", record), tmp_path / "news.db")
    assert [document["text"] for document in Export(tmp_path / "news.db").documents.values()] == [SECOND.text]
