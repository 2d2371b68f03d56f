"""Publication dates."""

from datetime import date, datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsline.ingest.readers.dates import read_stamp
from tests.news_files import SANK, articles, json_lines, only, read, refusal

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)


def dated(*written, **fields):
    return json_lines(*({"text": SANK, "published": value, **fields} for value in written))


@pytest.mark.parametrize(
    ("written", "moment"),
    [
        ("2021/3/14", None),
        ("14.03.2021", None),
        ("3/14/21", None),
        ("Sunday, March 14th, 2021", None),
        ("14 MAR. 2021", None),
        ("14 mars 2021", None),
        ("14. März 2021", None),
        (20210314, None),
        (44269, None),
        (1615764600, "2021-03-14T23:30:00+00:00"),
        (1615764600000, "2021-03-14T23:30:00+00:00"),
        ("20210314T233000-0800", "2021-03-14T23:30:00-08:00"),
        ("2021-03-14 23:30:00 UTC", "2021-03-14T23:30:00+00:00"),
        ("Sun, 14 Mar 2021 23:30:00 -0500 (EST)", "2021-03-14T23:30:00-05:00"),
        ("Sun Mar 14 23:30:00 +0000 2021", "2021-03-14T23:30:00+00:00"),
        ("March 14, 2021 at 12:05 a.m. EDT", "2021-03-14T00:05:00-04:00"),
        ("Sun 14 Mar 2021 23.30 GMT", "2021-03-14T23:30:00+00:00"),
        ("2021-03-14 23:30:00 America/New_York", "2021-03-14T23:30:00-04:00"),
        ("11.30pm, 14 March 2021", "2021-03-14T23:30:00"),
    ],
)
def test_spellings_of_one_day(written, moment):
    article = only("a.jsonl", dated(written))
    assert (article.published, article.published_at, article.published_from) == (
        date(2021, 3, 14),
        moment,
        "metadata",
    )


@seeded
@given(
    st.datetimes(datetime(1900, 1, 1), datetime(2100, 1, 1)),
    st.integers(-48, 56),
    st.sampled_from(["%Y-%m-%dT%H:%M:%S%z", "%a, %d %b %Y %H:%M:%S %z", "%B %d, %Y %I:%M:%S %p %z"]),
)
def test_a_written_moment_keeps_its_local_day_and_zone(moment, quarters, layout):
    moment = moment.replace(microsecond=0, fold=0, tzinfo=timezone(timedelta(minutes=15 * quarters)))
    assert only("a.jsonl", dated(moment.strftime(layout))).published_at == moment.isoformat()


@seeded
@given(st.lists(st.sampled_from([*"0123456789/-.: T+", "2021", "March", "pm", "GMT", "today"]), max_size=12))
def test_no_year_is_made_up(pieces):
    written = "".join(pieces)
    stamp = read_stamp(written)
    if stamp and "March" in written:
        assert all(f"{day.year % 100:02}" in written for day in stamp.readings.values())


@pytest.mark.parametrize(
    "written", [None, "", "N/A", "unknown", "March 2021", "2021-03", "2021", "0000-00-00"]
)
def test_an_article_without_a_day_is_kept_undated(written):
    assert only("a.jsonl", dated(written)).published is None


@pytest.mark.parametrize("written", ["March 14", "Tuesday", "2 days ago", "31/31/2021", "31 June 2021"])
def test_nothing_is_completed_from_today(written):
    assert "cannot read the date" in refusal("a.jsonl", dated(written))


def test_a_later_row_settles_day_and_month_for_the_whole_file():
    assert [a.published.month for a in articles("a.jsonl", dated("03/04/2021", "25/04/2021"))] == [4, 4]
    assert [a.published.month for a in articles("a.jsonl", dated("03/04/2021", "03/25/2021"))] == [3, 3]


def test_the_address_settles_day_and_month():
    assert only("a.jsonl", dated("03/04/2021", url="https://post.example/2021/04/03/x")).published.month == 4


def test_an_unsettled_order_names_the_option():
    assert "--date-order" in refusal("a.jsonl", dated("03/04/2021"))
    assert only("a.jsonl", dated("03/04/2021"), date_order="dmy").published == date(2021, 4, 3)
    assert "has both" in read("a.jsonl", dated("03/04/2021", "25/04/2021", "04/25/2021"))[0].reason
    assert (
        "same file is mdy" in read("a.jsonl", dated("03/04/2021", "04/25/2021"), date_order="dmy")[0].reason
    )


@pytest.mark.parametrize(
    ("written", "local"),
    [
        ("2021-03-10T02:00:00Z", "2021-03-09T21:00:00-05:00"),
        ("2021-03-10T02:00:00", "2021-03-10T02:00:00-05:00"),
        ("2021-03-10T02:00:00+11:00", "2021-03-10T02:00:00+11:00"),
        ("2021-03-10T00:00:00Z", "2021-03-10T00:00:00+00:00"),
    ],
)
def test_timezone_applies_to_utc_and_to_times_without_a_zone(written, local):
    article = only("a.jsonl", dated(written), timezone="America/New_York")
    assert (article.published_at, str(article.published)) == (local, local[:10])


@pytest.mark.parametrize(
    ("record", "day", "origin"),
    [
        ({"text": f"PORT ELLIS, March 14, 2021 (Coast Wire) - {SANK}"}, 14, "dateline"),
        ({"text": f"Ferry sinks\nBy Ann Lee | March 14, 2021\n{SANK}"}, 14, "dateline"),
        ({"text": f"Posted on March 14, 2021 by Ann Lee\n{SANK}"}, 14, "dateline"),
        ({"text": f"March 14, 2021 / 3:04 PM / Harbor Post\n{SANK}"}, 14, "dateline"),
        ({"text": f"{SANK}\nBy Ann Lee\nMarch 14, 2021\n{SANK}"}, 14, "dateline"),
        ({"text": f"{SANK}\nPublished March 14, 2021\n{SANK}"}, 14, "dateline"),
        ({"text": f"{SANK}\n{SANK}\nPublished March 14, 2021"}, 1, "option"),
        ({"text": SANK, "Year": 2021, "Month": 3, "Day": 14}, 14, "metadata"),
        ({"text": SANK, "year": "2021", "month": "March", "day": "14"}, 14, "metadata"),
        ({"text": SANK, "year": 2021, "month": 3, "day": "Sunday"}, 1, "option"),
        ({"text": SANK, "url": "https://post.example/2021/mar/14/ferry"}, 14, "address"),
        ({"text": SANK, "url": "https://archive.example/20210320/https://post.example/ferry"}, 1, "option"),
        ({"text": "On March 14, 2021, a ferry sank."}, 1, "option"),
        ({"text": f"Updated March 14, 2021\n{SANK}"}, 1, "option"),
        ({"text": f"{SANK}\nMarch 14, 2021\nThe inquiry opens."}, 1, "option"),
    ],
)
def test_the_origin_of_the_date_is_recorded(record, day, origin):
    article = only("a.jsonl", json_lines(record), published=date(2021, 3, 1))
    assert (article.published, article.published_from) == (date(2021, 3, day), origin)
