"""What holds for any input: the readers break on none, and read back what was written."""

import csv
import email._header_value_parser
import email.headerregistry
import io
import json
import zipfile
from datetime import date, datetime, timedelta, timezone
from email.utils import format_datetime

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from newsline.ingest.readers import Rejection, limits
from newsline.ingest.readers.dates import read_stamp
from tests.news_files import HELD, SANK, json_lines, only, read, zipped

# A slip in a reader comes out as a rejection that quotes Python's own words.
SLIPS = ("index out of", "NoneType", "has no attribute", "not subscriptable", "unpack", "StopIteration")
SLIPS += ("by zero", "empty sequence", "unhashable", "expected str", "not iterable", "KeyError", "recursion")
DATES = [
    *("2021-03-14", "03/04/2021", "25/04/21", "March 3, 2021", "March 2021", "9999-12-31T23:59:59-23:59"),
    *("0001-01-01T00:00Z", "3 March 2021 25:61 pm +99", "44270.5", "1615680000", "²⁰²¹-03-14", "٢٠٢١", "n/a"),
    *("2199-12-31T23:59:59Z", "1600-01-01T00:30:00Z", "10:15 PM EST", "Tuesday,"),
]
COMMON = [SANK, HELD, "Ferry sinks", "Harbor Post", "https://post.example/2021/03/14/a", "", "é", *DATES]
LINES = {
    "a.txt": ["By Ann Lee", "Date:", "Source: Echo", "Title: A", "Updated: ", "---", "LONDON, ", " (AP) - "],
    "nexis.txt": [
        *("1 of 2 DOCUMENTS", "BYLINE: Ann", "HEADLINE:", "BODY:", "LOAD-DATE: x", "URL:", "Late Edition"),
        *("End of Document", "Body", "Copyright 2021", "Length: 3", "Classification"),
    ],
    "factiva.txt": [
        *("Document HRBPST0020210314eh3e00001", "HD", "PD", "LP", "TD", "SN", "IN a : b", "120 words"),
        *("10:15", "English", "(c) 2021"),
    ],
    "proquest.txt": [
        *("ProQuest document link", "ProQuest document ID: 7", "Full text:", "Abstract:", "DETAILS"),
        *("Document 1 of 2", "Publication date: ", "Publication info: ", "Title:", "Not available."),
    ],
    "a.md": ["---", "+++", "title: A", "date = ", "source: http", "# ", "<div>", "| a |", "```"],
    "a.csv": ["text,date", "Headline;Body", "text\tid", '"', '""', ",", ";", "\t", "sep=;"],
    "a.eml": [
        *("From a Sun Mar 14 2021", "Subject: Re: ", "Date: ", "From: <", "Message-ID: <", "> ", "-- "),
        *("Content-Type: multipart/mixed; boundary=b", "--b", "Content-Type: message/rfc822", "Sent: "),
        *("Content-Type: text/html; charset=x", "Content-Disposition: attachment", "-- Original Message --"),
    ],
}
FIELDS = ["text", "body_html", "bodies", "title", "date", "updated", "source", "url", "id", "value", "fields"]
TAGS = [
    *(
        "text",
        "date",
        "item",
        "nitf",
        "body",
        "body.content",
        "hl1",
        "p",
        "newsItem",
        "NewsItem",
        "contentSet",
    ),
    *(
        "inlineData",
        "ContentItem",
        "DataContent",
        "ppsarticle",
        "leadParagraph",
        "h1",
        "time",
        "header",
        "meta",
    ),
]
ATTRIBUTES = [
    "",
    " pubdate=''",
    " itemprop='datePublished'",
    " class='related'",
    " type='application/ld+json'",
]

quick = settings(max_examples=40)
words = st.sampled_from(COMMON)
values = st.recursive(
    words | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=5),
    max_leaves=12,
)
trees = st.recursive(
    words,
    lambda inner: st.builds(
        lambda tag, attribute, parts: f"<{tag}{attribute}>{''.join(parts)}</{tag}>",
        st.sampled_from(TAGS),
        st.sampled_from(ATTRIBUTES),
        st.lists(inner, max_size=4),
    ),
    max_leaves=12,
)


def assert_accounted_for(name, content, **options):
    items = read(name, content, **options)
    assert items
    for item in items:
        if isinstance(item, Rejection):
            assert not any(slip in item.reason for slip in SLIPS), item
        else:
            assert item.text.strip()
            assert "\0" not in repr(item).encode().decode() + item.text.encode().decode()
            assert (item.published is None) == (item.published_from is None)
            assert not item.published_at or item.published_at.startswith(str(item.published))


@pytest.mark.parametrize("name", LINES)
@quick
@given(data=st.data())
def test_any_order_of_a_formats_lines_gives_articles_or_reasons(name, data):
    line = st.tuples(st.sampled_from(LINES[name]) | words, st.sampled_from(["\n", "\n\n", "\r\n", ""]))
    assert_accounted_for(name, "".join(map("".join, data.draw(st.lists(line, min_size=4, max_size=25)))))


