"""`newsline train`."""

import json
import shutil
from dataclasses import replace

import pytest

from newsline.ingest.pipeline import statements
from newsline.ingest.pipeline.progress import silently
from newsline.ingest.timeml.document import parse_timeml
from newsline.ingest.trained.folder import read_models
from newsline.ingest.training.gathering import gather
from newsline.ingest.training.heldout import folds
from newsline.ingest.training.learners import train_learners
from newsline.ingest.training.lessons import Coverage
from newsline.ingest.training.options import CHOICES, LEARNERS
from newsline.timeline.learning.inference import best_alone
from newsline.timeline.learning.labels import Labels
from newsline.timeline.learning.methods import METHODS
from newsline.timeline.prior import Estimate
from newsline.ui import api
from tests.commands import Export, run, write_articles
from tests.labelled import write_timeml

UNSEEN = {
    "id": "a1",
    "published": "2021-06-02",
    "text": "Guards opened the gate and arrested the driver on Tuesday, the governor said.",
}


def scores(*arguments, status=0):
    found = json.loads(run("train", *arguments, "--format", "json", status=status).stdout)["scores"]
    return {name: (both["shipped"]["f1"], both["trained"]["f1"]) for name, both in found.items()}


def annotated(tmp_path, models):
    wire = write_articles(tmp_path / "wire.jsonl", UNSEEN)
    run("annotate", wire, "--format", "timeml", "--models", models, "-o", tmp_path / "out")
    return parse_timeml((tmp_path / "out" / "a1.tml").read_bytes())


def lessons(*paths, test=()):
    return gather(paths, (), test, full=False, progress=silently)


def test_the_options_name_every_method_and_estimate():
    assert (set(LEARNERS), set(CHOICES["prior"])) == (set(METHODS), set(Estimate))


@pytest.mark.parametrize("method", [name for name in LEARNERS if name != "bootstrap"])
def test_a_learner_takes_up_the_teams_order_on_held_out_articles(method, corpus, tmp_path):
    assert scores(corpus, "--method", method, "-o", tmp_path / "m")["order of labelled events"] == (0, 100)


def test_bootstrapping_takes_full_and_partial_labels(corpus, tmp_path):
    partly = write_timeml(tmp_path / "p.tml", "Clerks [found] and [burnt] it, then [left].", "e1 AFTER e2")
    arguments = corpus, "--full", "--method", "bootstrap", "-o", tmp_path / "m"
    assert "--partial" in run("train", *arguments, status=2).stderr
    assert scores(*arguments, "--partial", partly)["order of labelled events"] == (0, 100)


def test_trained_links_are_written_as_timeml(models, tmp_path):
    for chosen, relation in (("shipped", "BEFORE"), (models, "AFTER")):
        assert {link.pair: link.relation for link in annotated(tmp_path, chosen).links}[
            "e1", "e2"
        ] == relation


def test_fine_tuning_changes_which_words_are_events(corpus, tmp_path):
    api.train(corpus, tmp_path / "m", api.TrainOptions("encoder", epochs=30, folds=0, threads=1))
    shipped, tuned = (annotated(tmp_path, chosen) for chosen in ("shipped", tmp_path / "m"))
    assert [tag.span.of(shipped.text) for tag in shipped.events] == ["opened", "arrested", "said"]
    assert [tag.span.of(tuned.text) for tag in tuned.events] == ["opened", "arrested"]
    assert tuned.times == shipped.times


def test_which_pairs_to_link_is_learnt_from_dense_links_alone(models, tmp_path):
    text = "It [hit], [broke], [burnt] and [sank], and crews [came] and [left]."
    sparse = write_timeml(tmp_path / "s.tml", text, "e1 BEFORE e2", "e5 BEFORE e6")
    api.train(sparse, tmp_path / "m", api.TrainOptions(folds=0))
    assert read_models(tmp_path / "m").links.linking is None
    assert read_models(models).links.linking is not None


def test_a_stray_vague_link_changes_nothing_but_the_warnings(tmp_path):
    text, links = "It [hit], [broke] and [sank].", ("e1 BEFORE e2", "e2 BEFORE e3")
    plain, stray = (
        api.train(
            write_timeml(tmp_path / "s.tml", text, *links, *more), tmp_path / "m", api.TrainOptions(folds=0)
        )
        for more in ([], ["e1 UNKNOWN t0"])
    )
    assert (stray.models, plain.warnings) == (plain.models, [])
    assert "Vague pairs taken as unlinked: 1" in stray.warnings[0]


