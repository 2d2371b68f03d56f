from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsline.ingest.analysis import analyse
from newsline.timeline.articles import Article
from newsline.timeline.spans import Span


def analysed(text, **given):
    return analyse(Article(text, "a", published=date(2021, 3, 10)), **given)


@pytest.mark.parametrize(
    ("text", "signal", "left_first"),
    [
        ("The chairman resigned after auditors uncovered the fraud.", "after", False),
        ("The chairman resigned before auditors uncovered the fraud.", "before", True),
        ("The airline collapsed. A trustee later sold its planes.", "later", True),
        ("The airline collapsed. After that, a trustee sold its planes.", "After", True),
        ("The balcony collapsed. Tenants had complained about it.", "had", False),
    ],
)
def test_a_signal_orders_two_events(text, signal, left_first):
    [pair] = [pair for pair in analysed(text).pairs if (pair.left, pair.right) == (0, 1)]
    assert pair.signal.of(text) == signal
    assert (pair.before if left_first else pair.after) > 0.9
    assert pair.before + pair.after + pair.equal + pair.vague == pytest.approx(1, abs=1e-4)


def test_a_hypothesis_is_not_ordered_against_what_happened():
    analysis = analysed("The dam cracked. The county might evacuate the village.")
    assert [mention.status for mention in analysis.mentions] == ["happened", "possible"]
    assert analysis.pairs == ()


def test_a_calamity_is_an_event_but_its_kind_is_not():
    text = "The tornado flattened a school that had no tornado shelter."
    assert [m.span.start for m in analysed(text).mentions if m.lemma == "tornado"] == [4]


def test_page_furniture_yields_no_events():
    text = "A crane collapsed.\n\nSign up for our newsletter to get the top stories delivered to your inbox."
    assert [mention.span.of(text) for mention in analysed(text).mentions] == ["collapsed"]


def test_given_triggers_are_taken_as_they_are():
    text = "The union called off the strike."
    assert [m.span.of(text) for m in analysed(text, triggers=[Span(10, 20)]).mentions] == ["called off"]


WORDS = [
    "said",
    "that",
    "he",
    "had",
    "not",
    "left",
    "on",
    "Monday",
    ",",
    "after",
    "the",
    "fire",
    "and",
    "who",
    "to",
    '"',
    ".",
    "in",
    "March",
    "until",
    "five",
    "days",
    "(",
]


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=40).map(" ".join))
def test_any_string_of_words_gives_labelled_mentions_whose_claims_agree(text):
    for mention in analysed(text).mentions:
        assert mention.label
        assert all(one.days.overlaps(other.days) for one in mention.claims for other in mention.claims)
