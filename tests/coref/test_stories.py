import random
from dataclasses import replace
from datetime import date, timedelta

import msgspec
import numpy as np

from newsline.coref.copies import find_copies
from newsline.coref.embedding import embed
from newsline.coref.stories import ArticleProfile, group_stories, profile_article, story_title
from newsline.coref.stories.headlines import headline
from newsline.coref.stories.terms import Kind, terms_of
from newsline.coref.stories.twins import part_twins
from newsline.timeline.analysis import Analysis, Report
from newsline.timeline.articles import Article

NEWS = {
    "derailed": (
        "2021-04-06",
        "Freight train derails in Wexcombe",
        "A Norvale Rail freight train derailed in Wexcombe, Iowa, on Monday, spilling grain across the"
        " tracks. Twelve cars overturned and the engineer was treated for bruises. Sheriff Alma Torvik said a"
        " road was closed while crews brought in cranes. The cause is under investigation.",
    ),
    "look-alike": (
        "2021-04-06",
        "Freight train derails in Ocotillo Flats",
        "A Sunbelt Pacific freight train derailed in Ocotillo Flats, Nevada, on Monday, spilling gravel"
        " across the tracks. Nine cars overturned and the conductor was treated for cuts. Sheriff Boyd"
        " Ketchum said a road was closed while crews brought in cranes. The cause is under investigation.",
    ),
    "same town": (
        "2021-04-08",
        "Library to lend telescopes",
        "Stargazers in Wexcombe can now borrow a telescope along with their novels. The public library bought"
        " four with a bequest from a retired teacher, and volunteers will give lessons on clear evenings."
        " Librarian Petra Oduya expects a waiting list by summer.",
    ),
    "cause": (
        "2021-04-20",
        "Cracked wheel blamed",
        "A cracked wheel caused the derailment of a grain train in Wexcombe, federal inspectors said. Norvale"
        " Rail had passed the car as fit a week earlier. Sheriff Alma Torvik wants the company to repay the"
        " county for its overtime.",
    ),
    "anniversary": (
        "2031-04-05",
        "The day the grain train left the tracks",
        "Ten years after a Norvale Rail freight train derailed in Wexcombe, corn still sprouts where the cars"
        ' overturned. "We were lucky," said Alma Torvik, who was sheriff then.',
    ),
}


def profiles(news=NEWS, dated=True) -> list[ArticleProfile]:
    return [
        profile_article(
            name, Article(text, name, title, published=date.fromisoformat(day) if dated else None)
        )
        for name, (day, title, text) in news.items()
    ]


def stories(found: list[ArticleProfile]) -> list[tuple[str, ...]]:
    return group_stories(found, find_copies(found))


def test_follow_ups_join_their_incident_and_neither_a_look_alike_nor_the_towns_other_news_does():
    assert sorted(stories(profiles())) == [
        ("derailed", "cause", "anniversary"),
        ("look-alike",),
        ("same town",),
    ]


def test_undated_articles_are_grouped_too():
    assert {"derailed", "cause", "anniversary"} in map(set, stories(profiles(dated=False)))


def test_two_undated_look_alikes_part_once_each_has_a_camp_of_articles():
    def camp(name, particulars):
        fillers = (
            "Crews worked late",
            "Traffic was diverted",
            "Schools closed early",
            "Nobody died",
            "Rain fell",
        )
        text = "A freight train derailed in {0}, and {1} said that {2} would clear the line near {0}. {3}."
        return {
            f"{name} {n}": ("", None, text.format(*particulars, filler)) for n, filler in enumerate(fillers)
        }

    first = profiles(camp("first", ("Wexcombe", "Alma Torvik", "Norvale Rail")), dated=False)
    second = profiles(camp("second", ("Ocotillo", "Boyd Ketchum", "Sunbelt Pacific")), dated=False)
    assert sorted(part_twins(first + second), key=lambda part: part[0].id) == [first, second]
    assert part_twins(first + first) == [first + first]
    dated = [replace(each, published=date(2021, 4, 6)) for each in first + second]
    assert part_twins(dated) == [dated]


