"""Files of labelled TimeML, checked so that no label is misread."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from newsline.ingest.encoder.labels import WORD_HEADS
from newsline.ingest.readers import ReadOptions, Rejection, limits, read_bytes
from newsline.ingest.readers.archives import is_litter
from newsline.ingest.readers.values import quoted
from newsline.ingest.timeml.document import Tag, TimeMLDocument, parse_timeml
from newsline.timeline.articles import Article
from newsline.timeline.errors import NewslineError
from newsline.timeline.learning.labels import TIMEML_TYPES
from newsline.timeline.links import Link

SUFFIXES = (".tml", ".timeml", ".xml")
# What dense corpora write where the order cannot be told, or only that the two have a moment in common.
NO_ORDER = ("VAGUE", "NONE", "UNKNOWN", "OVERLAP")
KINDS = {"class": WORD_HEADS["event"][1:], "type": ("DATE", "TIME", "DURATION", "SET")}


@dataclass(frozen=True, slots=True)
class Labelling:
    """Every link joins two tags of the text, or one and the creation time, and has a known type."""

    path: Path
    article: Article
    document: TimeMLDocument

    @property
    def letters(self) -> str:
        return letters_of(self.document.text)


def letters_of(text: str) -> str:
    """Tells which texts are one article, though their tools laid it out differently."""
    return "".join(text.split())


def where_texts_part(one: Labelling, other: Labelling) -> str:
    """The first words of `one` that `other` does not have in their place."""
    words, letters, place = one.document.text.split(), other.letters, 0
    for number, word in enumerate(words):
        if not letters.startswith(word, place):
            return quoted(" ".join(words[number : number + 6]))
        place += len(word)
    return "the end"


@dataclass(slots=True)
class Corpus:
    labellings: list[Labelling] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)

    @property
    def warnings(self) -> list[str]:
        return [
            f"{labelling.path}: left out {count:,} of its TLINKs, as their ends are no two tags of the text."
            for labelling in self.labellings
            if (count := labelling.document.loose_links)
        ] + [
            f"{labelling.path}: the several instances of {', '.join(events)} are taken as one."
            for labelling in self.labellings
            if (events := _repeated_events(labelling.document))
        ]


def _repeated_events(document: TimeMLDocument) -> list[str]:
    instances = Counter(instance.get("eventID") for instance in document.instances.values())
    return [quoted(tag.span.of(document.text)) for tag in document.events if instances[tag.id] > 1]


def read_corpus(paths: Iterable[str | Path]) -> Corpus:
    """Bad files are listed, never raised. A file that is reached twice is read once."""
    corpus, seen = Corpus(), set()
    for path in map(Path, paths):
        files = list(_timeml_files(path)) if path.is_dir() else [path]
        if not files:
            reason = f"the folder holds no TimeML files ({', '.join(SUFFIXES)}). Check the path."
            corpus.rejected.append(Rejection(str(path), reason))
        for file in files:
            if file.resolve() in seen:
                continue
            seen.add(file.resolve())
            try:
                corpus.labellings.append(_read(file))
            except NewslineError as error:
                corpus.rejected.append(Rejection(str(file), str(error)))
            except OSError as error:
                corpus.rejected.append(Rejection(str(file), f"it cannot be read ({error.strerror})."))
    return corpus


def _timeml_files(folder: Path) -> Iterator[Path]:
    for file in sorted(folder.rglob("*")):
        hidden = is_litter(file.relative_to(folder).as_posix(), ())
        if file.suffix.lower() in SUFFIXES and file.is_file() and not hidden:
            yield file


def _read(path: Path) -> Labelling:
    limits.check_size(path.stat().st_size, limits.RECORD_BYTES, "the file")
    content = path.read_bytes()
    try:
        document = parse_timeml(content)
    except NewslineError as error:
        if path.suffix.lower() in SUFFIXES:
            raise
        raise NewslineError("it is not TimeML, the one format that labels are read from.") from error
    article = next(read_bytes(path.name, content, ReadOptions(any_language=True)))
    if isinstance(article, Rejection):
        raise NewslineError(article.reason)
    events = [_checked(tag, "class", document.text) for tag in document.events]
    times = [_checked(tag, "type", document.text) for tag in document.times]
    ids = Counter(tag.id for tag in [*events, *times, *filter(None, [document.creation_time])])
    if repeated := [id for id, count in ids.items() if count > 1]:
        raise NewslineError(f"two tags have the id {quoted(repeated[0])}. Give each its own.")
    links = [
        link
        for link in map(_checked_link, document.links)
        if link.source in ids and link.target in ids and link.source != link.target
    ]
    loose = document.loose_links + len(document.links) - len(links)
    return Labelling(
        path, article, replace(document, events=events, times=times, links=links, loose_links=loose)
    )


def _checked(tag: Tag, attribute: str, text: str) -> Tag:
    """A tag may lack its class or type."""
    words = quoted(tag.span.of(text))
    if not tag.id:
        raise NewslineError(f"the tag on {words} has no id. Give it an eid or a tid.")
    kind = tag.attributes.get(attribute, "").strip().upper()
    if kind and kind not in KINDS[attribute]:
        known = ", ".join(KINDS[attribute])
        raise NewslineError(f"the tag on {words} has the {attribute} {quoted(kind)}. TimeML has {known}.")
    others = {name: value for name, value in tag.attributes.items() if name != attribute}
    return replace(tag, attributes=others | ({attribute: kind} if kind else {}))


def _checked_link(link: Link) -> Link:
    name = f"the TLINK from {quoted(link.source)} to {quoted(link.target)}"
    relation = link.relation.strip().upper()
    if relation not in TIMEML_TYPES and relation not in NO_ORDER:
        known = ", ".join([*TIMEML_TYPES, "VAGUE"])
        raise NewslineError(f"{name} has the relType {quoted(link.relation)}. Give one of {known}.")
    if not 0 <= link.confidence <= 1:
        raise NewslineError(f"{name} has a confidence that is no number from 0 to 1.")
    return replace(link, relation="VAGUE" if relation in NO_ORDER else relation)
