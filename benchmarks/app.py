"""What the app's views, corrections and commands cost on a large database and on the demo.

One story of 300 articles is really ingested. The rest of the database is replicas: the same analysed
articles under new ids, stored by the product's own code, half as stories of 300 and half as stories of 10.
NEWSLINE_APP_ARTICLES sets another size.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from statistics import median

import msgspec
from streamlit.testing.v1 import AppTest

from benchmarks.commands import cpu_seconds
from benchmarks.figures import Figure
from benchmarks.latency import command_figures
from benchmarks.samples import spread
from newsline.db.articles import Member, add_article, digest, story_members
from newsline.db.queries.selection import Selection
from newsline.db.queries.storylines import Entry
from newsline.db.runs import RunKind, finish_run, start_run
from newsline.db.writing.built import BuiltStory
from newsline.db.writing.stories import NewStory, replace_stories
from newsline.ingest.demo import demo_file
from newsline.ingest.pipeline import statements
from newsline.ingest.pipeline.correcting import Corrected
from newsline.ingest.pipeline.jobs import StoryJob, build_story
from newsline.ingest.pipeline.process import tune_process
from newsline.timeline.days import DayRange
from newsline.ui import api
from newsline.ui.app.address import Address
from training.corpora.timeline17 import topic_articles

SIZE, LARGE_STORY, SMALL_STORY = 10_000, 300, 10
REPEATS = 9
MODEL_LIBRARIES = ("torch", "onnxruntime", "stanza", "sentence_transformers", "transformers")
ARTICLE_ID = re.compile(rb"[0-9a-f]{12}")
# Only the app's own work is timed: the test harness would add the same to both sides, and flatter the ratio.
TIMED_SCRIPT = """
import time
import streamlit as st
from newsline.ui.app.frame import show_app

