"""The verb-order prior: its counts, its back-off and its part in ordering."""

import pytest

from newsline.timeline.days import DayRange
from newsline.timeline.events import OrderBasis
from newsline.timeline.order import order_events
from newsline.timeline.order.settings import Settings
from newsline.timeline.prior import Estimate, verb_order
from tests.scored import merged, report, stated
from training.prior import count_orders, tabulate


def test_counts_are_saved_and_an_unseen_pair_backs_off_to_its_clusters(tmp_path):
    article = report("a", {"convict": [], "arrest": []}, [("arrest", "convict", 0.9)] * 5)
    counts = count_orders([article.analysis] * 20)
    assert counts["arrest", "convict"] == pytest.approx(18)  # each article once
    tabulate(counts, {"arrest": 0, "detain": 0, "convict": 1}).save(tmp_path / "order.npz")
    prior = verb_order(tmp_path / "order.npz")
    assert prior.share_before("arrest", "convict") > prior.share_before("detain", "convict") > 0.75
    assert prior.share_before("convict", "detain") == pytest.approx(
        1 - prior.share_before("detain", "convict")
    )
    assert prior.share_before("arrest", "yodel") == 0.5


def test_the_role_of_a_shared_participant_can_turn_an_order(tmp_path):
    tallies = {
        ("attack", "flee"): (30, 30),
        ("attack/patient", "flee/agent"): (27, 3),
        ("attack/agent", "flee/agent"): (3, 27),
    }
    counts = {pair: ahead for pair, (ahead, _) in tallies.items()}
    counts |= {pair[::-1]: behind for pair, (_, behind) in tallies.items()}
    tabulate(counts, {"attack": 0, "flee": 1}).save(tmp_path / "order.npz")
    estimate = verb_order(tmp_path / "order.npz").estimate
    assert estimate("attack/patient", "flee/agent", Estimate.ROLES) > 0.7
    assert estimate("attack/agent", "flee/agent", Estimate.ROLES) < 0.3
    assert estimate("attack/agent", "flee/agent", Estimate.EMBEDDINGS) == pytest.approx(0.5, abs=0.05)


def test_the_shipped_prior_tips_an_even_pair_and_keeps_its_sum():
    before, after = verb_order().adjust("kill", "say", 0.4, 0.4, strength=1)
    assert before > 0.6
    assert before + after == pytest.approx(0.8)


@pytest.mark.parametrize(("participants", "related"), [(("Moss", "Moss"), True), (("Moss", "Beck"), False)])
def test_the_prior_orders_events_of_one_participant_but_never_as_stated_and_dates_nothing(
    participants, related
):
    reports = [report("a", {"say": []}), report("b", {"kill": [stated(3)]})]
    events = [
        event._replace(entities=(name,)) for event, name in zip(merged(reports), participants, strict=True)
    ]
    ordering = order_events(events, reports, settings=Settings(prior_across_articles=1))
    found = [(r.source, r.basis, r.evidence[0].kind) for r in ordering.relations]
    assert found == [("kill", OrderBasis.CHOSEN, "prior")] * related
    assert ordering.events[-1].days == DayRange()
