"""Input that could be misread, or read only in part, without a word."""

import bz2
import gzip
import io
import json

import pypdfium2
import pytest

from newsline.ingest.readers import ReadOptions
from newsline.timeline.errors import NewslineError
from tests.news_files import HELD, SANK, articles, json_lines, only, pdf_file, read, refusal, rtf_file

CAFE = "The café’s owner said “it sank” on Tuesday."
STRAY = b"The captain\x92s licence was withdrawn."


def test_a_stray_byte_costs_only_its_row():
    kept, refused = read("a.csv", f"text\n{CAFE}\n".encode() + STRAY)
    assert kept.text == CAFE
    assert str(refused).startswith('a.csv line 3: the byte 0x92 after "The captain"')


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_a_stray_byte_in_a_text_is_named(name):
    assert "--encoding" in refusal(name, f"{CAFE} ".encode() + STRAY)


def test_another_encoding_is_read_once_it_is_named():
    assert only("a.csv", f"text\n{CAFE}\n".encode("cp1252"), encoding="windows-1252").text == CAFE
    assert only("a.csv", f"text\n{CAFE}\n".encode("utf-8-sig"), encoding="windows-1252").text == CAFE
    with pytest.raises(NewslineError, match="--encoding"):
        ReadOptions(encoding="excel")


def test_a_stray_byte_leaves_the_rest_of_a_page_as_it_is():
    top = f'<html><head><meta charset="UTF-8"></head><body><article><p>{CAFE}</p><p>'
    assert CAFE in only("a.html", top.encode() + STRAY + b"</p></article></body></html>").text


@pytest.mark.parametrize("before", [b"\xef\xbb\xbf", b"\r\n"])
def test_rtf_is_known_after_a_mark_or_an_empty_line(before):
    assert only("a.rtf", before + rtf_file([SANK])).text == SANK


def test_rtf_that_was_cut_short_is_refused():
    assert "ends early" in refusal("a.rtf", rtf_file([SANK, HELD])[:-20])


def test_scanned_pages_among_others_are_named_and_blank_ones_are_not():
    document, saved = pypdfium2.PdfDocument(pdf_file([SANK], [], [])), io.BytesIO()
    picture, page = pypdfium2.PdfImage.new(document), document[2]
    picture.set_bitmap(pypdfium2.PdfBitmap.new_native(8, 8, pypdfium2.raw.FPDFBitmap_Gray))
    page.insert_obj(picture)
    page.gen_content()
    document.save(saved)
    refused, kept = read("a.pdf", saved.getvalue())
    assert "(1, from page 3)" in refused.reason
    assert kept.text == SANK


def test_bzip2_is_read_at_any_level():
    assert only("a.txt.bz2", bz2.compress(SANK.encode(), 1)).text == SANK


def test_every_list_of_articles_in_a_wrapper_is_read():
    outlets = [{"description": "News of the port"}]
    answer = json.dumps({"outlets": outlets, "world": [{"text": SANK}], "local": [{"text": HELD}]})
    assert [article.text for article in articles("a.json", answer)] == [SANK, HELD]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.jsonl", json_lines({"copy": SANK, "summary": HELD})), ("a.csv", f"copy,summary\n{SANK},{HELD}\n")],
)
def test_a_mistyped_map_does_not_lead_to_another_column(name, content):
    assert '"copy"' in refusal(name, content, columns={"text": "cpy"})


def test_a_reply_keeps_its_own_words_and_date():
    message = (
        f"From: ann@post.example\nSubject: Re: Ferry\nDate: Wed, 10 Mar 2021 10:00:00 -0500\n\n{SANK}\n\n"
        "-----Original Message-----\nFrom: bo@post.example\nSent: March 9, 2021 9:00 AM\n\nAny news?\n"
    )
    article = only("a.eml", message)
    assert (article.text.startswith(SANK), str(article.published)) == (True, "2021-03-10")


@pytest.mark.parametrize("label", ["", "; charset=unknown-8bit", "; charset=utf8mb4", "; charset=hex"])
def test_mail_that_names_no_known_encoding_is_read_like_a_text_file(label):
    message = f"Subject: Ferry\nContent-Type: text/plain{label}\n\n{CAFE}\n"
    assert only("a.eml", message).text == CAFE
    assert "--encoding" in refusal("a.eml", message.encode("cp1252"))
    assert only("a.eml", message.encode("cp1252"), encoding="windows-1252").text == CAFE


def test_a_compressed_file_is_known_only_from_its_first_byte():
    assert "StopIteration" not in refusal("a.txt.gz", b"\n" + gzip.compress(SANK.encode() * 9))


def test_news_after_the_word_updated_is_no_header():
    update = "Updated: The captain was arrested at his home on Saturday."
    assert only("a.txt", f"Ferry sinks\n\n{update}\n\n{SANK}").text == f"{update}\n\n{SANK}"
