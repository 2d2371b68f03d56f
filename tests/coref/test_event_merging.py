"""Merging from raw text, with the shipped models."""

from dataclasses import replace
from datetime import date
from functools import cache

import numpy as np
import pytest
from scipy.special import expit

from newsline.coref.entities import link_entities
from newsline.coref.events import candidates, merge_mentions
from newsline.coref.events.arrays import unit_rows
from newsline.coref.events.lexicon import kind_of
from newsline.coref.events.table import MentionTable
from newsline.ingest.analysis import analyse
from newsline.timeline.analysis import Report
from newsline.timeline.articles import Article, article_id
from newsline.timeline.coreference import Coreference
from newsline.timeline.spans import Span


@cache
def report(published: str, marked: str) -> Report:
    """The triggers are the words in brackets."""
    text, triggers = "", []
    for number, piece in enumerate(marked.replace("]", "[").split("[")):
        if number % 2:
            triggers.append(Span(len(text), len(text) + len(piece)))
        text += piece
    article = Article(text, published, published=date.fromisoformat(published))
    return Report(article_id(article), article, analyse(article, triggers=triggers))


def merge(*reports: Report) -> Coreference:
    return merge_mentions(reports, link_entities(reports))


def events(*reports: Report) -> list[int]:
    """For each mention in turn, the number of its event, counted as they first appear."""
    home = {key: cluster for cluster in merge(*reports).clusters for key in cluster}
    clusters = [home[each.mention_id(mention)] for each in reports for mention in each.analysis.mentions]
    return [list(dict.fromkeys(clusters)).index(cluster) for cluster in clusters]


def test_a_noun_and_a_paraphrase_join_the_verb() -> None:
    assert events(
        report("2020-06-03", "Marden Glass [dismissed] its chairman, Otto Krell, on Tuesday."),
        report("2020-06-05", "The [dismissal] of Otto Krell surprised staff at Marden Glass."),
        report("2020-06-06", "Marden Glass [sacked] Otto Krell this week and [sold] its Leeds factory."),
    ) == [0, 0, 0, 1]


def test_two_arrests_stay_two_without_any_date() -> None:
    assert events(
        report("2020-06-03", "Police [arrested] Ivo Brandt over the harbour fraud."),
        report("2020-06-04", "Police [arrested] Clara Munn over the harbour fraud."),
        report("2020-06-05", "Detectives have [arrested] Ivo Brandt in the fraud case."),
    ) == [0, 1, 0]


def test_two_yearly_meetings_stay_two() -> None:
    text = "The Island Fishing Council [met] in Torvik on Monday and [set] the cod quota."
    assert events(report("2019-03-05", text), report("2020-03-03", text)) == [0, 1, 2, 3]


def test_a_disaster_of_decades_ago_is_not_a_disputed_date_of_this_one() -> None:
    assert events(
        report("2020-06-03", "The Marlin oil [spill] of June 1 has fouled 40 miles of coast."),
        report("2020-06-05", "Fishermen still remember the 1989 oil [spill], which fouled the coast."),
    ) == [0, 1]


def test_what_is_told_as_news_months_later_is_another_event() -> None:
    assert events(
        report("2020-01-08", "Orchard chief Ida Lund [unveiled] a new phone at the company's conference."),
        report("2020-01-08", "Ida Lund of Orchard [unveiled] the phone to a full conference hall."),
        report("2020-10-20", "Orchard chief Ida Lund [unveiled] a new laptop at the company's conference."),
    ) == [0, 0, 1]


def test_dates_that_differ_while_all_else_agrees_are_one_doubtful_event() -> None:
    found = merge(
        report("2021-05-20", "The Orwell grain silo [exploded] on May 11, its owner said."),
        report("2021-05-21", "The Orwell grain silo [exploded] on May 14, inspectors said."),
    )
    assert [(link.merged, link.doubt) for link in found.links] == [
        (True, "The two reports give different dates.")
    ]


def test_a_plan_joins_its_later_report() -> None:
    assert events(
        report("2022-09-05", "Norland Rail will [open] the Skarn tunnel on Friday."),
        report("2022-09-10", "Norland Rail [opened] the Skarn tunnel on Friday."),
    ) == [0, 0]


def test_a_merge_that_makes_the_order_impossible_is_questioned() -> None:
    found = merge(
        report("2021-02-01", "Ulla Berg [resigned] as mayor after auditors [raided] the town hall."),
        report("2021-02-02", "Auditors [raided] the town hall after Ulla Berg [resigned] as mayor."),
    )
    assert len(found.clusters) == 2
    assert any(link.merged and "impossible" in (link.doubt or "") for link in found.links)


def test_a_cut_copy_is_aligned_with_its_original_even_where_a_word_repeats() -> None:
    first, second = (
        "The road is shut, police [said].",
        "Nobody was hurt, a doctor [said]. Crews [cleared] the snow.",
    )
    original = report("2022-01-10", f"{first} {second}")
    assert events(original, replace(report("2022-01-11", second), copy_of=original.id)) == [0, 1, 2, 1, 2]


def test_links_span_each_event_and_their_reasons_add_up_whatever_the_order_of_articles() -> None:
    reports = [
        report(f"2021-04-{day}", f"A barge [hit] the Ferris bridge on April 9, {source} [said].")
        for day, source in zip(range(10, 22), ["police", "pilots", "guards"] * 4, strict=True)
    ]
    found = merge(*reports)
    assert found == merge(*reports[::-1])
    assert max(map(len, found.clusters)) == len(reports)
    assert sum(link.merged for link in found.links) == 2 * len(reports) - len(found.clusters)
    for link in found.links:
        assert link.probability == pytest.approx(
            expit(sum(reason.weight for reason in link.reasons)), abs=1e-3
        )


def test_a_story_of_no_events_or_of_one_has_no_links() -> None:
    assert merge() == merge(report("2021-04-10", "Weather and tides.")) == Coreference((), ())
    assert events(report("2021-04-10", "A barge [sank].")) == [0]


def test_a_large_block_is_cut_into_cells_that_keep_twins_together() -> None:
    one = report("2021-04-10", "A barge [sank].")
    table = MentionTable([replace(one, id=str(number)) for number in range(3000)], ())
    draw = np.random.default_rng(0)
    keys = unit_rows(np.repeat(draw.normal(size=(1500, 32)), 2, axis=0) + draw.normal(0, 0.05, (3000, 32)))
    pairs = candidates.propose(table, keys, np.arange(3000))
    assert len(pairs) <= 3000 * candidates.NEIGHBOURS
    assert (pairs[:, 0] // 2 == pairs[:, 1] // 2).sum() > 0.9 * 1500


@pytest.mark.parametrize(
    ("verb", "noun"),
    [
        ("evacuate", "evacuation"),
        ("resign", "resignation"),
        ("close", "closure"),
        ("withdraw", "withdrawal"),
        ("stab", "stabbing"),
    ],
)
def test_a_verb_and_its_noun_share_a_stem(verb: str, noun: str) -> None:
    assert kind_of(verb, True).stem == kind_of(noun, False).stem


def test_to_fire_is_not_a_blaze() -> None:
    blaze = set(kind_of("blaze", False).families)
    assert blaze & set(kind_of("fire", False).families)
    assert not blaze & set(kind_of("fire", True).families)
