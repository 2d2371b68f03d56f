"""Several labellings made one by the ILP."""

from newsline.timeline.learning.reconciling import Reason, reconcile
from newsline.timeline.links import Link
from tests.timeline.learning.invented import links


def summary(result):
    return (
        [(link.source, link.relation, link.target) for link in result.links],
        [(x.labeller, x.link.pair, x.reason, x.instead) for x in result.overruled],
    )


def test_two_outvote_one_whichever_way_they_write_the_pair():
    result = reconcile({"ann": links("a BEFORE b"), "bo": links("b AFTER a"), "cy": links("a AFTER b")})
    assert summary(result) == ([("a", "BEFORE", "b")], [("cy", ("a", "b"), Reason.OUTVOTED, "before")])
    assert result.links[0].confidence == 2 / 3


def test_weight_and_confidence_decide_and_repeating_oneself_does_not():
    labellings = {"ann": links("a BEFORE b, b AFTER a, a BEFORE b"), "bo": [Link("a", "b", "AFTER", 0.6)]}
    assert reconcile(labellings).links[0].relation == "BEFORE"
    assert reconcile(labellings, weights={"bo": 2}).links[0].relation == "AFTER"


def test_a_majority_gives_way_where_it_would_close_a_circle():
    chain = "a BEFORE b, b BEFORE c"
    said = {"ann": f"{chain}, a AFTER c", "bo": f"{chain}, a AFTER c", "cy": f"{chain}, a BEFORE c"}
    kept, overruled = summary(reconcile({who: links(text) for who, text in said.items()}))
    assert ("a", "BEFORE", "c") in kept
    assert overruled == [(who, ("a", "c"), Reason.INCONSISTENT, "before") for who in ("ann", "bo")]


def test_the_calendar_overrules_everyone():
    result = reconcile({"ann": links("t1 AFTER t2")}, known=links("t1 before t2"))
    assert summary(result) == ([], [("ann", ("t1", "t2"), Reason.INCONSISTENT, "before")])


def test_a_tie_is_reported_as_one_and_both_sides_stay_in_the_soft_labels():
    result = reconcile({"ann": links("a BEFORE b"), "bo": links("a INCLUDES b")})
    assert [x.reason for x in result.overruled] == [Reason.TIED]
    assert result.soft == links("a BEFORE b, a INCLUDES b")
