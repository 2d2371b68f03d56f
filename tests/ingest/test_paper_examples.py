"""The worked examples of Ning's thesis proposal and of Mani et al., in other sentences."""

from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from newsline.ingest.analysis import interpret
from newsline.ingest.encoder.reading import read
from newsline.ingest.features.documents import from_analysis
from newsline.ingest.tlinks import timeml_links
from newsline.timeline.analysis import Axis, Role
from newsline.timeline.articles import Article
from newsline.timeline.learning.closure import Closure
from newsline.timeline.learning.documents import closed
from newsline.timeline.learning.inference import best_together, greedy_closure
from newsline.timeline.learning.labels import Labels, fold_to_six
from newsline.timeline.learning.roles import with_shared_roles
from newsline.timeline.links import Link
from newsline.timeline.order.algebra import INTERVALS, VAGUE
from newsline.timeline.prior import verb_order
from tests.timeline.learning.invented import links

PUBLISHED = date(2021, 3, 10)
FLOOD = (
    "The river burst its banks, flooding two farms."
    " Officials closed the bridge and said they will inspect it."
)


class Told:
    def __init__(self, text):
        self.reading = read(text)
        self.analysis = interpret(self.reading, Article(text, "a", published=PUBLISHED))
        self.document = from_analysis("a", self.analysis, self.reading, PUBLISHED)
        self.axes = {mention.lemma: mention.axis for mention in self.analysis.mentions}
        self.links = timeml_links(self.reading, self.analysis, PUBLISHED)

    def lead(self, first, second, prior=0):
        """How much likelier it is that the first starts first than that it starts second."""
        lemmas = [mention.lemma for mention in self.analysis.mentions]
        [pair] = [p for p in self.analysis.pairs if {lemmas[p.left], lemmas[p.right]} == {first, second}]
        before, after = verb_order().adjust(
            lemmas[pair.left], lemmas[pair.right], pair.before, pair.after, prior
        )
        return before - after if lemmas[pair.left] == first else after - before


def test_ning_1_a_time_anchors_one_event_and_a_relation_orders_the_other():
    told = Told("A boiler burst in a crowded laundry on March 3, 2021, and four workers have died.")
    assert {Link("e1", "t1", "IS_INCLUDED"), Link("e1", "e2", "BEFORE")} <= set(told.links)


@pytest.mark.parametrize(
    "text",
    ["They met at a chess club. They married in 2016.", "They married in 2016. They met at a chess club."],
)
def test_ning_2_the_prior_pulls_towards_the_usual_order_whichever_is_told_first(text):
    told = Told(text)
    assert told.lead("meet", "marry", prior=1) > told.lead("meet", "marry")


def test_ning_3_an_article_gives_a_symmetric_and_transitive_graph():
    found = Closure(Link(*x.pair, Labels.TIMEML.fold(x.relation)) for x in Told(FLOOD).links)
    assert not found.refused
    assert (found.relation("e1", "e5"), found.relation("e5", "e1")) == ("before", "after")


def test_ning_figure_6_closure_restores_some_missing_links_and_not_others():
    sparse = replace(Told(FLOOD).document, links=links("e2 IS_INCLUDED e1, e1 BEFORE e3, e4 BEFORE e5"))
    whole = closed(sparse, Labels.INTERVALS)
    assert Link("e2", "e3", "before") in whole.links
    assert ("e3", "e4") not in whole.pairs()


def test_ning_figure_3_two_links_can_narrow_a_third_without_settling_it():
    known = links("audit before raid, raid is_included inquiry")
    scores = {("audit", "inquiry"): {"after": 0.4, "includes": 0.3, "is_included": 0.2, "before": 0.1}}
    assert Closure(known).relation("audit", "inquiry") == VAGUE
    assert best_together(scores, INTERVALS, known=known) == {("audit", "inquiry"): "is_included"}


def test_ning_4_immediately_before_is_only_before():
    assert Told("She signed the lease and collected the keys.").links[0] == Link("e1", "e2", "BEFORE")
    assert Labels.INTERVALS.fold("IBEFORE") == "before"


def test_ning_5_two_things_done_on_one_journey_have_no_clear_order():
    assert abs(Told("He read a magazine and drank a coffee on the train.").lead("read", "drink")) < 0.4


def test_ning_6_and_7_the_verbs_themselves_give_the_order():
    told = Told("A man has been arrested, officials said. Two workers were killed on Friday in a laundry.")
    assert told.lead("kill", "arrest", prior=1) > max(told.lead("kill", "arrest"), 0)


@pytest.mark.parametrize(
    ("text", "main", "aside", "axis"),
    [
        ("Rangers tried to save the village. Nine homes were destroyed.", "destroy", "save", Axis.INTENTION),
        ("Shops reported gains. Analysts had expected them to suffer.", "report", "suffer", Axis.INTENTION),
        ("We will strike if he cuts wages, they say. The boss responded.", "respond", "cut", Axis.HYPOTHESIS),
    ],
)
def test_ning_8_to_10_aims_forecasts_and_conditions_are_off_the_main_axis(text, main, aside, axis):
    axes = Told(text).axes
    assert (axes[main], axes[aside]) == (Axis.MAIN, axis)


def test_ning_11_the_dense_scheme_pairs_everything_in_neighbouring_sentences():
    document = Told("Rangers tried to save the barn and fled. Nine sheep died. The owner sued.").document
    pairs = {tuple(document.nodes[end].lemma for end in pair) for pair in document.candidates()}
    assert len({pair for pair in pairs if {*pair} <= {"try", "save", "flee", "die"}}) == 6
    assert ("die", "sue") in pairs
    assert ("flee", "sue") not in pairs


def test_ning_section_6_2_a_shared_participant_has_a_role_in_each_event():
    document = Told("Tom Reeve robbed the jeweller, and police arrested him.").document
    assert document.cast("e1") == {"Tom Reeve": Role.AGENT, "jeweller": Role.PATIENT}
    shared = with_shared_roles(("rob", "arrest"), document.cast("e1"), document.cast("e2"))
    assert shared == ("rob/agent", "arrest/patient")


def test_mani_1_an_order_against_the_telling():
    assert Told("Nora came into the kitchen. She had burnt the toast.").lead("burn", "come") > 0.5


def test_mani_2_an_anchor_folds_to_the_time_including_the_event():
    assert Link("t1", "e1", "includes") in map(
        fold_to_six, Told("The council published the report on Tuesday.").links
    )


@pytest.mark.parametrize(
    ("threshold", "expected"), [(0.95, "before vague vague"), (0.6, "before before before")]
)
def test_mani_table_4_a_lower_threshold_admits_more_links_but_no_contradiction(threshold, expected):
    scores = {
        ("bid", "vote"): {"before": 0.97},
        ("vote", "merger"): {"before": 0.8},
        ("bid", "merger"): {"after": 0.7},
    }
    assert [*greedy_closure(scores, INTERVALS, threshold=threshold).values()] == expected.split()


def test_features_do_not_depend_on_the_encoders_temporal_heads():
    told = Told(FLOOD)
    blind = replace(told.reading, shares={}, vectors=None, mention_vectors=None, graphs=None)
    document = from_analysis("a", told.analysis, blind, PUBLISHED)
    assert all(np.array_equal(document.features(p), told.document.features(p)) for p in document.candidates())