def test_the_same_labels_give_the_same_models(corpus, models, tmp_path):
    assert api.train(corpus, tmp_path / "m", api.TrainOptions(folds=0)).models == read_models(models).id


def test_no_article_is_on_both_sides_of_a_split(corpus, tmp_path):
    again = shutil.copytree(corpus, tmp_path / "second labeller")
    gathered = lessons(corpus, again, test=[again / "0.tml"])
    assert (len(gathered.taught), len(gathered.held)) == (11, 1)
    for taught, held in folds(gathered.taught, api.TrainOptions(folds=3)):
        assert held and not {one.article.text for one in taught} & {one.article.text for one in held}


def test_a_split_by_instance_shares_articles_but_no_link(corpus):
    ((taught, held),) = folds(lessons(corpus).taught, api.TrainOptions(split="instance"))
    ours, theirs = (
        {(x.document.name, p) for x in side for p in x.document.pairs()} for side in (taught, held)
    )
    assert not ours & theirs
    assert {name for name, _ in ours} & {name for name, _ in theirs}


def test_corrections_in_force_are_learnt(corpus, tmp_path):
    db, arguments = tmp_path / "news.db", ("--db", tmp_path / "news.db", "-o", tmp_path / "m")
    for number in range(3):
        api.ingest(corpus / f"{number}.tml", db, story=f"Story {number}")
    assert "no correction in force" in run("train", *arguments, status=2).stderr
    export = Export(db)
    with api.open_database(db) as archive:
        for name, document in export.documents.items():
            words = document["text"].split()
            told_first, told_second = (export.event(name, words[n])["id"] for n in (1, 5))
            made = archive.corrector("Ines").make(statements.put_before, told_second, told_first)
    assert scores(*arguments)["order of labelled events"] == (0, 100)
    run("correct", "undo", made.id, "--db", db)
    assert len(lessons(db).taught) == 2


def test_corrections_leave_other_orders_alone(tmp_path):
    """The same links, given as partial labels, reverse the pair that nobody touched as well."""
    text = "{} [entered] the mill and [seized] the books. Troops [reached] the bridge and [closed] the road."
    for who in ("Police", "Soldiers", "Workers", "Clerks", "Miners", "Guards"):
        write_timeml(tmp_path / f"{who}.tml", text.format(who), "e1 AFTER e2")
    unseen, *taught = lessons(tmp_path).taught

    def orders(coverage):
        own = [replace(lesson, coverage=coverage) for lesson in taught]
        model = train_learners(own, api.TrainOptions(), silently).order
        shares = model.start_shares(unseen.advised(Labels.STARTS), [("e1", "e2"), ("e3", "e4")])
        return list(best_alone(shares).values())

    assert orders(Coverage.CORRECTED) == ["after", "before"]
    assert orders(Coverage.PARTIAL) == ["after", "after"]


def test_bad_files_are_named_and_the_rest_is_learnt(corpus, tmp_path):
    wire = write_articles(tmp_path / "wire.jsonl", UNSEEN)
    cycle = write_timeml(tmp_path / "c.tml", "It [hit], [sank] and [broke].", "e1 BEFORE e2", "e2 BEFORE e1")
    result = run(
        "train", corpus, wire, cycle, tmp_path / "gone", "--folds", 0, "-o", tmp_path / "m", status=1
    )
    assert "on 13 articles" in result.stdout
    for words in ("wire.jsonl: it is not TimeML", "gone: it cannot be read", "c.tml, at e2 and e1"):
        assert words in result.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--method", "encoder", "--prior", "counts"], "--prior does not apply"),
        (["--method", "me", "--epochs", "3"], "--epochs does not apply"),
        (["--folds", "-1"], "from 0 up"),
        (["--folds", "50"], "Cannot split 12 articles"),
        (["--test", "nowhere", "--folds", "5"], "do not apply with --test"),
        (["--test", "nowhere"], "nowhere: it cannot be read"),
    ],
)
def test_wrong_options_write_nothing(arguments, words, corpus, tmp_path):
    assert words in run("train", corpus, *arguments, "-o", tmp_path / "m", status=2).stderr
    assert not (tmp_path / "m").exists()


def test_a_corpus_is_not_its_own_test(corpus, tmp_path):
    assert "none is left" in run("train", corpus, "--test", corpus, "-o", tmp_path / "m", status=2).stderr


def test_a_folder_of_other_files_is_not_written_to(corpus):
    assert "left untouched" in run("train", corpus, "-o", corpus, status=2).stderr