@quick
@given(st.dictionaries(st.sampled_from(FIELDS), values), st.sampled_from([None, "Pacific/Kiritimati"]))
def test_any_json_gives_articles_or_reasons(record, zone):
    assert_accounted_for("a.json", json.dumps(record), timezone=zone)
    assert_accounted_for("a.jsonl", json_lines(record | {"text": SANK}), timezone=zone)


@pytest.mark.parametrize(("name", "root"), [("a.xml", "news"), ("a.html", "html")])
@quick
@given(tree=trees)
def test_any_tree_gives_articles_or_reasons(name, root, tree):
    assert_accounted_for(name, f"<{root}>{tree}</{root}>")


@quick
@given(
    st.lists(st.sampled_from([*DATES, *" /-.:,T+", "at", "am"]) | st.integers(0, 99).map(str)).map("".join)
)
def test_no_date_is_read_from_figures_that_are_not_there(written):
    stamp = read_stamp(written)
    if stamp and "March" in written:
        assert all(day.month == 3 and str(day.day) in written for day in stamp.readings.values())


@quick
@given(
    st.datetimes(datetime(1970, 1, 2), datetime(2068, 1, 1)),
    st.integers(-48, 56).map(lambda quarters: timezone(timedelta(minutes=15 * quarters))),
    st.sampled_from([datetime.isoformat, format_datetime, "{:%B %d, %Y at %I:%M:%S %p %z}".format]),
)
def test_a_time_keeps_its_local_day_and_zone(clock, zone, write):
    moment = clock.replace(microsecond=0, tzinfo=zone)
    article = only("a.jsonl", json_lines({"text": SANK, "date": write(moment)}))
    assert (article.published, article.published_at) == (moment.date(), moment.isoformat())


@quick
@given(
    st.lists(st.dates(date(1900, 1, 1), date(2100, 1, 1)), min_size=1), st.booleans(), st.sampled_from("/.-")
)
def test_day_and_month_are_read_rightly_or_not_at_all(days, day_first, sign):
    pattern = sign.join(["%d", "%m", "%Y"] if day_first else ["%m", "%d", "%Y"])
    saved = io.StringIO()
    csv.writer(saved).writerows([("text", "date"), *((SANK, day.strftime(pattern)) for day in days)])
    for day, item in zip(days, read("a.csv", saved.getvalue()), strict=True):
        if isinstance(item, Rejection):
            assert max(day.day for day in days) <= 12
        else:
            assert item.published == day


def test_quotations_that_never_close_are_read_once(monkeypatch):
    """Each such line opens a cell that runs to the end of the file."""
    lines_read = []
    reader = csv.reader
    monkeypatch.setattr(
        csv, "reader", lambda lines, **how: reader((lines_read.append(1) or line for line in lines), **how)
    )
    assert len(read("a.csv", "id,text\n" + 'a","\n' * 1000)) == 1000
    assert len(lines_read) < 10_000


def test_eight_digits_of_another_script_cost_only_their_row():
    refused, kept = read("a.csv", f"text,date\n{SANK},٢٠٢١٠٣١٤\n{HELD},20210314\n")
    assert ("cannot read the date" in refused.reason, kept.published) == (True, date(2021, 3, 14))


@pytest.mark.parametrize("header", ["From: <", "To: a@", "Message-ID: <", "Date: 1 Jan 99999999999 0:00"])
def test_a_malformed_header_does_not_cost_the_message(header):
    assert only("a.eml", f"{header}\nSubject: Ferry\n\n{SANK}\n").text == SANK


def test_a_long_header_is_cut_before_it_is_parsed(monkeypatch):
    """The library's parser takes quadratic time."""
    lengths = []
    parse = email._header_value_parser.get_unstructured
    measured = staticmethod(lambda value: lengths.append(len(value)) or parse(value))
    monkeypatch.setattr(email.headerregistry.UnstructuredHeader, "value_parser", measured)
    assert only("a.eml", f"Subject: {'a ' * 5000}\n\n{SANK}\n").text == SANK
    assert max(lengths) == limits.FIELD_CHARACTERS


@pytest.mark.parametrize(
    ("declared", "last", "is_read"), [("A2", "XFD1048576", False), ("XFD1048576", "A2", True)]
)
def test_a_sheets_size_is_that_of_its_cells_whatever_it_declares(declared, last, is_read):
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved) as book:
        book.add_worksheet().write_column(0, 0, ["text", SANK])
    with zipfile.ZipFile(saved) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    parts[sheet] = parts[sheet].replace("A1:A2", f"A1:{declared}").replace('r="A2"', f'r="{last}"')
    (item,) = read("a.xlsx", zipped(parts))
    assert item.text == SANK if is_read else "cells in one sheet's range" in item.reason
