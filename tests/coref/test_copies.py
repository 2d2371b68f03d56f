from datetime import date

import pytest

from newsline.coref.copies import find_copies
from newsline.coref.stories import profile_article
from newsline.timeline.articles import Article

LEAD = (
    "A cargo ship ran aground in the Vessel Narrows on Tuesday, blocking the only channel to Port Ansby, the"
    " coast guard said. Tugs worked through the night to free the Marguerite Dawn, which is carrying grain. "
)
BODY = (
    "Harbor master Ilse Brandvold said eleven other ships were waiting at anchor outside the breakwater. "
    "No fuel has leaked, although booms were laid around the hull as a precaution. "
    "The owner, Teal Line, has hired a salvage firm that plans to unload part of the cargo onto barges. "
    "Pilots have complained for years that silt is narrowing the channel faster than it is dredged. "
)
WIRE = LEAD + BODY
QUOTE = (
    ' "We will not reopen the channel until every last one of our soundings tells us that it is safe for a'
    ' loaded ship to pass, however long that takes," Brandvold said.'
)


def copies(*articles: tuple[str, int | None], titles: tuple[str, ...] = ()) -> dict[str, str]:
    """The articles are named a, b, c and so on. Each has its text and a day in March."""
    named = zip("abcdefgh", articles, titles or [None] * len(articles), strict=False)
    return find_copies(
        profile_article(name, Article(text, name, title, published=day and date(2022, 3, day)))
        for name, (text, day), title in named
    )


def test_the_earliest_version_is_the_original():
    assert copies((WIRE, 9), (WIRE, 8), (WIRE, 10)) == {"a": "b", "c": "b"}


def test_of_one_days_versions_the_fullest_is_the_original():
    assert copies((LEAD, 8), (WIRE, 8)) == {"a": "b"}


def test_a_brief_cut_from_a_long_report_is_a_copy():
    rest = " ".join(f"Barge {n} took on {n * 7} tons at berth {n % 9} before dawn." for n in range(100))
    assert copies((WIRE + rest, 8), (WIRE, 8)) == {"b": "a"}


def test_a_lightly_edited_version_is_a_copy():
    edited = WIRE.replace("eleven", "11").replace("coast guard", "Coast Guard").replace("hired", "engaged")
    assert copies((WIRE, 8), ("PORT ANSBY (Wire) - " + edited + "Staff contributed.", 9)) == {"b": "a"}


def test_a_copy_of_a_copy_leads_to_the_first_original():
    assert copies((LEAD + BODY[:100], 8), (WIRE, 9), (BODY, 10)) == {"b": "a", "c": "a"}


def test_two_reports_that_share_a_quotation_are_independent():
    assert copies(("Port Ansby is still cut off." + QUOTE, 8), ("Shippers must wait." + QUOTE, 8)) == {}


def test_one_template_filled_in_with_other_names_is_no_copy():
    other = WIRE
    for ours, theirs in {
        "Vessel Narrows": "Korrin Sound",
        "Port Ansby": "Lyddon",
        "Marguerite Dawn": "Osprey",
        "Ilse Brandvold": "Tomas Ekwueme",
        "Teal Line": "Norrland",
    }.items():
        other = other.replace(ours, theirs)
    assert copies((WIRE, 8), (other, 8)) == {}


def test_a_paywall_notice_under_two_headlines_is_no_copy():
    notice = "Subscribe to keep reading. Already a member? Log in with your email address and password."
    titles = ("Cargo ship blocks Port Ansby channel", "Teachers reject latest pay offer")
    assert copies((notice, 8), (notice, 8), titles=titles) == {}


@pytest.mark.parametrize("text", ["", "?!", "Aground."])
def test_a_text_with_hardly_any_words_is_no_copy_of_a_report(text):
    assert copies((WIRE, None), (text, None)) == {}


def test_no_articles_have_no_copies():
    assert find_copies([]) == {}
