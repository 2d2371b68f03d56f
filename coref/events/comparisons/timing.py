"""Comparisons of when two mentions place their events."""

from collections.abc import Iterator

import numpy as np

from newsline.coref.events.comparisons.pairs import Comparison, Pairs
from newsline.coref.events.constraints import FAR_DAYS, dates_forbid

DISPUTE_DAYS = 10  # sources that differ by more than this are more likely to mean two events


def compare_dates(pairs: Pairs) -> Iterator[Comparison]:
    table, dates, left, right = pairs.table, pairs.table.dates, pairs.left, pairs.right
    stated, likely = dates.stated, dates.likely
    gap = stated.gap(left, right)
    agree = pairs.both(stated.is_closed) & (gap == 0) & ~pairs.same_sentence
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
    days = np.abs(dates.published[left] - dates.published[right]) * pairs.both(dates.published > 0)
    lapse = np.log1p(np.minimum(days, 365) / 2) / np.log1p(30) * ~agree
    later = "published days apart"
    yield Comparison("lapse", later, -1.0, lapse * ~pairs.both(table.is_once))
    yield Comparison(
        "lapse, main", later, -1.0, lapse * table.is_main[right] * ~moved * ~stated.is_closed[right]
    )
    yield Comparison("lapse, vague", later, -1.5, lapse * pairs.is_vague)
