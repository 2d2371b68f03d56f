from datetime import date
from functools import reduce

import pytest

from newsline.timeline.days import DayRange


def days(found):
    agreed = reduce(DayRange.intersection, (claim.days for claim in found.claims), DayRange())
    return tuple(bound and bound.isoformat() for bound in (agreed.earliest, agreed.latest))


@pytest.mark.parametrize(
    ("text", "earliest", "latest"),
    [
        ("Police [arrested] the owner on Monday.", "2021-03-08", "2021-03-08"),
        ("Police [searched] the company's offices on Feb. 12.", "2021-02-12", "2021-02-12"),
        ("The mill [closed] in January.", "2021-01-01", "2021-01-31"),
        ("A boiler exploded on Sunday, [injuring] four cooks.", "2021-03-07", "2021-03-07"),
        ("Monday's [crash] closed the road.", "2021-03-08", "2021-03-08"),
        ("Oil has leaked since the March 2 [explosion].", "2021-03-02", "2021-03-02"),
        ("The [robbery] happened on Saturday.", "2021-03-06", "2021-03-06"),
        ("The board will [vote] on Friday.", "2021-03-12", "2021-03-12"),
        ("The money was [stolen] between March 1 and March 4.", "2021-03-01", "2021-03-04"),
        ("The cleaner [left] the hotel before March 2.", None, "2021-03-02"),
        ("The bank [hired] him after 2015.", "2015-01-01", "2021-03-10"),
        ("The baker died on March 8, five days after he [fell] from a ladder.", "2021-03-02", "2021-03-04"),
        ("On Monday, police raided the flat and [seized] two laptops.", "2021-03-08", "2021-03-08"),
        ("Firefighters managed to [contain] the blaze on Tuesday.", "2021-03-09", "2021-03-09"),
        ("Two men died on Monday when their boat [capsized].", "2021-03-08", "2021-03-08"),
        ("The [vote] is Friday.", "2021-03-12", "2021-03-12"),
        ("The search continues after a [landslide] on Saturday.", "2021-03-06", "2021-03-06"),
        (
            "Work continues in the Gulf, after the [explosion] of the oil rig Feb. 26.",
            "2021-02-26",
            "2021-02-26",
        ),
        ("He was due to [appear] in court on Monday but never showed up.", "2021-03-08", "2021-03-08"),
        ('"We [signed] the deal yesterday," she said on Monday.', "2021-03-07", "2021-03-07"),
        ('She said on Monday: "We will [sign] tomorrow."', "2021-03-09", "2021-03-09"),
    ],
)
def test_a_date_is_what_the_words_give(mention, text, earliest, latest):
    assert days(mention(text)) == (earliest, latest)


def test_the_day_of_saying_only_bounds_what_was_said(mention):
    text = "The mine said on Monday that a tunnel [collapsed]."
    assert days(mention(text)) == (None, "2021-03-08")
    assert mention(text).speaker.of(text) == "The mine"


def test_publication_only_bounds_background(mention):
    text = "The firm appointed Ana Ruiz on Wednesday. Ruiz, who [founded] a bakery chain, is 52."
    assert days(mention(text)) == (None, "2021-03-10")


def test_a_time_dates_the_next_sentence_and_keeps_its_words(mention):
    text = "A truck hit a bus in Dunmore on Monday. Firefighters [pulled] six passengers from the wreck."
    claim = mention(text).claims[0]
    assert (claim.days.day, claim.kind, claim.words.of(text)) == (date(2021, 3, 8), "context", "Monday")


def test_a_comparison_is_no_date(mention):
    assert days(mention("Sales [rose] 4 percent from last year.")) == (None, "2021-03-10")


def test_an_undated_article_gives_no_day_to_a_weekday(mention):
    assert mention("Police [arrested] the owner on Monday.", published=None).claims == ()


@pytest.mark.parametrize(
    ("text", "possible"),
    [
        ("The mayor [cancelled] Friday's parade.", ["2021-03-04", "2021-03-10"]),
        ("The mayor cancelled Friday's [parade].", ["2021-03-05", "2021-03-12"]),
        ("The hearing was [moved] from Monday to Thursday.", ["2021-03-04", "2021-03-10"]),
        ("After [winning] on Sunday, the team will travel to Leeds.", ["2021-03-07"]),
        ("Residents could [see] the flames from ten miles away on Sunday.", ["2021-03-07", "2021-03-14"]),
        ("Tickets went on sale Monday for the June 5 [concert].", ["2021-06-05"]),
    ],
)
def test_a_day_that_the_words_leave_open_is_not_ruled_out(mention, text, possible):
    earliest, latest = days(mention(text))
    assert all((earliest or day) <= day <= (latest or day) for day in possible)
