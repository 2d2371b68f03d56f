"""Ctrl-C, and a change that it cuts short before its stories are rebuilt."""

import sys
import time
import weakref
from functools import partial
from signal import SIGINT, default_int_handler, signal
from unittest.mock import patch

import pytest
from sqlalchemy import func, select

from newsline.db.database import Database
from newsline.db.schema import ArticleRow
from newsline.ingest.pipeline import settling
from newsline.ingest.pipeline.process import tune_process
from tests.commands import Export, run


def test_ctrl_c_is_heard_though_it_lands_in_a_finaliser(monkeypatch, request):
    # A shell starts a background job with Ctrl-C ignored.
    request.addfinalizer(partial(signal, SIGINT, signal(SIGINT, default_int_handler)))
    monkeypatch.setattr(sys, "unraisablehook", sys.unraisablehook)
    tune_process()
    with pytest.raises(KeyboardInterrupt):
        weakref.finalize(set(), default_int_handler, SIGINT, None)
        for _ in range(500):
            time.sleep(0.01)


def cut_short(before, *command):
    with patch.object(settling, before, side_effect=KeyboardInterrupt):
        run(*command, status=130)


def test_a_correction_is_logged_once_and_its_undo_can_be_finished(demo_db):
    before = Export(demo_db).content()
    for id, command in (("c1", ("published", "water-01", "2024-10-01")), ("c2", ("undo", "c1"))):
        cut_short("plan_stories", "correct", *command, "--db", demo_db)
        assert run("correct", *command, "--db", demo_db).stdout.startswith(f"{id} ")
        assert (Export(demo_db).content() == before) == (id == "c2")
    assert "undone already" in run("correct", "undo", "c1", "--db", demo_db, status=2).stderr


def test_a_removed_story_leaves_no_article_behind(demo_db):
    kept = [article for article in Export(demo_db).documents.values() if article["story"] != "s2"]
    command = ("remove", "--story", "s2", "--db", demo_db)
    cut_short("purge_doomed", *command)
    assert "has now been finished" in run(*command, status=2).stderr
    with Database(demo_db) as database, database.reading() as connection:
        assert connection.scalar(select(func.count(ArticleRow.id))) == len(kept)
