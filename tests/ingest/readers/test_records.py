"""JSON Lines, JSON, CSV and spreadsheets."""

import csv
import io
import json
from datetime import date

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from newsline.ingest.readers import ReadOptions, Rejection
from newsline.timeline.errors import NewslineError
from tests.news_files import HELD, SANK, articles, json_lines, only, read, refusal, summary

FERRY = ("Ferry sinks", "Harbor Post", "2021-03-14", SANK)
TABLE = f"Headline,Outlet,Date,Body\nFerry sinks,Harbor Post,2021-03-14,{SANK}\n"
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


@seeded
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0")), st.booleans())
def test_json_lines_text_is_exactly_the_one_given(tail, escaped):
    text = f" {SANK}\r\n<p>{tail}"
    line = json.dumps({"text": text}, ensure_ascii=escaped)
    assert only("feed.jsonl", line, any_language=True).text == text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "cut sho', "not valid JSON"),
        ("17", "not a JSON object"),
        ('{"words": "A ferry sank."}', "--map text=NAME"),
        ('{"text": 17}', "not a text"),
        ('{"text": "  "}', "is empty"),
        ('{"text": null}', "is empty"),
        ('{"text": "A ferry\\u0000 sank."}', "NUL character (\\u0000) at offset 7"),
        ('{"text": "A ferry sank \\ud83d"}', "surrogate pair (\\ud83d) at offset 13"),
        ('{"text": "A ferry sank.", "published": "2021-02-30"}', '"2021-02-30"'),
        ('{"text": "A ferry sank.", "published": "yesterday"}', "YYYY-MM-DD"),
        ('{"text": "Le ferry a coulé mardi dans la baie avec des passagers."}', "looks like French"),
        ('{"text": "Паром затонул во вторник."}', "not English"),
        pytest.param("[" * 100_000, "nested too deeply", id="nesting"),
        pytest.param(json.dumps({"text": "word " * 400_001}), "limit is 2,000,000", id="length"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_is_read(line, cause):
    first, bad, last = read(
        "feed.jsonl", json_lines({"text": SANK}) + f"\n{line}\n" + json_lines({"text": HELD})
    )
    assert (first.text, last.text, bad.place) == (SANK, HELD, "feed.jsonl line 3")
    assert cause in bad.reason


@pytest.mark.parametrize(
    "text", ["Ferry sinks", "Mayor resigned.", "Los Angeles 3, El Paso 1", "José Peña visited São Paulo."]
)
def test_a_few_words_of_english_are_enough(text):
    assert only("feed.jsonl", json_lines({"text": text})).text == text


def test_only_an_id_that_identifies_makes_later_articles_revisions():
    found = articles(
        "feed.jsonl",
        json_lines(
            {"text": SANK},
            {"id": 2, "text": SANK},
            {"id": "a1", "url": "https://post.example/sank", "text": SANK},
            {"id": "a1", "url": "https://post.example/sank", "text": f"{SANK} {HELD}"},
            {"id": "a1", "url": "https://post.example/held", "text": HELD},
        ),
    )
    assert [(article.external_id, article.has_own_id) for article in found] == [
        ("feed.jsonl", False),
        ("2", False),
        ("a1", True),
        ("a1", True),
        ("a1", False),
    ]


RECORD = {"title": "Ferry sinks", "source": "Harbor Post", "published": "2021-03-14", "text": SANK}


@pytest.mark.parametrize("name", ["news.json", "news.jsonl", "stdin"])
@pytest.mark.parametrize(
    "content",
    [
        json.dumps([RECORD], indent=1),
        "\ufeff" + json.dumps(RECORD, indent=1),
        json.dumps({"description": "Ferry news", "response": {"results": [RECORD]}}),
        json.dumps(
            {"Title": "Ferry sinks", "source": {"name": "Harbor Post"}, "publishedAt": "2021-03-14"}
            | {"fields": {"bodyText": SANK}}
        ),
        json.dumps(
            {
                "headlines": [{"role": "sub", "value": "Two hurt"}, {"role": "main", "value": "Ferry sinks"}],
                "bodies": [{"contentType": "text/html", "value": f"<p>{SANK}</p>"}],
                "versionCreated": "2021-03-14T10:00:00Z",
                "provider": "Harbor Post",
            }
        ),
    ],
)
def test_shapes_of_json(name, content):
    assert summary(only(name, content)) == FERRY


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("name", ["news.json", "news.jsonl", "stdin"])
def test_json_lines_under_any_name(name, end):
    assert len(articles(name, json_lines(RECORD, RECORD).replace("\n", end))) == 2


def test_map_names_columns_and_paths():
    assert only("a.csv", f"Wording,Body\n{SANK},Council\n", columns={"text": "wording"}).text == SANK
    assert only("a.jsonl", json_lines({"copy": {"en": SANK}}), columns={"text": "copy.en"}).text == SANK
    assert 'no column "Day"' in refusal(
        "a.csv", f"text,When\n{SANK},2021-03-14\n", columns={"published": "Day"}
    )


@pytest.mark.parametrize(
    "option", [{"columns": {"byline": "x"}}, {"timezone": "Mars"}, {"date_order": "ymd"}]
)
def test_bad_options_are_refused_before_any_reading(option):
    with pytest.raises(NewslineError, match="--"):
        ReadOptions(**option)


@pytest.mark.parametrize(
    "content",
    [
        TABLE.replace(",", ";"),
        TABLE.replace(",", "\t").encode("utf-16"),
        "\ufeff" + TABLE.replace("\n", "\r\n"),
        "sep=,\nFerry coverage\nDescription,All outlets\n,,,\n" + TABLE + ",,,\n\n",
        TABLE.replace("Date", " PUB. DATE (local) ").replace("2021-03-14", "14-Mar-21"),
        TABLE.replace(SANK, f"<p>{SANK}</p>") + "Headline,Outlet,Date,Body\n",
    ],
)
@pytest.mark.parametrize("name", ["news.csv", "news.txt"])
def test_a_table_as_people_save_it(name, content):
    assert summary(only(name, content)) == FERRY


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_accents_and_quotes_survive_the_usual_encodings(encoding):
    text = "The café’s owner said “it sank” — at a cost of €5."
    assert only("a.csv", f"text\n{text}\n".encode(encoding)).text == text


@seeded
@given(
    st.lists(st.text(alphabet='ab ,;|\t"\né“', max_size=12), min_size=1, max_size=5), st.sampled_from(",;\t|")
)
def test_whatever_a_csv_writer_wrote_is_read_back(fillings, separator):
    texts = [f"It sank{' '.join(filling.split())}." for filling in fillings]
    saved = io.StringIO()
    rows = [["note", "text", "id"]] + [[note, text, "a1"] for note, text in zip(fillings, texts, strict=True)]
    csv.writer(saved, delimiter=separator).writerows(rows)
    assert [article.text for article in articles("a.csv", saved.getvalue(), any_language=True)] == texts


def test_a_broken_row_costs_only_itself():
    items = read("a.csv", f'id,text\na1,"never closed\na2,{SANK}\na3,one, two\na4,"{HELD}"\n')
    assert [item.place if isinstance(item, Rejection) else item.text for item in items] == [
        "a.csv line 2",
        SANK,
        "a.csv line 4",
        HELD,
    ]


def test_unquoted_tab_separated_text_may_open_with_a_quotation():
    text = '"It was quick," she said.'
    assert only("a.tsv", f"id\ttext\na1\t{text}\n").text == text


def workbook(far_corner=False, more=()):
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved, {"default_date_format": "dd/mm/yy"}) as book:
        book.add_worksheet("Notes").write(0, 0, "Collected in March")
        sheet = book.add_worksheet("Articles")
        sheet.write(0, 0, "Ferry coverage")
        sheet.write_row(2, 1, ["Headline", "Outlet", "Date", "Body"])
        sheet.write_row(3, 1, ["Ferry sinks", "Harbor Post", date(2021, 3, 14), SANK])
        sheet.write_row(4, 1, ["No words"])
        other = book.add_worksheet("April")
        for number, row in enumerate(more):
            other.write_row(number, 0, row)
        if far_corner:
            sheet.write(1_000_000, 16_000, "stray")
    return saved.getvalue()


def test_a_workbook_with_notes_and_a_title():
    article, empty = read("news.xlsx", workbook())
    assert summary(article) == FERRY
    assert empty.place == 'news.xlsx sheet "Articles" row 5'


@pytest.mark.parametrize("rows", [[["Day", "Copy"], ["2021-04-02", "Ferry raised"]], [[HELD]]])
def test_a_sheet_that_is_not_understood_is_named(rows):
    *_, skipped = read("news.xlsx", workbook(more=rows))
    assert skipped.place == 'news.xlsx sheet "April"'
    assert "--map text=" in skipped.reason


def test_a_sheet_too_wide_to_hold_is_refused():
    assert "cells" in refusal("news.xlsx", workbook(far_corner=True))


def test_a_table_that_pandas_wrote_column_by_column():
    table = {"title": {"0": "Ferry sinks", "1": None}, "text": {"0": SANK, "1": HELD}}
    found = articles("news.json", json.dumps(table))
    assert [(article.title, article.text) for article in found] == [("Ferry sinks", SANK), (None, HELD)]
