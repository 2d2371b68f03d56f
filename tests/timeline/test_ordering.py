"""The order and the dates of small stories."""

import pickle
import random
from itertools import permutations

import pytest

from newsline.timeline.analysis import (
    Status,
)
from newsline.timeline.days import DayRange
from newsline.timeline.events import DateBasis, DateConstraint, Event, Order, OrderBasis, OrderConstraint
from newsline.timeline.order import ConflictingCorrections, explain_order, order_events
from newsline.timeline.order.graph import StoryGraph
from tests.scored import by, context, march, merged, report, stated


def solved(*reports, constraints=()):
    ordering = order_events(merged(reports), reports, constraints)
    return ordering, {event.id: event for event in ordering.events}


def edges(relations):
    return {(relation.source, relation.target): relation.basis for relation in relations}


def test_an_order_that_no_single_article_states_is_explained_by_a_chain():
    ordering, _ = solved(
        report("a", {"resign": [], "ground": []}, [("ground", "resign", 0.9)]),
        report("b", {"resign": [], "file": [], "rain": []}, [("resign", "file", 0.9), ("rain", "file", 0.4)]),
    )
    chain = explain_order(ordering.relations, ordering.events, "file", "ground")
    assert [(step.source, step.target, step.evidence[0].source) for step in chain] == [
        ("ground", "resign", "a:1-2"),
        ("resign", "file", "b:0-1"),
    ]
    assert explain_order(ordering.relations, ordering.events, "rain", "file") is None


def test_dates_order_events_of_different_days_but_not_of_one_day():
    ordering, _ = solved(report("a", {"blast": [stated(8)], "flee": [stated(8)], "seize": [stated(9)]}))
    (step,) = explain_order(ordering.relations, ordering.events, "seize", "blast")
    assert (step.source, step.target, step.basis) == ("blast", "seize", OrderBasis.ENTAILED)
    assert explain_order(ordering.relations, ordering.events, "blast", "flee") is None


def test_the_weakest_link_of_a_cycle_is_overruled_and_kept():
    orders = [("arrest", "trial", 0.9), ("trial", "verdict", 0.9), ("verdict", "arrest", 0.8)]
    ordering, _ = solved(report("a", {"verdict": [], "trial": [], "arrest": []}, orders))
    assert [event.id for event in ordering.events] == ["arrest", "trial", "verdict"]
    assert list(edges(ordering.overruled)) == [("verdict", "arrest")]
    assert ordering.overruled[0].evidence
    assert (ordering.solver.status, ordering.solver.gap) == ("optimal", 0)


def test_copies_vote_once():
    told = {"strike": [], "talks": []}
    wire = [
        report(name, told, [("strike", "talks", 0.8)], copy_of=None if name == "a" else "a") for name in "abc"
    ]
    ordering, _ = solved(*wire, report("d", told, [("talks", "strike", 0.9)]))
    assert edges(ordering.relations) == {("talks", "strike"): OrderBasis.CHOSEN}
    assert len(ordering.overruled[0].evidence) == 1


def test_a_cause_starts_before_its_effect():
    ordering, _ = solved(report("a", {"flood": [], "burst": []}, [("flood", "burst", 0.9, "caused_by")]))
    (relation,) = ordering.relations
    assert (relation.source, relation.causal, relation.evidence[0].kind) == ("burst", True, "cause")


def test_a_confident_order_carries_a_date_and_a_doubtful_one_does_not():
    told = {"steal": [stated(3), by(20)], "suspend": [by(20)], "insure": [by(20)]}
    _, events = solved(report("a", told, [("steal", "suspend", 0.99), ("insure", "steal", 0.75)]))
    assert (events["suspend"].days, events["suspend"].earliest_from) == (march(3, 20), "steal")
    assert events["insure"].days == march(None, 20)
    assert [events[word].basis for word in told] == [DateBasis.STATED, DateBasis.INFERRED, DateBasis.INFERRED]


def test_an_order_guessed_between_sentences_dates_nothing_until_several_sources_agree():
    told = {"ground": [stated(4)], "warn": []}
    reports = [report(name, told, [("ground", "warn", 0.99)], one_sentence=False) for name in "abc"]
    ordering, events = solved(*reports[:2])
    assert edges(ordering.relations) == {("ground", "warn"): OrderBasis.CHOSEN}
    assert events["warn"].days == DayRange()
    assert solved(*reports)[1]["warn"].days == march(4, None)


def test_a_relation_that_follows_from_two_others_is_left_out():
    orders = [("arrest", "trial", 0.9), ("trial", "verdict", 0.9), ("arrest", "verdict", 0.9)]
    ordering, _ = solved(report("a", {"arrest": [], "trial": [], "verdict": []}, orders))
    assert list(edges(ordering.relations)) == [("arrest", "trial"), ("trial", "verdict")]
    assert not ordering.overruled


