"""A system's TimeML against gold TimeML."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from newsline.ingest.readers import Rejection
from newsline.ingest.timeml.corpus import Corpus, Labelling, where_texts_part
from newsline.ingest.timeml.document import Tag, TimeMLDocument
from newsline.ingest.timeml.matching import laid_over, match_tags
from newsline.timeline.learning.awareness import Counts, compare, total
from newsline.timeline.learning.labels import Labels
from newsline.timeline.links import Link, Pair
from newsline.timeline.order.algebra import VAGUE, converse

Measures = dict[str, Counts]


@dataclass(frozen=True, slots=True)
class Evaluation:
    measures: Measures  # over all the documents; empty if there are none
    documents: dict[str, Measures]  # by the gold file
    rejected: list[Rejection]
    warnings: list[str]


def evaluate_corpus(gold: Corpus, system: Corpus, labels: Labels) -> Evaluation:
    """Files are paired by their text. All of a gold file that the system lacks counts as missed."""
    answers = defaultdict(list)
    for labelling in system.labellings:
        answers[labelling.letters].append(labelling)
    documents, missed = {}, []
    for wanted in gold.labellings:
        if same := answers[wanted.letters]:
            same.remove(found := max(same, key=lambda other: other.path.stem == wanted.path.stem))
        else:
            found = replace(wanted, document=replace(wanted.document, events=[], times=[], links=[]))
            missed.append(Rejection(str(wanted.path), _why_unpaired(wanted, system.labellings)))
        documents[str(wanted.path)] = measure(found.document, wanted.document, labels)
    rejected, warnings = [*gold.rejected, *system.rejected], [*gold.warnings, *system.warnings]
    if len(missed) == len(documents):
        examples = missed[:1] if system.labellings else []
        warnings.append("Nothing was scored, as no gold file and system file have the same text.")
        return Evaluation({}, {}, [*rejected, *examples], warnings)
    if spare := [labelling.path for same in answers.values() for labelling in same]:
        warnings.append(f"System files with no gold file, so not scored: {len(spare):,}, such as {spare[0]}.")
    return Evaluation(summed(documents.values()), documents, [*rejected, *missed], warnings)


def summed(documents: Iterable[Measures]) -> Measures:
    counts = defaultdict(list)
    for measures in documents:
        for name, part in measures.items():
            counts[name].append(part)
    return {name: total(parts) for name, parts in counts.items()}


def measure(found: TimeMLDocument, wanted: TimeMLDocument, labels: Labels) -> Measures:
    found, wanted = laid_over(found, wanted.text), laid_over(wanted, wanted.text)
    events, times = match_tags(found.events, wanted.events), match_tags(found.times, wanted.times)
    ids = {ours.id: theirs.id for ours, theirs in [*events, *times]}
    if found.creation_time and wanted.creation_time:
        ids[found.creation_time.id] = wanted.creation_time.id
    links = [
        Link(ids.get(source, f"unmatched {source}"), ids.get(target, f"unmatched {target}"), link.relation)
        for link in found.links
        for source, target in [link.pair]
    ]
    event_ids = {tag.id for tag in wanted.events} | {f"unmatched {tag.id}" for tag in found.events}
    exact = sum(ours.span == theirs.span for ours, theirs in times)
    return {
        "events": Counts(len(events), len(found.events), len(events), len(wanted.events)),
        "events with class": _with_attribute("class", events, found.events, wanted.events),
        "times": Counts(len(times), len(found.times), len(times), len(wanted.times)),
        "times, exact words": Counts(exact, len(found.times), exact, len(wanted.times)),
        "times with value": _with_attribute("value", times, found.times, wanted.times),
        **dict(_link_measures(_by_pair(links, labels), _by_pair(wanted.links, labels), event_ids)),
        "temporal awareness": compare(links, wanted.links),
    }


def _with_attribute(
    name: str, matched: Sequence[tuple[Tag, Tag]], found: Sequence[Tag], wanted: Sequence[Tag]
) -> Counts:
    """Where gold leaves the attribute out, the system's is neither right nor wrong."""
    given = [(ours.attributes.get(name), theirs.attributes.get(name)) for ours, theirs in matched]
    right, unjudged = sum(ours == theirs for ours, theirs in given if theirs), sum(not x for _, x in given)
    return Counts(right, len(found) - unjudged, right, sum(bool(tag.attributes.get(name)) for tag in wanted))


def _by_pair(links: Iterable[Link], labels: Labels) -> set[tuple[Pair, str]]:
    """A BEFORE B is B AFTER A, and a vague link is none."""
    return {
        (link.pair, label) if link.source < link.target else ((link.target, link.source), converse(label))
        for link in links
        if (label := labels.fold(link.relation)) != VAGUE
    }


def _link_measures(
    found: set[tuple[Pair, str]], wanted: set[tuple[Pair, str]], events: set[str]
) -> Iterator[tuple[str, Counts]]:
    ours, theirs = ({pair for pair, _ in links} for links in (found, wanted))
    yield "pairs linked", Counts(len(ours & theirs), len(ours), len(ours & theirs), len(theirs))
    for name, pairs in {
        "labels of shared pairs": ours & theirs,
        "event-event links": {pair for pair in ours | theirs if len(events.intersection(pair)) == 2},
        "event-time links": {pair for pair in ours | theirs if len(events.intersection(pair)) == 1},
        "links": ours | theirs,
    }.items():
        right, given, due = (sum(pair in pairs for pair, _ in x) for x in (found & wanted, found, wanted))
        yield name, Counts(right, given, right, due)


def _why_unpaired(wanted: Labelling, system: Sequence[Labelling]) -> str:
    cause = "no system file has its text"
    for other in system:
        if other.path.stem == wanted.path.stem and other.letters != wanted.letters:
            cause = f"{other.path} has another text, from {where_texts_part(wanted, other)} on"
    return f"{cause}, so all its labels count as missed."