began = time.thread_time()
show_app()
st.session_state["seconds"] = time.thread_time() - began
"""


def run(corpora: Path, split: str) -> Iterator[Figure]:
    size = int(os.environ.get("NEWSLINE_APP_ARTICLES", SIZE))
    tune_process()
    articles = spread(topic_articles(corpora, "bpoil"), min(size, LARGE_STORY))
    with tempfile.TemporaryDirectory() as folder:
        demo, large = Path(folder, "demo.db"), Path(folder, "large.db")
        api.ingest(demo_file(), demo)  # which also loads the models
        ingest = cpu_seconds(lambda: api.ingest(articles, large, story="The oil spill"))
        yield Figure(f"ingest of a story of {len(articles)} articles, CPU s", ingest)
        yield Figure("replicas of those articles stored beside them, not analysed", replicate(large, size))
        yield from view_figures(demo, large)
        yield Figure(
            "model libraries that the views load", _models_loaded(large), must=0, lower_is_better=True
        )
        yield from correction_figures(large, ingest)
        yield from command_figures(demo, large)


def replicate(path: Path, size: int) -> int:
    with api.open_database(path) as archive:
        with archive.reading() as connection:
            members = story_members(connection, "s1")
        wanted = size - len(members)
        if wanted <= 0:
            return 0
        by_day = sorted(members, key=lambda member: (member.article.published, member.id))
        slices = [by_day[start : start + SMALL_STORY] for start in range(0, len(by_day), SMALL_STORY)]
        small = [_packed([replace(member, copy_of=None) for member in part]) for part in slices]
        large = _packed(members)
        stories = [large] * (wanted // 2 // len(members))
        stored = len(stories) * len(members)
        for story in cycle(small):
            if stored >= wanted:
                break
            stories.append(story)
            stored += len(story[0])
        with archive.writing() as connection:
            run = start_run(connection, RunKind.INGEST)
        for number, (originals, built) in enumerate(stories):
            replica = _replica(originals, built, number)
            with archive.writing() as connection:
                for member in replica.members:
                    add_article(
                        connection, member.id, member.article, identity=member.id, run=run, story_name=None
                    )
                replace_stories(connection, run, (), [replica])
        with archive.writing() as connection:
            finish_run(connection, run)
    return stored


def view_figures(demo: Path, large: Path) -> Iterator[Figure]:
    """Each shows the largest story, and its most reported event."""
    small_views, large_views = _views(demo), _views(large)
    for name in small_views:
        # By turns, so that whatever else the machine does slows both alike.
        turns = zip(
            _view_seconds(demo, small_views[name]), _view_seconds(large, large_views[name]), strict=True
        )
        small, big = map(median, zip(*turns, strict=True))
        title = f"{name}: {big * 1000:.0f} ms against {small * 1000:.0f} on the demo, ratio"
        yield Figure(title, big / small, must=2, lower_is_better=True)


def correction_figures(path: Path, ingest: float) -> Iterator[Figure]:
    with api.open_database(path) as archive:
        first, second, *_ = sorted(_key_events(archive), key=lambda event: -event.sources)
        day = archive.stories()[0].last_published
        corrector = archive.corrector("benchmark")
        corrections: dict[str, Callable[[], Corrected]] = {
            "date": lambda: corrector.make(statements.set_date, first.id, DayRange(day, day)),
            "order": lambda: corrector.make(statements.put_before, second.id, first.id),
            "merge": lambda: corrector.make(statements.merge_events, first.id, second.id),
            "note": lambda: corrector.make(statements.add_note, first.id, "Checked."),
        }
        for name, correct in corrections.items():
            began = time.process_time()
            made = correct()
            seconds = time.process_time() - began
            corrector.make(statements.undo, made.id)
            title = f"correction, {name}: {seconds:.2f} CPU s, as a share of the ingest"
            yield Figure(title, seconds / ingest, must=1 / 30, lower_is_better=True)


def _packed(members: Sequence[Member]) -> tuple[Sequence[Member], bytes]:
    return members, msgspec.json.encode(build_story(StoryJob(members)))


def _replica(members: Sequence[Member], built: bytes, number: int) -> NewStory:
    ids = {member.id: digest(member.id, number)[:12] for member in members}
    renamed = ARTICLE_ID.sub(lambda found: ids.get(found[0].decode(), found[0].decode()).encode(), built)
    copies = [replace(member, id=ids[member.id], copy_of=ids.get(member.copy_of or "")) for member in members]
    return NewStory(copies, (), f"replica {number}", msgspec.json.decode(renamed, type=BuiltStory))


def _key_events(archive: api.Archive) -> Sequence[Entry]:
    (storyline,) = archive.storylines(Selection("s1"))
    return storyline.entries


def _views(path: Path) -> dict[str, Address]:
    with api.open_database(path) as archive:
        event = max(_key_events(archive), key=lambda entry: entry.sources)
    assert event.best
    story, article = event.story, Address("article", article=event.best.article)
    return {
        "start": Address("start"),
        "stories": Address("stories"),
        "storyline": Address("storyline", story),
        "storyline, everything": Address("storyline", story, show="all"),
        "storyline, searched": Address("storyline", story, text="the"),
        "event": Address("event", event=event.id),
        "graph": Address("graph", story, event.id),
        "article": article,
        "article, graph": article.but(tab="graph"),
        "review, merges": Address("review", story, tab="merges"),
        "review, order": Address("review", story, tab="order"),
        "review, disputes": Address("review", story, tab="disputes"),
        "changes": Address("changes"),
        "changes of a story": Address("changes", story, since=0),
        "articles": Address("articles", story),
        "people and places": Address("names", story),
        "corrections": Address("corrections"),
    }


def _view_seconds(path: Path, address: Address) -> Iterator[float]:
    app = AppTest.from_string(TIMED_SCRIPT, default_timeout=120)
    app.query_params.update(address.parameters)
    for _ in range(REPEATS):
        os.environ["NEWSLINE_DB"] = str(path)
        if app.run().exception:
            raise RuntimeError(f"{address.href} failed: {app.exception[0].message}")
        yield app.session_state["seconds"]


def _models_loaded(path: Path) -> int:
    """In a new process, after every view."""
    script = f"""
import sys
from streamlit.testing.v1 import AppTest
for parameters in {[address.parameters for address in _views(path).values()]!r}:
    app = AppTest.from_string({TIMED_SCRIPT!r}, default_timeout=120)
    app.query_params.update(parameters)
    assert not app.run().exception
print(sum(name in sys.modules for name in {MODEL_LIBRARIES!r}))
"""
    environment = os.environ | {"NEWSLINE_DB": str(path)}
    return int(subprocess.check_output([sys.executable, "-c", script], env=environment))
