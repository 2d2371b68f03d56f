"""Several labellings of one article on one set of tags, so that their links can be compared."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from newsline.ingest.timeml.corpus import Labelling
from newsline.ingest.timeml.document import Tag, TimeMLDocument
from newsline.ingest.timeml.matching import laid_over, match_tags
from newsline.timeline.articles import Article
from newsline.timeline.links import Link

Weights = Mapping[Path, float]
TIME_REFERENCES = ("anchorTimeID", "beginPoint", "endPoint")


class Outvoted(NamedTuple):
    path: Path
    tag: Tag  # as it is in the pool
    attribute: str
    given: str


@dataclass(frozen=True, slots=True)
class Pool:
    article: Article
    document: TimeMLDocument  # every tag that anyone made, and everyone's links
    links: dict[Path, list[Link]]
    markers: dict[str, list[Path]]  # who made each tag
    grammar: dict[str, dict[str, str]]  # each event's tense and the like, from its first MAKEINSTANCE
    outvoted: list[Outvoted]


def by_article(labellings: Iterable[Labelling]) -> list[list[Labelling]]:
    groups = defaultdict(list)
    for labelling in labellings:
        groups[labelling.letters].append(labelling)
    return list(groups.values())


def pool(labellings: Sequence[Labelling], weights: Weights) -> Pool:
    """Tags that overlap are one, with the words and the id that it was first given."""
    first = next((one for one in labellings if one.document.creation_time), labellings[0])
    text, created = first.document.text, first.document.creation_time
    events: list[Tag] = []
    times: list[Tag] = []
    marks: dict[str, list[tuple[Path, Tag]]] = defaultdict(list)
    grammar: dict[str, dict[str, str]] = {}
    taken = {created.id} if created else set()
    links = {}
    for labelling in labellings:
        document = laid_over(labelling.document, text)
        ids = {document.creation_time.id: created.id} if document.creation_time and created else {}
        for own, pooled, letter in ((document.events, events, "e"), (document.times, times, "t")):
            ids |= {ours.id: theirs.id for ours, theirs in match_tags(own, pooled)}
            for tag in own:
                if tag.id not in ids:
                    ids[tag.id] = _free_id(tag.id, letter, taken)
                    pooled.append(replace(tag, id=ids[tag.id]))
        for tag in (*document.events, *document.times):
            marks[ids[tag.id]].append((labelling.path, _in_pooled_terms(tag, ids)))
        for instance in document.instances.values():
            if eid := ids.get(instance.get("eventID", "")):
                grammar.setdefault(eid, _without_ids(instance))
        links[labelling.path] = [
            replace(link, source=ids[link.source], target=ids[link.target])
            for link in document.links
            if link.source in ids and link.target in ids
        ]
    events, times = (
        [
            replace(tag, attributes=_commonest(marks[tag.id], weights))
            for tag in sorted(tags, key=lambda t: t.span)
        ]
        for tags in (events, times)
    )
    outvoted = [
        Outvoted(path, tag, name, mark.attributes[name])
        for tag in (*events, *times)
        for path, mark in marks[tag.id]
        for name in ("class", "type", "value", "mod")
        if name in mark.attributes and mark.attributes[name] != tag.attributes[name]
    ]
    together = [link for own in links.values() for link in own]
    document = TimeMLDocument(
        first.document.id, first.document.title, created, text, events, times, links=together
    )
    markers = {id: [path for path, _ in made] for id, made in marks.items()}
    return Pool(first.article, document, links, markers, grammar, outvoted)


def _free_id(wanted: str, letter: str, taken: set[str]) -> str:
    numbered = (f"{letter}{number}" for number in count(len(taken)))
    found = next(name for name in numbered if name not in taken) if wanted in taken else wanted
    taken.add(found)
    return found


def _without_ids(attributes: Mapping[str, str]) -> dict[str, str]:
    """They are each labeller's own."""
    return {name: value for name, value in attributes.items() if not name.lower().endswith(("id", "point"))}


def _in_pooled_terms(tag: Tag, ids: Mapping[str, str]) -> Tag:
    times = {name: ids[id] for name, id in tag.attributes.items() if name in TIME_REFERENCES and id in ids}
    return replace(tag, attributes=_without_ids(tag.attributes) | times)


def _commonest(marks: Sequence[tuple[Path, Tag]], weights: Weights) -> dict[str, str]:
    """Of two values that weigh the same, the first given wins."""
    votes: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for path, tag in marks:
        for name, value in tag.attributes.items():
            votes[name][value] += weights.get(path, 1.0)
    return {name: max(values, key=values.__getitem__) for name, values in votes.items()}
