"""`newsline ingest --models`."""

import io
import json
import pickle
import shutil
from hashlib import sha256

import numpy as np
import pytest

from newsline.ingest.encoder.files import ENCODER_FILES, MODEL_FOLDER
from newsline.ingest.trained.folder import MANIFEST
from newsline.ui import api
from tests.commands import Export, run, write_articles

GATE = {"id": "gate", "published": "2021-06-02", "text": "Guards opened the gate and arrested the driver."}
MINE = {"id": "mine", "published": "2022-01-11", "text": "Inspectors visited the mine and fined the owner."}


def is_told_in_order(db, article):
    first, second = (Export(db).event(article["id"], article["text"].split()[n]) for n in (1, 5))
    return first["position"] < second["position"]


def test_a_database_is_read_again_and_keeps_its_models(models, empty_db, tmp_path):
    run("ingest", write_articles(tmp_path / "1.jsonl", GATE), "--db", empty_db)
    before = Export(empty_db)
    assert is_told_in_order(empty_db, GATE)

    lent = shutil.copytree(models, tmp_path / "lent")
    assert "with the trained models" in run("ingest", "--models", lent, "--db", empty_db).stdout
    assert Export(empty_db).events.keys() == before.events.keys()
    assert "updated" not in run("ingest", "--models", lent, "--db", empty_db).stdout
    shutil.rmtree(lent)
    run("ingest", write_articles(tmp_path / "2.jsonl", MINE), "--db", empty_db)
    assert not is_told_in_order(empty_db, GATE) and not is_told_in_order(empty_db, MINE)

    run("ingest", "--models", "shipped", "--db", empty_db)
    assert is_told_in_order(empty_db, GATE) and is_told_in_order(empty_db, MINE)


def test_a_correction_outranks_the_new_models(models, tmp_path):
    db = tmp_path / "news.db"
    run("ingest", write_articles(tmp_path / "1.jsonl", GATE), "--db", db)
    run("correct", "before", *(Export(db).event("gate", w)["id"] for w in ("opened", "arrested")), "--db", db)
    assert not api.ingest([], db, models=models).dormant
    assert is_told_in_order(db, GATE)


def test_an_interrupted_change_of_models_is_finished_by_the_next_ingest(models, tmp_path):
    def interrupt(stage, *_):
        if stage == "Solving stories":
            raise KeyboardInterrupt

    db, wire = tmp_path / "news.db", write_articles(tmp_path / "1.jsonl", GATE)
    api.ingest(wire, db)
    with pytest.raises(KeyboardInterrupt):
        api.ingest([], db, models=models, progress=interrupt)
    assert is_told_in_order(db, GATE)
    api.ingest(wire, db)
    assert not is_told_in_order(db, GATE)


def test_workers_read_with_the_models_too(models, tmp_path):
    db = tmp_path / "news.db"
    api.ingest(write_articles(tmp_path / "1.jsonl", GATE, MINE), db, models=models, workers=2)
    assert not is_told_in_order(db, GATE) and not is_told_in_order(db, MINE)


def test_a_cluster_reads_with_the_models_too(models, tmp_path):
    distributed = pytest.importorskip("distributed")
    db, wire = tmp_path / "news.db", write_articles(tmp_path / "1.jsonl", GATE)
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": tmp_path}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster:
        api.ingest(wire, db, models=models, scheduler=cluster.scheduler_address)
    assert not is_told_in_order(db, GATE)


def test_an_encoder_tuned_before_an_upgrade_is_refused(tmp_path, monkeypatch):
    db, wire = tmp_path / "news.db", write_articles(tmp_path / "1.jsonl", MINE)
    vouch_for(tmp_path, {name: (MODEL_FOLDER / name).read_bytes() for name in ENCODER_FILES})
    api.ingest(write_articles(tmp_path / "2.jsonl", GATE), db, models=tmp_path)
    monkeypatch.setattr("newsline.ingest.encoder.files.encoder_version", lambda: b"next")
    assert "another version" in run("ingest", wire, "--models", tmp_path, "--db", db, status=2).stderr
    assert "--models shipped" in run("ingest", wire, "--db", db, status=2).stderr
    assert run("ingest", wire, "--models", "shipped", "--db", db).stdout.startswith("1 added")


def vouch_for(folder, files):
    for name, content in files.items():
        (folder / name).write_bytes(content)
    checksums = {name: sha256(content).hexdigest() for name, content in files.items()}
    (folder / MANIFEST).write_text(json.dumps({"format": 1, "files": checksums}))


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def pickled_arrays(value):
    np.savez(file := io.BytesIO(), header=np.array([value], object))
    return file.getvalue()


DAMAGE = {
    "There is no folder": shutil.rmtree,
    "did not write it": lambda folder: (folder / MANIFEST).unlink(),
    "json is damaged": lambda folder: (folder / MANIFEST).write_text("{"),
    "they have format 2": lambda folder: (folder / MANIFEST).write_text('{"format": 2}'),
    "order.npz is missing": lambda folder: (folder / "order.npz").unlink(),
    "order.npz is damaged": lambda folder: (folder / "order.npz").write_bytes(b"PK"),
    "lists other files": lambda folder: vouch_for(folder, {"../notes.txt": b""}),
    "not one of Newsline's": lambda folder: vouch_for(folder, dict.fromkeys(ENCODER_FILES, b"{}")),
}


@pytest.mark.parametrize("words", DAMAGE)
def test_a_damaged_or_foreign_folder_is_refused_before_anything_is_stored(words, models, tmp_path):
    DAMAGE[words](folder := shutil.copytree(models, tmp_path / "m"))
    db, wire = tmp_path / "news.db", write_articles(tmp_path / "1.jsonl", GATE)
    assert words in run("ingest", wire, "--models", folder, "--db", db, status=2).stderr
    assert not db.exists()


@pytest.mark.parametrize("pack", [pickle.dumps, pickled_arrays])
def test_loading_runs_no_code(pack, tmp_path):
    vouch_for(tmp_path, {"order.npz": pack(Trap(tmp_path / "sprung"))})
    with pytest.raises(api.NewslineError, match="not a relation model"):
        api.ingest([], tmp_path / "news.db", models=tmp_path)
    assert not (tmp_path / "sprung").exists()
