"""Each learner, on documents small enough to reason about."""

from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest

from newsline.timeline.errors import NewslineError
from newsline.timeline.learning.bootstrapping import filled_in
from newsline.timeline.learning.inference import Inference
from newsline.timeline.learning.labels import Labels
from newsline.timeline.learning.methods import METHODS, train
from newsline.timeline.learning.model import Model
from newsline.timeline.learning.settings import Settings
from newsline.timeline.links import Link
from newsline.timeline.prior import Estimate
from tests.timeline.learning.invented import document, labels_of, links

CUES = {"ab": "then", "bc": "earlier", "ac": "meanwhile"}
FULL = [document("a before b, b after c, a vague c", CUES, complete=True)] * 20
SPARSE = [document("a before b, b after c", CUES)] * 20


@pytest.mark.parametrize("labels", Labels)
@pytest.mark.parametrize("method", METHODS)
def test_every_method_learns_and_its_file_gives_the_same_answers(method, labels):
    trained = train(FULL + SPARSE, METHODS[method], Settings(labels))
    unseen = document("", {"ab": "earlier new", "bc": "then"})
    for model in (trained, Model.from_bytes(trained.to_bytes())):
        assert labels_of(model, unseen, "ab", "cb") == ["after", "after"]


@pytest.mark.parametrize("method", ["ap", "sp-ilp", "me"])
def test_doubtful_links_teach_less_than_fewer_sure_ones(method):
    sure = document("a before b", CUES)
    doubtful = replace(sure, links=[Link("a", "b", "after", 0.05)])
    model = train([sure] * 10 + [doubtful] * 30, METHODS[method], Settings())
    assert labels_of(model, sure, "ab") == ["before"]


def test_training_repeats_to_the_bit():
    first, second = (train(FULL, METHODS["sp-ilp"], Settings()).weights.values for _ in range(2))
    assert np.array_equal(first, second)


def test_the_ilp_and_greedy_closure_break_a_circle_that_the_perceptron_leaves():
    lessons = [document("a before b, b after c", {"ab": "then next", "bc": "earlier had"})] * 20
    model = train(lessons, METHODS["ap"], Settings())
    circle = document("", {"ab": "then next", "bc": "then next", "ac": "had"})
    found = {how: labels_of(replace(model, inference=how), circle, "ab", "bc", "ac") for how in Inference}
    assert found[Inference.LOCAL] == ["before", "before", "after"]
    assert found[Inference.GREEDY] == ["before"] * 3
    assert found[Inference.ILP][:2] == ["before"] * 2
    assert found[Inference.ILP][2] != "after"


@pytest.mark.parametrize(("method", "learnt"), [("me", False), ("me-c", True), ("sp-ilp", True)])
def test_only_methods_with_closure_see_the_links_that_follow(method, learnt):
    chain = [document("a before b, b before c", {"ab": "then", "bc": "then", "ac": "far"})] * 20
    features = train(chain, METHODS[method], Settings()).weights.features
    assert (chain[0].features(("a", "c"))[0] in features) == learnt


def test_the_structured_perceptron_spends_less_on_a_pair_that_its_neighbours_put_right():
    advice = {
        ("a", "b"): {"before": 1.0},
        ("b", "c"): {"before": 1.0},
        ("a", "c"): {"before": 0.6, "after": 0.4},
    }
    chain = document("a before b, b before c, a before c", {"ac": "far"}, complete=True)
    spare = document("a vague b", {"ab": "unrelated"})
    lessons = [replace(chain, advice=lambda _: advice), replace(spare, advice=lambda _: {})] * 5

    def weight_of_far(method):
        weights = train(lessons, METHODS[method], Settings(advised=True)).weights
        return np.abs(weights.values[weights.features == chain.features(("a", "c"))[0]]).max()

    assert weight_of_far("sp-ilp") == 0 < weight_of_far("ap")


def test_partial_links_bind_the_pairs_that_bootstrapping_fills_in():
    model = train(FULL, METHODS["ap-ilp"], Settings())
    cues = {"ab": "earlier", "bc": "earlier", "ac": "earlier"}
    assert Link("a", "c", "after") in filled_in(document("", cues), model).links
    bound = filled_in(document("a BEFORE b, b BEFORE c", cues), model)
    assert set(bound.links) == set(links("a before b, b before c, a before c"))


