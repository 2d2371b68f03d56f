"""`newsline evaluate`, `reconcile` and `prior`."""

import json

import pytest

from newsline.ingest.timeml.document import parse_timeml
from newsline.ui import api
from tests.commands import run
from tests.labelled import timeml, write_timeml

TEXT = "The boiler [exploded] on {Monday=2021-03-08}. Staff [fled] and the mill [closed]."
LINKS = ("e1 BEFORE e2", "e2 BEFORE e3", "e1 IS_INCLUDED t1")


@pytest.fixture
def gold(tmp_path):
    return write_timeml(tmp_path / "gold" / "mill.tml", TEXT, *LINKS)


def figures(gold, system, status=0):
    found = json.loads(run("evaluate", gold, system, "--format", "json", status=status).stdout)["measures"]
    return {name: (round(x["precision"]), round(x["recall"])) for name, x in found.items()}


def test_awareness_credits_a_link_that_follows_from_gold(gold, tmp_path):
    found = figures(gold, write_timeml(tmp_path / "s.tml", TEXT, "e2 AFTER e1", "e1 BEFORE e3"))
    assert (found["links"], found["temporal awareness"]) == ((50, 33), (100, 33))


def test_tags_are_paired_by_their_words_and_not_their_ids(gold, tmp_path):
    text = "The boiler exploded {on Monday=2021-03-01}.\n\nStaff [fled] and the [mill] [closed]."
    found = figures(gold, write_timeml(tmp_path / "s.tml", text, "e1 BEFORE e3"))
    assert (found["events"], found["links"]) == ((67, 67), (100, 33))
    assert (found["times"], found["times, exact words"], found["times with value"]) == (
        (100, 100),
        (0, 0),
        (0, 0),
    )


def test_a_value_that_gold_leaves_out_is_not_scored(tmp_path):
    text = "It [rained] on {Monday=2021-03-08} and {lately=PAST_REF}."
    (tmp_path / "gold.tml").write_text(timeml(text).replace(' value="PAST_REF"', ""))
    assert figures(tmp_path / "gold.tml", write_timeml(tmp_path / "s.tml", text))["times with value"] == (
        100,
        100,
    )


def test_a_file_that_the_system_lacks_counts_as_missed(gold, tmp_path):
    write_timeml(gold.with_name("dam.tml"), "The dam [cracked], [leaked] and [burst].")
    assert figures(gold.parent, gold, status=1)["events"] == (100, 50)


def test_another_text_is_not_scored(gold, tmp_path):
    system = write_timeml(tmp_path / "mill.tml", TEXT.replace("Staff", "Crews"), *LINKS)
    assert 'has another text, from "Staff fled' in run("evaluate", gold, system, status=2).stderr


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("<TimeML>", "\ufeff<TimeML>"),
        ('"BEFORE"', '"before "'),
        (">fled<", "> fled <"),
        ('"ei', '"instance'),
        ('eventInstanceID="ei', 'eventID="e'),
        ('Instance="ei', 'Instance="e'),
        ("<TimeML>", '<TimeML xmlns="urn:timeml">'),
        ("Staff", "<?page 2?>Staff"),
    ],
)
def test_a_file_as_other_tools_save_it_scores_the_same(old, new, gold, tmp_path):
    (tmp_path / "s.xml").write_bytes(timeml(TEXT, *LINKS).replace(old, new).encode())
    assert set(figures(gold, tmp_path / "s.xml").values()) == {(100, 100)}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"BEFORE"', '"PRECEDES"', 'has the relType "PRECEDES"'),
        ('eid="e2"', 'eid="e1"', 'two tags have the id "e1"'),
        ('"OCCURRENCE"', '"THING"', 'has the class "THING"'),
        ('lid="l1"', 'lid="l1" confidence="high"', "no number from 0 to 1"),
        ("</TEXT>", "", "not well-formed XML"),
        ("Staff", "</TEXT><TEXT>Staff", "2 <TEXT> elements"),
    ],
)
def test_a_label_that_cannot_be_read_is_named(old, new, words, gold, tmp_path):
    (tmp_path / "s.tml").write_text(timeml(TEXT, *LINKS).replace(old, new))
    assert words in run("evaluate", gold, tmp_path / "s.tml", status=2).stderr


def agreed_links(*arguments):
    return {
        (*link.pair, link.relation) for link in parse_timeml(run("reconcile", *arguments).stdout_bytes).links
    }