def test_a_date_from_another_article_bounds_a_neighbour_but_does_not_pin_it_to_one_day():
    told = {"travel": [], "confirm": [by(20)]}
    reports = [report("a", told, [("travel", "confirm", 0.99)]), report("b", {"travel": [stated(18)]})]
    assert solved(*reports)[1]["confirm"].days == march(18, 20)
    assert solved(reports[0], report("b", {"travel": [stated(20)]}))[1]["confirm"].days == march(None, 20)


def test_doubt_adds_up_along_a_chain():
    words = [f"step{number}" for number in range(9)]
    told = {word: [] for word in words} | {"step0": [stated(3)]}
    _, events = solved(report("a", told, [(words[n], words[n + 1], 0.97) for n in range(8)]))
    assert events["step1"].days == march(3, None)
    assert (events["step8"].days, events["step8"].basis) == (DayRange(), DateBasis.NONE)


def test_no_order_overrides_a_stated_date():
    told = {"vote": [stated(5)], "resign": [stated(2)]}
    ordering, events = solved(*(report(name, told, [("vote", "resign", 0.99)]) for name in "abc"))
    assert (events["vote"].days, events["resign"].days) == (march(5), march(2))
    assert list(edges(ordering.overruled)) == [("vote", "resign")]


def test_sources_that_state_different_days_dispute_them():
    _, events = solved(report("a", {"rupture": [stated(12), by(19)]}), report("b", {"rupture": [stated(9)]}))
    rupture = events["rupture"]
    assert (rupture.disputed, rupture.days, rupture.basis) == (True, march(9, 12), DateBasis.STATED)
    assert all(evidence.accepted for evidence in rupture.date_evidence)


@pytest.mark.parametrize(("majority", "days"), [(8, march(20, 22)), (9, march(22))])
def test_a_lone_date_disputes_all_but_an_overwhelming_majority(majority, days):
    many = [report(f"r{number}", {"sink": [stated(22)]}) for number in range(majority)]
    _, events = solved(report("lone", {"sink": [stated(20)]}), *many)
    assert (events["sink"].days, events["sink"].disputed) == (days, days.day is None)
    assert len(events["sink"].date_evidence) == majority + 1


def test_vague_dates_neither_widen_nor_settle_a_dispute():
    vague = [report(f"r{number}", {"sink": [stated(1, 31 if number else None)]}) for number in range(20)]
    _, events = solved(report("a", {"sink": [stated(20)]}), report("b", {"sink": [stated(22)]}), *vague)
    assert (events["sink"].days, events["sink"].disputed) == (march(20, 22), True)


def test_a_sources_vaguer_date_does_not_hide_its_dispute():
    _, events = solved(
        report("a", {"blast": [stated(9), stated(1, 31)]}), report("b", {"blast": [stated(12)]})
    )
    assert (events["blast"].days, events["blast"].disputed) == (march(9, 12), True)


def test_a_bound_that_was_withdrawn_is_not_carried_on():
    told = {"vote": [stated(20)], "resign": [by(20)], "leave": []}
    _, events = solved(report("a", told, [("vote", "resign", 0.97), ("resign", "leave", 0.97)]))
    assert (events["resign"].days, events["leave"].days) == (march(None, 20), DayRange())


def test_an_overruled_guess_is_not_called_stated():
    told = {"vote": [stated(5)], "resign": [stated(2)]}
    ordering, _ = solved(report("a", told, [("vote", "resign", 0.9)], one_sentence=False))
    assert edges(ordering.overruled) == {("vote", "resign"): OrderBasis.CHOSEN}


def test_a_month_and_a_day_in_it_agree():
    _, events = solved(report("a", {"close": [stated(1, 31)]}), report("b", {"close": [stated(23)]}))
    assert (events["close"].disputed, events["close"].days) == (False, march(23))


def test_one_source_does_not_dispute_itself():
    _, events = solved(report("a", {"crash": [stated(4)]}), report("b", {"crash": [stated(5)]}, copy_of="a"))
    assert not events["crash"].disputed
    assert sorted(evidence.accepted for evidence in events["crash"].date_evidence) == [False, True]


def test_weaker_claims_that_lose_are_merely_overruled():
    guesses = [
        report(f"guess{number}", {"crash": [context(2), by(3 if number < 8 else 9)]}) for number in range(40)
    ]
    _, events = solved(report("a", {"crash": [stated(5)]}), *guesses)
    assert (events["crash"].disputed, events["crash"].days) == (False, march(5))
    assert {e.claim.days for e in events["crash"].date_evidence if e.accepted} == {march(5), march(None, 9)}


def test_a_stated_day_falls_if_a_crowd_of_sources_reported_the_event_before_it():
    earlier = [report(f"r{number}", {"leak": [by(3)]}) for number in range(9)]
    _, events = solved(report("a", {"leak": [stated(15)]}), *earlier)
    assert (events["leak"].days, events["leak"].basis) == (march(None, 3), DateBasis.INFERRED)


def test_the_day_set_for_a_launch_does_not_dispute_the_day_it_happened():
    plan = report("a", {"launch": [stated(7)]}, published=4, planned=["launch"])
    _, events = solved(plan, report("b", {"launch": [stated(9)]}))
    assert (events["launch"].disputed, events["launch"].days) == (False, march(9))


