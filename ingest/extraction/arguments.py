"""Who did what, where, and the figures given."""

from collections.abc import Container, Iterator

from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.clauses import is_verb, lexicon, markers
from newsline.timeline.analysis import Argument, Role
from newsline.timeline.spans import Span
from newsline.timeline.words import Word

PHRASE_PARTS = (
    "det",
    "det:predet",
    "amod",
    "compound",
    "flat",
    "nummod",
    "nmod:poss",
    "nmod:desc",
    "fixed",
    "goeswith",
)
PLACE_MARKERS = lexicon("in at near outside inside across off along throughout")
PLACE_NOUNS = lexicon(
    "home house office street road highway court hospital school building plant factory airport station"
    " city town village county park store restaurant bar hotel prison jail church mine site border coast"
    " capital apartment"
)
GLUE = ("-", "/", "&", "$", "£", "€", "%", "–")


def _is_close_name(word: Word, noun: Word) -> bool:
    """As in "the ferry Marigold", with no comma between."""
    return (
        word.upos == "PROPN"
        and word.deprel in ("appos", "nmod")
        and word.subtree()[0].index == noun.index + 1
        and not markers(word)
    )


def core(noun: Word) -> list[Word]:
    """A noun with its determiners, modifiers and the rest of its name, in text order."""
    words = [noun]
    for child in noun.children:
        if child.deprel == "nummod" and noun.upos == "PROPN" and child.index > noun.index + 1:
            continue  # an age
        if child.deprel in PHRASE_PARTS or _is_close_name(child, noun):
            words += [word for word in child.subtree() if word.text != "," or word.head is not child]
        elif (
            child.xpos == "POS"
            or child.text in GLUE
            or (child.deprel == "advmod" and child.index < noun.index)
        ):
            words += child.subtree()
    return sorted(words, key=lambda word: word.index)


def extent(words: list[Word]) -> Span:
    return Span(words[0].span.start, words[-1].span.end)


def named(noun: Word) -> Word:
    """The name beside a description, if there is one: "Victor Amsel" for "its founder, Victor Amsel"."""
    names = (
        other
        for other in noun.dependents("appos")
        if other.upos == "PROPN" and not _is_close_name(other, noun)
    )
    return noun if noun.upos == "PROPN" else next(names, noun)


def _participants(trigger: Word) -> Iterator[tuple[Role, Word]]:
    if is_verb(trigger):
        passive = clauses.is_passive(trigger)
        if doer := clauses.subject(trigger):
            yield Role.PATIENT if passive else Role.AGENT, doer
        things = (*trigger.dependents("obj", "iobj"), clauses.relative_object(trigger))
        yield from ((Role.PATIENT, t) for t in things if t and t.xpos not in clauses.RELATIVE_PRONOUNS)
    else:
        passive = True
        yield from ((Role.OTHER, noun) for noun in trigger.dependents("nmod:poss", "compound"))
    for noun in trigger.dependents("obl", "nmod"):
        introduced = markers(noun)
        if noun.deprel == "nmod:poss":
            continue
        if passive and "by" in introduced:
            yield Role.AGENT, noun
        elif "of" in introduced and not is_verb(trigger):
            yield Role.PATIENT, noun
        else:
            yield Role.PLACE if _is_place(noun) else Role.OTHER, noun


def _is_place(noun: Word) -> bool:
    return bool(markers(noun) & PLACE_MARKERS) and (noun.entity.endswith("LOC") or noun.lemma in PLACE_NOUNS)


def _is_figure(noun: Word) -> bool:
    return noun.upos != "PROPN" and (noun.upos == "NUM" or noun.xpos == "$" or bool(noun.dependent("nummod")))


def arguments(trigger: Word, *, time_words: Container[Word]) -> tuple[Argument, ...]:
    found: dict[tuple[Role, Word], None] = {}
    for role, first in _participants(trigger):
        for noun in (first, *first.dependents("conj")):
            if noun in time_words or is_verb(noun):
                continue
            found[role, named(noun)] = None
            if _is_figure(noun):
                found[Role.FIGURE, noun] = None
            for inner in noun.dependents("nmod"):
                if inner not in time_words and inner is not trigger and inner.upos != "PRON":
                    found[Role.PLACE if _is_place(inner) else Role.OTHER, named(inner)] = None
    return tuple(Argument(role, extent(core(noun)), noun.span, noun.lemma) for role, noun in found)


def speaker(trigger: Word) -> Span | None:
    saying = clauses.saying_of(trigger)
    source = clauses.subject(saying) if saying and is_verb(saying) else saying
    return extent(core(named(source))) if source else None