def test_bootstrapping_learns_a_cue_that_only_unlabelled_pairs_have():
    partial = [document("", {"ab": "earlier had"}, nodes="ab")] * 20
    probe = document("", {"ab": "had"})
    assert labels_of(train(FULL + partial, METHODS["ap-ilp"], Settings()), probe, "ab") != ["after"]
    settings = Settings(vague_odds=0.5)
    assert labels_of(train(FULL + partial, METHODS["bootstrap"], settings), probe, "ab") == ["after"]


def test_bootstrapping_says_which_kind_of_article_it_lacks():
    with pytest.raises(NewslineError, match="has 0 and 20"):
        train(SPARSE, METHODS["bootstrap"], Settings())


def test_soft_labels_are_learnt_as_shares():
    split = replace(SPARSE[0], links=[Link("a", "b", "BEFORE", 0.9), Link("b", "a", "BEFORE", 0.3)])
    shares = train([split] * 2000, METHODS["me"], Settings(choose_pairs=False)).shares(split, [("a", "b")])
    assert (shares["a", "b"]["before"], shares["a", "b"]["after"]) == pytest.approx((0.75, 0.25), abs=0.03)


def test_which_pairs_to_link_is_learnt_apart_from_their_labels():
    model = train(SPARSE * 5, METHODS["me"], Settings())
    unseen = document("", {"ab": "meanwhile", "bc": "meanwhile", "ac": "earlier"})
    found = model.label(unseen, model.choose_pairs(unseen))
    assert [(link.pair, link.relation) for link in found] == [(("a", "c"), "after")]


@pytest.mark.parametrize("estimate", Estimate)
def test_temprob_as_features_carries_over_to_verbs_that_were_never_labelled(estimate):
    lessons = [
        document("a before b", nodes="ab", lemmas=("kill", "say")),
        document("a after b", nodes="ab", lemmas=("say", "kill")),
    ]
    model = train(lessons * 10, METHODS["ap"], Settings(prior=estimate))
    assert labels_of(model, document("", nodes="ab", lemmas=("shoot", "tell")), "ab") == ["before"]
    assert labels_of(model, document("", nodes="ab", lemmas=("tell", "shoot")), "ab") == ["after"]


def test_temprob_as_a_regulariser_tips_a_doubtful_pair_and_not_a_sure_one():
    lessons = [document("a after b, b after c", {"ab": "earlier hint", "bc": "earlier had"})] * 50
    model = train(lessons, METHODS["me-ilp"], Settings(prior_weight=0.5))
    doubtful, sure = (
        document("", {"ab": cues}, nodes="ab", lemmas=("kill", "say")) for cues in ("", "earlier hint had")
    )
    assert labels_of(model, sure, "ab") == ["after"]
    shares = model.shares(doubtful, [("a", "b")])["a", "b"]
    assert shares["before"] > 1.5 * shares["after"]
    assert sum(shares.values()) == pytest.approx(1)


def test_too_few_labels_are_refused():
    with pytest.raises(NewslineError, match="at least 2 labelled pairs, and has 1"):
        train([document("a before b")], METHODS["ap"], Settings())


@pytest.mark.parametrize(
    "change",
    [
        {"weights": np.array([{"an": "object"}])},
        {"weights": np.zeros((1, 1))},
        {"header": np.frombuffer(b'{"format": 0}', np.uint8)},
    ],
)
def test_a_model_file_that_holds_anything_but_its_numbers_is_refused(change):
    whole = train(FULL, METHODS["ap"], Settings()).to_bytes()
    changed = BytesIO()
    np.savez(changed, **dict(np.load(BytesIO(whole))) | change)
    for content in (changed.getvalue(), whole[:200]):
        with pytest.raises(NewslineError, match="damaged"):
            Model.from_bytes(content)


def test_bootstrapping_invents_no_vague_label():
    model = train(
        [document("a after b", {"ab": "earlier had"})] * 200, METHODS["me"], Settings(choose_pairs=False)
    )
    bound = filled_in(document("a before b, b before c", {"ac": "earlier had"}), model)
    assert "vague" not in {link.relation for link in bound.links}
