"""How well events are ordered, each figure with and without the ILP and the verb-order prior."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.relations.bounds import carried_bounds
from benchmarks.relations.documents import Document
from benchmarks.relations.links import found_links
from benchmarks.relations.pairs import accuracy, definite_f1, label_gold_pairs, read_off_graph
from newsline.timeline.learning.awareness import awareness, compare
from newsline.timeline.links import Link
from newsline.timeline.order.settings import Settings
from training.corpora import timebank

PRIOR_STRENGTH = 0.3


def run(corpora: Path, split: str) -> Iterator[Figure]:
    @cache
    def documents(part: str) -> list[Document]:
        return [Document(name, gold) for name, gold in timebank.split(corpora, part).items()]

    platinum, dense = map(documents, ("platinum", "dense-test") if split == "test" else ("dev", "dev"))
    matres = pairs_of(platinum, timebank.matres(corpora))
    intervals = pairs_of(dense, timebank.dense(corpora))
    starts, spans = partial(label_gold_pairs, head="start"), partial(label_gold_pairs, head="interval")
    yield from ablations("MATRES, gold events, F1", partial(score, matres, starts, definite_f1), 78, 84)
    yield from ablations(
        "MATRES, raw text, final graph, F1", partial(score, matres, read_off_graph, definite_f1), 74, 80
    )
    yield from ablations(
        "TimeBank-Dense, event-event, F1", partial(score, intervals, spans, accuracy), 60, 70
    )
    yield from ablations(
        "TimeBank-Dense, vague as no answer, F1", partial(score, intervals, spans, definite_f1)
    )
    yield from ablations("TempEval-3, raw text, awareness", partial(score_awareness, platinum), 36, 45)
    yield from carried_bounds(dense, timebank.event_times(corpora))


def pairs_of(documents: Sequence[Document], links: Mapping[str, list[Link]]) -> dict[Document, list[Link]]:
    return {
        document: [x for x in links.get(document.name, ()) if {x.source, x.target} <= document.words.keys()]
        for document in documents
    }


def score(
    pairs: Mapping[Document, list[Link]],
    label: Callable[..., list[str]],
    measure: Callable[[list[str], list[str]], float],
    *,
    ilp: bool,
    prior: float,
) -> float:
    found = [
        name for document, links in pairs.items() for name in label(document, links, ilp=ilp, prior=prior)
    ]
    return measure(found, [link.relation for links in pairs.values() for link in links])


def score_awareness(documents: Sequence[Document], *, ilp: bool, prior: float) -> float:
    return awareness(compare(found_links(d, ilp=ilp, prior=prior), d.gold.links) for d in documents)


def ablations(
    name: str, measure: Callable[..., float], must: float | None = None, aim: float | None = None
) -> Iterator[Figure]:
    """The targets go with the product's default, and the baseline is each pair decided alone."""
    for prior in (0.0, PRIOR_STRENGTH):
        targets = (must, aim) if prior == Settings().prior_as_feature else (None, None)
        value, alone = (measure(ilp=ilp, prior=prior) for ilp in (True, False))
        yield Figure(f"{name}, {'with' if prior else 'no'} prior", value, *targets, alone, "without the ILP")
