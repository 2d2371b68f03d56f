"""Nexis, Factiva and ProQuest: each layout, in each kind of file."""

import pytest

from tests.news_files import HELD, SANK, articles, pdf_file, rtf_file, word_file

STORIES = [("Ferry sinks", 10, SANK), ("Captain held", 14, HELD)]


def classic_nexis(number, title, day, text):
    header = [f"{number} of 2 DOCUMENTS", "Harbor Post", f"March {day}, 2021 Sunday", "Final Edition", title]
    return [*header, "BYLINE: Ann Lee", "LENGTH: 8 words", text, "LOAD-DATE: April 1, 2021", "Copyright 2021"]


def nexis_uni(number, title, day, text):
    cover = ["Date and Time: 1 June 2024", "Documents (2)", "1. Ferry sinks", "2. Captain held"] * (
        number == 1
    )
    header = [
        title,
        "Harbor Post",
        f"March {day}, 2021 Sunday 9:20 AM EST",
        "Copyright 2021",
        "Length: 8 words",
    ]
    return [*cover, *header, "Body", text, "Load-Date: April 1, 2021", "End of Document"]


def factiva(number, title, day, text):
    header = [
        "News",
        title,
        "Ann Lee",
        "8 words",
        f"{day} March 2021",
        "09:20",
        "Harbor Post",
        "HRBP",
        "English",
    ]
    return [*header, "Copyright 2021 Harbor Post", text, f"Document HRBP0000202103{day}eh3a0000{number}"]


def coded_factiva(number, title, day, text):
    header = ["HD", title, "WC 8 words", f"PD {day} March 2021", "SN", "Harbor Post", "LA English"]
    return [*header, "LP", text, "RE usa : United States", f"AN Document HRBP0000202103{day}eh3a0000{number}"]


def proquest(number, title, day, text):
    header = [f"Document {number} of 2", title, "Abstract: None available.", f"Full text: {text}"]
    fields = [
        "Subject: Ferries",
        "Publication title: Harbor Post; Port Ellis",
        f"Publication date: Mar {day}, 2021",
    ]
    return [*header, *fields, f"ProQuest document ID: 2500000{number}", "Last updated: 2024-06-01"]


CONTAINERS = {
    "txt": "\r\n\r\n".join,
    "html": lambda lines: "".join(f'<p class="articleParagraph">{line}</p>' for line in lines),
    "docx": word_file,
    "rtf": rtf_file,
    "pdf": pdf_file,
}


@pytest.mark.parametrize("suffix", CONTAINERS)
@pytest.mark.parametrize("layout", [classic_nexis, nexis_uni, factiva, coded_factiva, proquest])
def test_an_export_gives_each_article_with_the_date_of_its_header(layout, suffix):
    lines = [line for number, story in enumerate(STORIES, 1) for line in layout(number, *story)]
    found = articles(f"export.{suffix}", CONTAINERS[suffix](lines))
    assert [(article.title, article.published.day, article.text) for article in found] == STORIES
    assert {(article.source, article.published_from) for article in found} == {("Harbor Post", "header")}


def test_a_line_of_the_story_that_looks_like_a_field_stays_in_it():
    text = f"{SANK}\nLocation: the outer harbor\n{HELD}"
    assert articles("export.txt", "\n".join(proquest(1, "Ferry sinks", 10, text)))[0].text == text
    text = f"{SANK}\nIN THE END nobody drowned."
    assert articles("export.txt", "\n".join(coded_factiva(1, "Ferry sinks", 10, text)))[0].text == text


def test_a_monthly_is_undated_and_not_dated_by_its_loading():
    export = "\n\n".join(classic_nexis(1, *STORIES[0])).replace("March 10, 2021 Sunday", "March 2021")
    (article,) = articles("export.txt", export)
    assert (article.title, article.published) == ("Ferry sinks", None)


@pytest.mark.parametrize("layout", [factiva, coded_factiva])
def test_the_last_article_is_read_without_its_closing_number_and_a_summary_is_not(layout):
    lines = [line for number, story in enumerate(STORIES, 1) for line in layout(number, *story)]
    for export in (lines[:-1], [*lines, "Search Summary", "Text ferry", "Results Found 2"]):
        assert [article.text for article in articles("export.txt", "\n".join(export))] == [SANK, HELD]
