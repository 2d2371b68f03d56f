"""TempEval-3 and the corpora that label its articles again, under one split."""

import csv
import json
import re
from collections import defaultdict
from datetime import date
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from newsline.ingest.timeml.document import TimeMLDocument, parse_timeml
from newsline.timeline.articles import Article
from newsline.timeline.days import DayRange
from newsline.timeline.links import Link
from training.corpora import corpus, rows

DENSE_LABELS = {"b": "before", "a": "after", "i": "includes", "ii": "is_included", "s": "equal", "v": "vague"}
AXIS_LABELS = {
    "yes_its_anchorable": "main",
    "no_its_intentionwishopinion": "intention",
    "no_its_negation": "negation",
    "no_its_hypotheticalcondition": "hypothesis",
    "no_its_static": "static",
    "no_its_abstractnonspecific": "generic",
    "no_its_recurrent": "recurrent",
}
NEAR_DUPLICATES = ("APW20000107", "APW20000115", "APW20000216", "XIE19990313", "APW19990506", "APW19990507")

Key = TypeVar("Key")
Links = dict[str, list[Link]]


def read_folder(folder: Path) -> dict[str, TimeMLDocument]:
    return {path.stem: parse_timeml(path.read_bytes()) for path in sorted(folder.glob("*.tml"))}


def article_of(name: str, document: TimeMLDocument) -> Article:
    assert document.creation_time
    return Article(
        document.text, name, published=date.fromisoformat(document.creation_time.attributes["value"][:10])
    )


@cache
def documents(folder: Path, *parts: str) -> dict[str, TimeMLDocument]:
    """TimeBank, AQUAINT and Platinum, or the parts named."""
    root = corpus(folder, "tempeval3")
    names = parts or ("timebank", "aquaint", "platinum")
    return {name: document for part in names for name, document in read_folder(root / part).items()}


@cache
def dense_splits(folder: Path) -> dict[str, str]:
    return dict(rows(corpus(folder, "timebank-dense") / "splits.tsv")[1:])


def split(folder: Path, wanted: str) -> dict[str, TimeMLDocument]:
    """`train`, `dev` (TimeBank-Dense's five and a twelfth of the rest), `dense-test` or `platinum`."""

    def split_of(name: str) -> str:
        if name in documents(folder, "platinum"):
            return "platinum"
        if dense := dense_splits(folder).get(name):
            return "dense-test" if dense == "test" else dense
        return "dev" if crc32(name.encode()) % 12 == 0 and not name.startswith(NEAR_DUPLICATES) else "train"

    return {name: document for name, document in documents(folder).items() if split_of(name) == wanted}


@cache
def matres(folder: Path) -> Links:
    links: Links = defaultdict(list)
    for part in ("timebank", "aquaint", "platinum"):
        for name, _, _, first, second, label in rows(corpus(folder, "matres") / f"{part}.txt"):
            instances = documents(folder)[name].instances
            if f"ei{first}" in instances and f"ei{second}" in instances:
                source, target = (instances[f"ei{end}"]["eventID"] for end in (first, second))
                links[name].append(Link(source, target, label.lower()))
    return links


@cache
def axes(folder: Path) -> dict[str, dict[str, str]]:
    """MATRES's axis of each verb, by document and eid."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for name in ("TBDense_all_new", "TB_remaining_147docs", "AQ_Platinum_all"):
        with (corpus(folder, "matres") / "rawdata" / f"{name}.csv").open(encoding="utf-8") as lines:
            for row in csv.DictReader(lines):
                label = row["can_the_verb_span_stylecolorblueverb_span_be_anchored_in_time"]
                document = documents(folder).get(row["docid"])
                if row["_golden"] == "true" or not label or document is None:
                    continue
                # The stated position is off by a few in some documents.
                nearby = [
                    (abs(position - int(row["eventid"])), event.id)
                    for position, event in enumerate(document.events)
                    if event.span.of(document.text).strip() == row["verb"]
                ]
                if nearby:
                    found[row["docid"]][min(nearby)[1]] = AXIS_LABELS[label]
    return found


def _dense_links(*paths: Path) -> Links:
    links: Links = defaultdict(list)
    for path in paths:
        for name, first, second, label in rows(path):
            links[name].append(Link(first, second, DENSE_LABELS[label]))
    return links


@cache
def dense(folder: Path) -> Links:
    return _dense_links(corpus(folder, "timebank-dense") / "TimebankDense.T3.txt")


@cache
def discourse(folder: Path) -> Links:
    root = corpus(folder, "tddiscourse") / "TDDMan"
    return _dense_links(*(root / f"TDDMan{part}.tsv" for part in ("Train", "Dev", "Test")))


@cache
def event_times(folder: Path) -> dict[str, dict[str, DayRange]]:
    """Bounds on the day that each event starts, by document and eid."""

    def day(prefix: str, value: str) -> date | None:
        match = re.search(rf"(?:^|{prefix})(\d{{4}}-\d\d-\d\d)", value)
        return date.fromisoformat(match[1]) if match else None

    found: dict[str, dict[str, DayRange]] = defaultdict(dict)
    for name, *_, eid, _, _, value in rows(corpus(folder, "event-time") / "event-times_normalized.tab"):
        start = value.removeprefix("beginPoint=").split("endPoint=")[0].split(",")[0].strip()
        found[name][eid] = DayRange(day("after", start), day("before", start))
    return found


def aligned_eids(triggers: dict[Key, str], document: TimeMLDocument) -> dict[Key, str]:
    """Match another corpus's events to a document's by their words, since the ids do not agree."""
    keys = list(triggers)
    theirs = [word.strip() for word in triggers.values()]
    ours = [event.span.of(document.text).strip() for event in document.events]
    return {
        keys[left + step]: document.events[right + step].id
        for left, right, size in SequenceMatcher(None, theirs, ours, autojunk=False).get_matching_blocks()
        for step in range(size)
    }


@cache
def narrative_places(folder: Path, annotator: str) -> dict[str, dict[str, float]]:
    """Where NarrativeTime puts the start of each bounded event of the main timeline, by eid."""
    places: dict[str, dict[str, float]] = defaultdict(dict)
    path = corpus(folder, "narrativetime") / "nt_format" / f"tbd_{annotator}_tml.jsonl"
    for record in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        tokens = record["text"].split(" ")
        triggers = {first: tokens[first] for first, _ in sorted(record["events"].values())}
        eids = aligned_eids(triggers, documents(folder)[record["id"]])
        for group in record["event_order"].values():
            place = group["time"].split(":")[0]
            if group["type"] != 0 or group["branch"] or not re.fullmatch(r"-?\d+(\.\d+)?", place):
                continue
            for first, eid in eids.items():
                if group["span"][0] <= first <= group["span"][1]:
                    places[record["id"]][eid] = float(place)
    return places
