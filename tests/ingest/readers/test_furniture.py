"""What belongs to the page, and what only looks as if it did."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsline.ingest.inserts import without_inserts
from newsline.ingest.readers.furniture import furniture
from newsline.ingest.tokens import tokenize
from tests.news_files import HELD, SANK

FURNITURE = [
    "A seal swims off Port Ellis in this June 8, 2020 file photo.",
    "Story Continued Below",
    "Share Tweet Email",
    "Home | World | Local news | Sport",
    "By Ann Lee and Bo Chan, Staff Writers",
    "(Reporting by Ann Lee; Editing by Bo Chan)",
    "Ann Lee contributed to this report.",
    "Ann Lee contributed to this report, which was updated on March 26.",
    "Ann Lee and Bo Chan contributed.",
    "Reporting was contributed by Ann Lee and Bo Chan.",
    "This story has been updated to correct the name of the ferry.",
    "Correction: An earlier version of this article said that the ferry was new.",
    "Ann Lee can be reached at ann@post.example.",
    "Write to Ann Lee at ann.lee@post.example",
    "Get breaking news alerts sent to your phone.",
    "Updated at 9:40 p.m. ET",
    "Divers search the wreck on Monday. (AP Photo/Bo Chan)",
    "FILE - The ferry leaves Port Ellis in 2019.",
    "Photograph: Bo Chan",
    "Photo: Divers search the wreck",
    "The ferry was raised in May. | Bo Chan/AP Photo",
    "Mayor Ann Lee, left, greets the crew.",
    "Divers search the wreck off Port Ellis on Monday.",
    "Ann Lee speaks at a rally in Port Ellis in March 2019. She won the vote a week later.",
    "The ferry is seen in the harbor on Tuesday, March 9.",
    "RELATED: Mayor resigns after audit",
    "Sign up for the Morning Tide and get the news first.",
    "Get the top stories delivered to your inbox.",
    "Follow Ann Lee on Twitter.",
    "Copyright 2021 Harbor Post. All rights reserved.",
]
REPORTING = [
    "By Tuesday, the fire was out.",
    "By Monday, Police Had Left.",
    "By March 2020, Ellis had resigned.",
    "Copyright holders sued the company in May.",
    "The mayor said that leaks contributed to this report.",
    '"This story was published to hurt us," the owner wrote.',
    "Messages in your inbox were read by the hackers.",
    "Fog and a broken radar contributed.",
    "Advertising fell by a third last year.",
    '"Sign up for our union," she told the crew.',
    "Video showed the ferry listing at noon.",
    "UPDATE: Police arrested the captain.",
    "Related charges were dropped on Monday.",
    "Subscribers lost their service on Friday.",
    "More than 40 people were rescued.",
    "PORT ELLIS (Reuters) - A ferry sank on Tuesday.",
    "A ferry sank on Tuesday. (Reuters)",
    "March 3, 2021",
    "The council meets on Monday.",
    "Ann Lee speaks at the inquiry on Friday.",
    "March 9, 2021: Divers search the wreck on Tuesday.",
    "Divers searched the wreck off Port Ellis on Monday.",
    "The public got its first look at the wreck on Monday.",
    "The owners stand by the statement issued on Monday.",
    "Parties of the left, right and center backed the inquiry.",
    "The wreck is seen in Port Ellis as a warning since March 2021.",
    "Divers search the wreck for a third day on Monday, police said.",
    "Photograph: Bo Chan The ferry sank on Tuesday.",
    "Mayor Ann Lee (pictured) announced the closure on Thursday.",
    "Pilots look at Tuesday's wreck and see no reason to change course.",
    "Its work in the harbor doubled after Sept. 11, 2001.",
]


def named(text):
    return [span.of(text) for span in furniture(text)]


@pytest.mark.parametrize("line", FURNITURE)
def test_furniture_between_paragraphs_is_named(line):
    assert named(f"{SANK}\n\n{line}\n\n{HELD}") == [line]


@pytest.mark.parametrize("line", REPORTING)
def test_reporting_is_left_alone(line):
    assert named(f"{SANK}\n\n{line}\n\n{HELD}") == []


@pytest.mark.parametrize(
    "notice", ["(RELATED: Mayor resigns)", "ADVERTISEMENT", "Ann Lee contributed to this report."]
)
def test_a_notice_inside_a_paragraph_takes_only_itself(notice):
    assert named(f"{SANK} {notice} {HELD}") == [notice]


def test_a_list_of_other_stories_ends_where_the_story_resumes():
    listed = ["Related stories", "Mayor resigns after audit", "Why did the bridge close?"]
    assert named("\n".join([SANK, *listed, HELD])) == listed


@pytest.mark.parametrize(
    ("name", "long_form"),
    [
        ("Ann Lee", " Ann Marie Lee"),
        ("Ann Lee", "Ann Lee"),
        ("Ann Lee", " Ann Lee "),
        ("Ann Lee", " Ann Marie Leee"),
        ("Lee", " Annabel (Ann) Lee"),
        ("Bo McKay", " Robert (Bo) McKay"),
        ("Bo de Vries", " Bo de Vries"),
    ],
)
def test_the_pop_up_behind_a_name(name, long_form):
    pop_up = f"{long_form}Council approves budget Lee: Bridge closes for repairs MORE"
    assert named(f"Mayor {name}{pop_up} resigned on Monday.") == [pop_up]


def test_a_sentence_reads_on_without_the_links_in_it():
    text = (
        "Police arrested Ann Lee Ann Marie LeeBridge closes. Mayor quits MORE, a pilot (RELATED: Tolls rise)."
    )
    assert len(without_inserts(text)) == len(text)
    (sentence,) = tokenize(text)
    assert " ".join(word.of(text) for word in sentence) == "Police arrested Ann Lee , a pilot ."


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(st.lists(st.sampled_from([*FURNITURE, *REPORTING, "\n", "\r\n", " ", "Related"])).map("".join))
def test_spans_are_in_order_inside_the_text_and_apart(text):
    spans = furniture(text)
    assert all(0 <= span.start < span.end <= len(text) for span in spans)
    assert all(left.end < right.start for left, right in pairwise(spans))
