"""Event triggers against TempEval-3, and their axes against MATRES."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, set_f1
from newsline.ingest.analysis import interpret
from newsline.ingest.encoder.reading import read
from newsline.timeline.analysis import Axis
from training.corpora import timebank


def run(corpora: Path, split: str) -> Iterator[Figure]:
    name = "platinum" if split == "test" else "dev"
    found, verbs, gold, main, labelled, gold_main = [], [], [], [], [], []
    for key, document in timebank.split(corpora, name).items():
        article, reading = timebank.article_of(key, document), read(document.text)
        gold += [(key, reading.word_at(event.span.end - 1).index) for event in document.events]
        found += [(key, reading.word_at(m.span.start).index) for m in interpret(reading, article).mentions]
        verbs += [(key, word.index) for word in reading.words if word.upos == "VERB"]
        given = interpret(reading, article, triggers=[event.span for event in document.events])
        axes = {mention.span: mention.axis for mention in given.mentions}
        for event in document.events:
            if axis := timebank.axes(corpora)[key].get(event.id):
                labelled.append((key, event.id))
                gold_main += [(key, event.id)] * (axis == "main")
                main += [(key, event.id)] * (axes[event.span] is Axis.MAIN)
    yield Figure(
        f"Event triggers, {name}, F1", set_f1(found, gold), 82, 86, set_f1(verbs, gold), "every verb"
    )
    everything = set_f1(labelled, gold_main)
    yield Figure(
        f"Main axis, {name}, gold events, F1", set_f1(main, gold_main), 87, 92, everything, "all main"
    )
    off_main = set_f1(set(labelled) - set(main), set(labelled) - set(gold_main))
    yield Figure(f"Off the main axis, {name}, gold events, F1", off_main)
