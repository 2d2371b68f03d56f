"""Comparisons of when two mentions place their events."""

from collections.abc import Iterator

import numpy as np

from newsline.coref.events.arrays import Floats, Indices
from newsline.coref.events.comparisons.pairs import Comparison, Pairs
from newsline.coref.events.constraints import FAR_DAYS, dates_forbid
from newsline.coref.events.dates import MONTH

DISPUTE_DAYS = 10  # sources that differ by more than this are more likely to mean two events
NEWS_DAYS = 3  # for which a happening is told without its date


def compare_dates(pairs: Pairs) -> Iterator[Comparison]:
    table, dates, left, right = pairs.table, pairs.table.dates, pairs.left, pairs.right
    stated, likely = dates.stated, dates.likely
    gap = stated.gap(left, right)
    agree = pairs.dates_agree & ~pairs.same_sentence
    exact = pairs.both(stated.last - stated.first < 2)
    same, different = "the same date", "different dates"
    yield Comparison(
        "impossible", "their dates cannot both be those of one event", -4.0, dates_forbid(table, left, right)
    )
    yield Comparison("dates agree", same, 0.5, agree & ~pairs.is_vague & ~pairs.is_at_odds)
    yield Comparison("days agree", same, 0.7, agree & exact & pairs.same_kind & ~pairs.is_at_odds)
    yield Comparison("time words", same, 0.3, pairs.same(table.time_value) & ~pairs.same_sentence & ~agree)
    moved = pairs.either(dates.is_ahead)  # a plan may slip
    yield Comparison("dates differ", different, -1.0, gap > 0)
    yield Comparison("dates far apart", different, -1.5, (gap > DISPUTE_DAYS) & ~moved)
    yield Comparison("repeatable", different, -1.5, (gap > 0) & ~pairs.both(table.is_once) & ~moved)
    yield Comparison(
        "dispute", "all but the date agrees", 1.5, (gap > 0) * pairs.same_kind * pairs.shared_arguments
    )
    yield Comparison(
        "other time words", different, -0.3, pairs.differ(table.time_value) & ~agree & (gap == 0)
    )
    doubt = likely.confidence[left] * likely.confidence[right] * (likely.gap(left, right) > 0) * (gap == 0)
    yield Comparison("likely dates differ", "the articles imply different dates", -1.0, doubt * ~moved)
    scenes = table.setting[left], table.setting[right]
    is_set = pairs.both(table.setting >= 0) & ~pairs.both(stated.is_closed) & ~pairs.same_sentence
    other_scene = is_set & (dates_forbid(table, *scenes) | (stated.gap(*scenes) > FAR_DAYS))
    passages = "they stand in accounts of different days"
    yield Comparison("scenes", passages, -0.7, other_scene & pairs.both(table.is_verb))
    yield Comparison(
        "repeated scene", passages, -1.5, other_scene & (table.stem[scenes[0]] == table.stem[scenes[1]])
    )
    same_scene = is_set & (stated.gap(*scenes) == 0) & pairs.same_kind
    yield Comparison("scene", "they stand in accounts of the same day", 0.5, same_scene)
    old = np.zeros(len(left), np.bool_)
    for own, other in pairs.sides:
        is_news = (table.position[own] == 0) & (stated.confidence[own] == 0)
        old = old | (is_news & (stated.last[other] < dates.published[own] - FAR_DAYS))
    yield Comparison("old news", "one opens an article, and the other was long ago by then", -1.5, old)
    recurs = np.maximum(table.recurrence[left], table.recurrence[right]) * ~agree
    yield Comparison("recurrence", "the story has events of this kind on several dates", -0.7, recurs)


def compare_publications(pairs: Pairs) -> Iterator[Comparison]:
    """Most mentions give no date, but a plain past tense is mostly the news of its article's day."""
    table, dates, left, right = pairs.table, pairs.table.dates, pairs.left, pairs.right
    stated, published, days = dates.stated, dates.published, pairs.days_apart
    lapse = _span(days - 1) * ~pairs.dates_agree
    later, anew = "published days apart", "the later article tells it as news"
    yield Comparison("lapse", later, -1.0, lapse * ~pairs.both(table.is_once))
    undated_main = table.is_main[right] & ~stated.is_closed[right] & ~pairs.either(dates.is_ahead)
    yield Comparison("lapse, main", later, -1.0, lapse * undated_main)
    yield Comparison("lapse, vague", later, -1.5, lapse * pairs.is_vague)
    yield Comparison("months apart", later, -0.7, (days > FAR_DAYS) & ~pairs.dates_agree)
    is_news = table.is_verb & dates.is_past & ~table.is_recalled & ~stated.is_closed
    retold = is_news[right] & dates.is_past[left]
    yield Comparison("told anew", anew, -0.7, lapse * retold)
    yield Comparison("fresh anew", anew, -1.5, lapse * table.freshness[right] * dates.is_past[left])
    scene = stated.first[table.setting[right]]
    is_set_later = (table.setting[right] >= 0) & (scene > published[left] + 1) & (scene <= published[right])
    yield Comparison("later scene", anew, -1.0, pairs.are_dated & is_set_later & retold)
    stale = sum(
        _span(published[own] - stated.last[other] - NEWS_DAYS) * is_news[own] * stated.is_closed[other]
        for own, other in pairs.sides
    )
    yield Comparison("dated before news", anew, -0.5, stale * pairs.are_dated)
    same_day = pairs.are_dated & (days < 2) & ~pairs.same_article & pairs.same_kind & ~pairs.is_at_odds
    yield Comparison("same day", "both are one day's news", 0.5, same_day)
    looks_back = (days >= NEWS_DAYS) & (stated.last[right] - stated.first[right] <= MONTH)
    looks_back &= (stated.first[right] <= published[left]) & (
        stated.last[right] >= published[left] - NEWS_DAYS
    )
    was_news = ~stated.is_closed[left] & ~table.is_recalled[left] & pairs.same_kind
    yield Comparison("dated to news", "one is dated to when the other was news", 1.0, looks_back & was_news)


def _span(days: Indices) -> Floats:
    """0 for no days, 1 for two months, and no more after a year."""
    return np.asarray(np.log1p(np.clip(days, 0, 365) / 2) / np.log1p(30), np.float32)
