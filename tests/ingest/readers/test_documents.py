"""Text, Markdown, TimeML, Word, RTF, PDF and e-mail."""

import textwrap
from email.message import EmailMessage

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsline.ingest.readers.prose import unwrap
from tests.news_files import HELD, SANK, articles, only, pdf_file, refusal, rtf_file, summary, word_file

LINES = ["Ferry sinks", "Harbor Post", "March 14, 2021", "By Ann Lee", SANK, HELD]
STORY = f"{SANK}\n\n{HELD}"
FERRY = ("Ferry sinks", "Harbor Post", "2021-03-14", STORY)


@pytest.mark.parametrize(
    ("name", "build"),
    [
        ("ferry.txt", lambda: "\r\n\r\n".join(LINES)),
        ("ferry.txt", lambda: f"Title: Ferry sinks\nSource: Harbor Post\nDate: 14/03/2021\n\n{STORY}"),
        (
            "ferry.md",
            lambda: f"# Ferry sinks\n\n*Harbor Post*\n\n**March 14, 2021**\n\n![Boat](a.png)\n\n{STORY}",
        ),
        (
            "ferry.md",
            lambda: f'---\ntitle: "Ferry sinks"\noutlet: Harbor Post\ndate: 2021-03-14\n---\n{STORY}',
        ),
        (
            "ferry.md",
            lambda: f"---\ntitle: >-\n  Ferry\n  sinks\noutlet: Harbor Post\ndate: 2021-03-14\n---\n{STORY}",
        ),
        ("ferry.docx", lambda: word_file(LINES)),
        ("ferry.doc", lambda: rtf_file(LINES)),
    ],
)
def test_the_header_is_taken_off_the_story(name, build):
    article = only(name, build())
    assert summary(article) == FERRY
    assert (article.external_id, article.has_own_id) == (name, False)


@pytest.mark.parametrize("text", [SANK, "Ferry sinks", STORY, f"By Tuesday, the fire was out.\n\n{HELD}"])
def test_a_text_without_a_header_is_whole_and_undated(text):
    assert summary(only("note.txt", text)) == (None, None, "None", text)


@settings(derandomize=True, deadline=None, max_examples=50, database=None)
@given(st.lists(st.integers(4, 9), min_size=1, max_size=4), st.integers(50, 90))
def test_wrapped_paragraphs_are_joined_again(lengths, width):
    sentence = "The harbor master said that the ferry had left Port Ellis with more cars than it may carry."
    paragraphs = [" ".join([sentence] * length) for length in lengths]
    wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
    assert unwrap(wrapped) == "\n\n".join(paragraphs)


def test_timeml_gives_its_exact_text_and_creation_time():
    article = only(
        "ferry.xml",
        '<TimeML><DOCID>ferry-1</DOCID><DCT><TIMEX3 tid="t0" value="2021-03-14">today</TIMEX3></DCT>'
        '<TEXT>\n A ferry <EVENT eid="e1">sank</EVENT> &amp; burned.\n</TEXT></TimeML>',
    )
    assert (article.text, article.external_id) == ("\n A ferry sank & burned.\n", "ferry-1")
    assert str(article.published) == "2021-03-14"
    assert "not well-formed" in refusal("ferry.tml", "<TimeML><TEXT>A ferry")


def test_a_printed_page_loses_its_margins_and_is_not_dated_by_the_printing():
    top, address = (
        "6/1/24, 10:15 AM Ferry sinks off Port Ellis | Post",
        "https://post.example/2021/03/14/ferry",
    )
    first = [
        top,
        "Ferry sinks off",
        "Port Ellis",
        "A ferry sank on Tuesday with more cars than it was",
        f"{address} 1/2",
    ]
    second = [top, "allowed to carry.", HELD, f"{address} 2/2"]
    article = only("ferry.pdf", pdf_file(first, second, title="Ferry sinks off Port Ellis | Post"))
    assert article.text == f"A ferry sank on Tuesday with more cars than it was allowed to carry.\n\n{HELD}"
    assert (article.title, str(article.published)) == ("Ferry sinks off Port Ellis", "2021-03-14")
    assert only("ferry.pdf", pdf_file([SANK])).published is None


def test_a_scan_is_named_as_such():
    assert "scan" in refusal("scan.pdf", pdf_file([]))


def message(text, subject="Ferry sinks"):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "Harbor Post <desk@post.example>", subject
    mail["Date"] = "Sun, 14 Mar 2021 23:30:00 -0500"
    mail.set_content(text)
    return mail


def test_mail_is_dated_by_its_header_and_its_attachments_by_themselves():
    mail = message(f"{STORY}\n-- \nThe desk")
    mail.add_attachment(HELD, filename="held.txt")
    mail.add_attachment(b"\x89PNG", maintype="image", subtype="png")
    body, attached = articles("ferry.eml", mail.as_bytes())
    assert (summary(body), body.published_at) == (FERRY, "2021-03-14T23:30:00-05:00")
    assert (attached.external_id, attached.published) == ("held.txt", None)


def test_a_forwarded_message_keeps_its_first_date():
    quoted = "From: Coast Wire <w@wire.example>\nDate: Wed, Mar 10, 2021 at 9:05 AM\nSubject: Ferry sinks"
    mail = message(f"See below.\n\n---------- Forwarded message ---------\n{quoted}\n\n{SANK}", "Fwd: Ferry")
    assert summary(only("ferry.eml", mail.as_bytes())) == ("Ferry sinks", "Coast Wire", "2021-03-10", SANK)


def test_a_mailbox_gives_each_message():
    box = b"".join(
        b"From desk Sun Mar 14 23:30:00 2021\n" + message(t).as_bytes() + b"\n" for t in (SANK, HELD)
    )
    assert [article.text for article in articles("inbox.mbox", box)] == [SANK, HELD]