def test_a_postponed_plan_takes_its_new_day():
    plans = [
        report(f"on{day}", {"launch": [stated(day + 9)]}, published=day, planned=["launch"]) for day in (4, 6)
    ]
    _, events = solved(*plans)
    assert (events["launch"].disputed, events["launch"].days) == (False, march(15))


def test_a_plan_is_tied_to_the_main_axis_but_orders_and_dates_nothing_on_it():
    told = {"announce": [], "strike": [stated(25)], "reject": []}
    orders = [("announce", "strike", 0.99), ("strike", "reject", 0.9)]
    ordering, events = solved(report("a", told, orders, planned=["strike"]))
    assert list(edges(ordering.relations)) == [("announce", "strike")]
    assert list(edges(ordering.overruled)) == [("strike", "reject")]
    assert events["announce"].days == events["reject"].days == DayRange()


def test_undated_events_stand_beside_what_bounds_them():
    told = {"say": [by(20)], "sue": [stated(15)], "cite": [stated(2)], "crack": [by(20)], "fall": [stated(9)]}
    ordering, _ = solved(report("a", told, [("crack", "fall", 0.8)]))
    assert [event.id for event in ordering.events] == ["cite", "crack", "fall", "sue", "say"]


def test_an_analyst_settles_a_dispute():
    reports = report("a", {"rupture": [stated(12)]}), report("b", {"rupture": [stated(9)]})
    _, events = solved(*reports, constraints=[DateConstraint("c1", "rupture", march(9))])
    rupture = events["rupture"]
    assert (rupture.disputed, rupture.days, rupture.basis) == (False, march(9), DateBasis.ANALYST)
    assert [evidence.accepted for evidence in rupture.date_evidence] == [False, True]


def test_an_analysts_order_overrules_the_articles_and_places_an_added_event():
    reports = [report("a", {"vote": [stated(5)], "resign": []}, [("vote", "resign", 0.99)])]
    constraints = [OrderConstraint("c1", "resign", "vote"), OrderConstraint("c3", "c2", "resign")]
    ordering = order_events(
        [*merged(reports), Event("c2", (), "Call", Status.HAPPENED, 0)], reports, constraints
    )
    assert [(event.id, event.days.latest.day) for event in ordering.events] == [
        ("c2", 5),
        ("resign", 5),
        ("vote", 5),
    ]
    assert {relation.correction for relation in ordering.relations} == {"c1", "c3"}
    assert list(edges(ordering.overruled)) == [("vote", "resign")]


@pytest.mark.parametrize(
    ("last", "smallest"),
    [
        (OrderConstraint("c9", "c", "a"), ("c3", "c9")),
        (OrderConstraint("c9", "b", "a", Order.EQUAL), ("c1", "c9")),
        (OrderConstraint("c9", "b", "b"), ("c9",)),
        (DateConstraint("c9", "c", march(1, 4)), ("c3", "c4", "c9")),
        (DateConstraint("c9", "a", march(6)), ("c4", "c9")),
    ],
)
def test_corrections_that_cannot_all_hold_are_named_by_their_smallest_set(last, smallest):
    earlier = [OrderConstraint(f"c{n}", *pair) for n, pair in enumerate(["ab", "bc", "ac"], 1)]
    constraints = [*earlier, DateConstraint("c4", "a", march(5)), last]
    with pytest.raises(ConflictingCorrections, match="c9") as raised:
        solved(report("r", {"a": [], "b": [], "c": []}), constraints=constraints)
    assert pickle.loads(pickle.dumps(raised.value)).corrections == smallest


def test_a_story_without_events_is_solved():
    assert order_events([], []).events == ()


def noisy_reports(seed):
    draw = random.Random(seed)
    for number in range(8):
        words = draw.sample([f"event{n}" for n in range(20)], 6)
        told = {
            word: draw.choice([[], [], [stated(d := draw.randint(1, 28))], [context(d)], [by(d)]])
            for word in words
        }
        pairs = draw.sample(list(permutations(words, 2)), 7)
        orders = [(*pair, draw.uniform(0.7, 1), *["equal"] * (draw.random() < 0.15)) for pair in pairs]
        yield report(f"r{number}", told, orders, published=draw.randint(1, 28), planned=words[:1])


@pytest.mark.parametrize("seed", range(25))
def test_noisy_stories_come_out_consistent_whatever_the_order_of_input(seed):
    reports = list(noisy_reports(seed))
    first, second, third = (mention.lemma for mention in reports[0].analysis.mentions[:3])
    constraints = [OrderConstraint("c1", first, second), DateConstraint("c2", third, march(10, 12))]
    ordering, events = solved(*reports, constraints=constraints)
    assert ordering == solved(*reports[::-1], constraints=constraints[::-1])[0]
    graph = StoryGraph(ordering.relations, ordering.events)
    for one, other in permutations(events.values(), 2):
        if chain := graph.chain(one.id, other.id):
            assert one.days.first <= other.days.last
            assert one.position < other.position or all(step.relation is Order.EQUAL for step in chain)
    assert all(event.days.first <= event.days.last for event in ordering.events)