def test_two_articles_are_enough():
    assert stories(profiles({name: NEWS[name] for name in ("derailed", "cause")})) == [("derailed", "cause")]
    assert len(stories(profiles({name: NEWS[name] for name in ("derailed", "look-alike")}))) == 2


def test_a_headline_with_none_of_its_texts_words_does_not_hide_the_text():
    day, _, text = NEWS["cause"]
    news = {"derailed": NEWS["derailed"], "cause": (day, "Answers come slowly, patience wears thin", text)}
    assert stories(profiles(news)) == [("derailed", "cause")]


def test_the_order_of_delivery_and_storage_change_nothing():
    stored = [msgspec.msgpack.decode(msgspec.msgpack.encode(p), type=ArticleProfile) for p in profiles()]
    for seed in range(5):
        random.Random(seed).shuffle(stored)
        assert stories(stored) == stories(profiles())


def test_a_copy_goes_with_its_original():
    found = profiles({name: NEWS[name] for name in ("derailed", "same town")})
    assert group_stories(found, {"same town": "derailed"}) == [("derailed", "same town")]


def test_a_story_that_moves_on_to_new_people_and_places_stays_whole():
    towns = [start + end for start in ("Abbet", "Corrow", "Eskel", "Hollin") for end in ("by", "ton", "wick")]
    turns = ["shut beaches", "sued owners", "counted gulls", "hired divers", "lost tourists", "tested clams"]
    news = {
        town: (
            str(date(2021, 1, 4) + timedelta(15 * n)),
            f"Calypso Star oil reaches {town}",
            f"{town} has {turns[n % 6]} as oil from the tanker Calypso Star spreads. Mayor {town}son of"
            f" {town} blamed the wreck for {n + 20} layoffs, and {turns[(n + 2) % 6]} too.",
        )
        for n, town in enumerate(towns)
    }
    assert group_stories(profiles(news), {}) == [tuple(towns)]


def test_articles_with_nothing_to_go_on_stay_alone():
    odd = {
        name: ("0001-01-01", None, text) for name, text in enumerate(["", "!!!", "Sunday", "地震が発生した"])
    }
    assert len(group_stories(profiles({str(name): fields for name, fields in odd.items()}), {})) == 4


def test_a_weekday_meets_its_date_and_an_age_its_other_spelling():
    def figures(text):
        return {term.key for term in terms_of(text, date(2021, 4, 6)) if term.kind == Kind.FIGURE}

    assert (
        figures("A 34-year-old was hurt Monday.")
        == figures("Lowe, 34, was hurt April 5.")
        == {"age 34", "4/5"}
    )


def test_a_headline_loses_the_sites_name_and_its_tags():
    assert headline("BREAKING: Train derails in Wexcombe - KWXC 7 News | Iowa") == "Train derails in Wexcombe"


def reports(*articles: tuple[str | None, str]) -> list[Report]:
    unread = Analysis("", (), (), (), (), ())
    return [Report(str(n), Article(text, str(n), title), unread) for n, (title, text) in enumerate(articles)]


def test_a_story_is_called_by_the_plain_headline_that_its_articles_bear_out():
    told = [NEWS[name][1:] for name in ("cause", "anniversary", "derailed")]
    opinion = ("Why did a freight train derail in Wexcombe?", "We deserve answers about the freight train.")
    assert story_title(reports(opinion, *told)) == "Freight train derails in Wexcombe"


def test_a_story_without_headlines_is_called_by_its_opening_words():
    title = story_title(reports((None, NEWS["derailed"][2])))
    assert title.startswith("A Norvale Rail freight train derailed in Wexcombe")
    assert len(title) < 100


def test_embeddings_are_unit_rows_that_put_like_words_together():
    vectors = embed(["bought", "acquired", "exploded"])
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.2
    assert embed([]).shape == (0, vectors.shape[1])
