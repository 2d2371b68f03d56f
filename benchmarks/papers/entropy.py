"""The tables of Mani et al., and the two measurements that they left for later."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial

from benchmarks.figures import Figure, f1
from benchmarks.papers.corpus import Corpus, beside, three_figures
from newsline.timeline.learning.awareness import Counts, compare, total
from newsline.timeline.learning.closure import Closure
from newsline.timeline.learning.documents import Document, Kind, closed
from newsline.timeline.learning.inference import best_alone, best_together, greedy_closure
from newsline.timeline.learning.labels import SIX, Labels, fold_to_six
from newsline.timeline.learning.linking import chosen_pairs, learn_linking
from newsline.timeline.learning.methods import METHODS, train
from newsline.timeline.learning.model import Model
from newsline.timeline.learning.settings import Settings
from newsline.timeline.learning.splits import folds_by_document, folds_by_instance
from newsline.timeline.links import Link, Pair

FOLDS = 5
SETTINGS = Settings(Labels.TIMEML, choose_pairs=False)
KINDS = EVENTS, TIMES = "event-event", "event-time"
TABLE_1 = {EVENTS: (110, 142, 175, 1328, 788, 2757), TIMES: (9, 102, 161, 57, 2804, 1116)}
# Accuracy, the majority class, and the F of each of SIX.
TABLES = {
    ("instance", "ME", EVENTS): (61.79, 52.0, 36.91, 47.95, 67.17, 53.91, 44.10, 71.42),
    ("instance", "ME", TIMES): (84.21, 65.4, 0, 30.97, 60.24, 23.08, 88.51, 71.65),
    ("instance", "ME-C", EVENTS): (76.56, 54.6, 47.52, 70.43, 74.46, 56.55, 76.31, 83.82),
    ("instance", "ME-C", TIMES): (83.23, 45.2, 54.73, 49.96, 57.53, 35.43, 86.83, 84.24),
    ("document", "ME", EVENTS): (59.68, 51.7, 34.31, 41.19, 60.51, 50.45, 34.32, 71.62),
    ("document", "ME", TIMES): (82.47, 65.5, 0, 32.68, 53.11, 42.46, 88.92, 77.02),
    ("document", "ME-C", EVENTS): (51.14, 54.1, 18.70, 23.61, 43.21, 37.59, 21.46, 66.91),
    ("document", "ME-C", TIMES): (71.99, 51.3, 0, 20.58, 30.71, 21.93, 78.15, 71.51),
}
MUSTS = {("document", "ME", EVENTS): 56.7, ("document", "ME", TIMES): 79.5}


def _kind(document: Document, pair: Pair) -> str | None:
    return (None, TIMES, EVENTS)[sum(document.nodes[end].kind is Kind.EVENT for end in pair)]


def _gold(document: Document) -> list[Link]:
    """One link a pair, in standard order."""
    return [Link(*pair, label) for pair, label in best_alone(document.targets(Labels.TIMEML)).items()]


def table_1(corpus: Corpus) -> Iterator[Figure]:
    documents = corpus.combined()
    counts = Counter((_kind(d, x.pair), fold_to_six(x).relation) for d in documents for x in _gold(d))
    for kind, theirs in TABLE_1.items():
        for label, paper in zip(SIX, theirs, strict=True):
            yield beside(f"Mani 1, {kind}, {label}", counts[kind, label], paper)
    wider = Counter(_kind(d, pair) for d in documents for pair in closed(d, Labels.TIMEML).pairs())
    for kind, paper in zip(KINDS, (13985, 7664), strict=True):
        yield beside(f"Mani 1, {kind}, closed, thousands", wider[kind] / 1000, paper / 1000)
    inconsistent = sum(bool(d.closure(Labels.TIMEML).refused) for d in documents)
    yield Figure(f"Mani, articles whose links contradict one another, of {len(documents)}", inconsistent)


@cache
def _held_out(corpus: Corpus, by: str, method: str) -> list[tuple[Model, Document]]:
    """Closure comes before the split, so no link is derived again on the other side of it."""
    documents = [closed(d, Labels.TIMEML) if method == "ME-C" else d for d in corpus.combined()]
    found = []
    for taught, scored in (folds_by_instance if by == "instance" else folds_by_document)(documents, FOLDS):
        model = train(taught, METHODS["me"], SETTINGS)
        found += [(model, document) for document in scored]
    return found


def _of_six(shares: dict[str, float]) -> str:
    """Folding has turned the pair to suit its label, which an equal pair does only half of the time."""
    return max(SIX, key=lambda label: shares[label] / (2 if label == "equal" else 1))


def tables_2_and_3(corpus: Corpus) -> Iterator[Figure]:
    for (by, method, kind), paper in TABLES.items():
        outcomes: Counter[tuple[str, str]] = Counter()
        unaided = 0
        for model, document in _held_out(corpus, by, method):
            links = [fold_to_six(link) for link in _gold(document) if _kind(document, link.pair) == kind]
            scores = model.shares(document, [link.pair for link in links])
            outcomes.update((_of_six(scores[link.pair]), link.relation) for link in links)
            unaided += len(best_alone(scores).items() & {(link.pair, link.relation) for link in links})
        ours, gold = (Counter(outcome[side] for outcome in outcomes.elements()) for side in (0, 1))
        name, count = f"Mani {2 if by == 'instance' else 3}, by {by}, {method}, {kind}", gold.total()
        right = sum(outcomes[label, label] for label in SIX)
        yield beside(f"{name}, accuracy", 100 * right / count, paper[0], MUSTS.get((by, method, kind)))
        yield beside(f"{name}, majority", 100 * max(gold.values()) / count, paper[1])
        yield Figure(f"{name}, direction not given", 100 * unaided / count)
        for label, theirs in zip(SIX, paper[2:], strict=True):
            yield beside(
                f"{name}, F of {label}", f1(outcomes[label, label], ours[label], gold[label]), theirs
            )


def global_inference(corpus: Corpus) -> Iterator[Figure]:
    """By document, with every link at once and the direction not given."""
    algebra = Labels.TIMEML.algebra
    held_out = [(d, model.shares(d, d.pairs())) for model, d in _held_out(corpus, "document", "ME")]
    greedy = partial(greedy_closure, label_set=algebra)
    methods: dict[str, Callable[..., dict[Pair, str]]] = {
        "ME": lambda scores, known: best_alone(scores),
        **{f"ME-G from {least}": partial(greedy, threshold=least) for least in (0.95, 0.6, 0)},
        "ME+ILP": partial(best_together, label_set=algebra),
    }
    for name, infer in methods.items():
        found = [(_definite(infer(scores, known=d.known_in(Labels.TIMEML))), d) for d, scores in held_out]
        yield from three_figures(f"Mani 4, {name}", _overlap((links, _gold(d)) for links, d in found))
        yield Figure(f"Mani 4, {name}, awareness", total(compare(links, d.links) for links, d in found).f1)
        yield Figure(
            f"Mani 4, {name}, inconsistent articles", sum(bool(Closure(x).refused) for x, _ in found)
        )


def _definite(labels: dict[Pair, str]) -> list[Link]:
    return [Link(*pair, label) for pair, label in labels.items() if label in Labels.TIMEML.algebra]


def _overlap(sides: Iterable[tuple[Sequence[object], Sequence[object]]]) -> Counts:
    return total(Counts(right := len({*ours} & {*gold}), len(ours), right, len(gold)) for ours, gold in sides)


def linking(corpus: Corpus) -> Iterator[Figure]:
    """Task A: which pairs the labellers linked, whatever the label."""
    scored = corpus.split("platinum" if corpus.is_test else "dev")
    weights = learn_linking(corpus.combined() if corpus.is_test else corpus.split("train"), SETTINGS)
    yield from three_figures(
        "Mani task A, every near pair", _overlap((d.candidates(), d.pairs()) for d in scored)
    )
    chosen = _overlap((chosen_pairs(weights, d, SETTINGS), d.pairs()) for d in scored)
    yield from three_figures("Mani task A, ME", chosen)