def test_the_majority_wins_unless_it_is_outweighed(tmp_path):
    links = {"ines": "e1 BEFORE e2", "omar": "e2 AFTER e1", "wei": "e1 AFTER e2"}
    files = [write_timeml(tmp_path / f"{name}.tml", TEXT, link) for name, link in links.items()]
    assert agreed_links(*files, "--report", tmp_path / "rulings.json") == {("e1", "e2", "BEFORE")}
    (ruling,) = json.loads((tmp_path / "rulings.json").read_text())
    assert (ruling["file"], ruling["given"], ruling["reason"]) == (str(files[2]), "AFTER", "outvoted")
    assert agreed_links(*files, "--weights", "1,1,3") == {("e1", "e2", "AFTER")}


def test_a_cycle_across_labellers_loses_its_weakest_link(gold, tmp_path):
    other = write_timeml(tmp_path / "omar.tml", TEXT.replace("[fled]", "fled"), "e2 BEFORE e1")
    (article,) = api.reconcile([gold, other], [2, 1]).articles
    assert [(r.about, r.result, r.reason) for r in article.overruled] == [
        ('e3 "closed" to e1 "exploded"', "AFTER", "inconsistent")
    ]
    assert article.links == len(LINKS)


@pytest.mark.parametrize(("day", "kept"), [("2021-03-10", 2), ("2021-03-11", 1)])
def test_an_event_can_precede_the_creation_time_on_the_same_day_but_not_on_the_next(day, kept, tmp_path):
    text = f"The boiler [exploded] {{that day={day}}}."
    file = write_timeml(tmp_path / "mill.tml", text, "e1 IS_INCLUDED t1", "e1 BEFORE t0")
    assert len(agreed_links(file)) == kept


@pytest.mark.parametrize(("old", "new"), [("2021-03-10", "2021-03"), ('value="2021-03-10"', "")])
def test_a_creation_time_that_names_no_day_is_not_given_one(old, new, tmp_path):
    (tmp_path / "mill.tml").write_text(timeml(TEXT, *LINKS).replace(old, new))
    created = parse_timeml(run("reconcile", tmp_path / "mill.tml").stdout_bytes).creation_time
    assert created.attributes["value"] == (new or "XXXX-XX-XX")


def test_one_labelling_keeps_its_anchors_and_doubts_and_a_repeated_event_is_named(tmp_path):
    text = timeml(TEXT, *LINKS).replace('tid="t1"', 'tid="t1" anchorTimeID="t0"')
    text = text.replace('lid="l1"', 'lid="l1" confidence="0.2"')
    text = text.replace("</TimeML>", '<MAKEINSTANCE eiid="ei9" eventID="e2"/></TimeML>')
    (tmp_path / "mill.tml").write_text(text)
    result = run("reconcile", tmp_path / "mill.tml")
    document = parse_timeml(result.stdout_bytes)
    assert document.times[0].attributes["anchorTimeID"] == "t0"
    assert [link.confidence for link in document.links] == [0.2, 1, 1]
    assert 'instances of "fled"' in result.stderr


def test_folders_are_reconciled_article_by_article(gold, tmp_path):
    write_timeml(gold.with_name("dam.tml"), "The dam [cracked] and [burst].", "e1 BEFORE e2")
    run("reconcile", gold.parent, "-o", tmp_path / "agreed")
    assert set(figures(gold.parent, tmp_path / "agreed").values()) == {(100, 100)}
    assert "left untouched" in run("reconcile", gold.parent, "-o", gold.parent, status=2).stderr
    assert "not of one article" in run("reconcile", *gold.parent.iterdir(), status=2).stderr


def test_verbs_are_looked_up_in_any_form():
    tally, estimates = api.verb_pair("Arrested", "charges")
    assert tally[:2] == ("arrest", "charge") and tally.before > tally.after
    assert [api.verb_habits(verb).lemma for verb in ("said", "attacks", "shooting")] == [
        "say",
        "attack",
        "shooting",
    ]
    assert list(estimates) == ["counts", "clusters", "embeddings"]
    assert "roles" in run("prior", "rob/agent", "arrest/patient").stdout
    roles = api.verb_pair("arrest/patient", "convict/patient").estimates
    assert roles["embeddings"] != roles["roles"] > 0.5
    assert len(run("prior", "arrest", "--limit", 3).stdout.splitlines()) == 1 + 3
    assert "Close to it: arrest" in run("prior", "arrrest", status=2).stderr
