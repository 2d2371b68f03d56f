"""The names of a pair's features, after Do, Lu and Roth's as Ning uses them and TimeML's as Mani does."""

from collections.abc import Iterator, Sequence

from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.clauses import lexicon
from newsline.ingest.features.traits import Described, calendar_relation
from newsline.timeline.words import Word

CONNECTIVES = lexicon(
    "after before when while until since as once then later earlier during following because if and but so"
    ' meanwhile previously now already still ago by from through for in on at to will would , ; : "'
)
CROSSED = ("form", "class", "tense", "aspect", "tag", "when", "clause")
LONGEST_PATH = 5


def pair_features(one: Described, other: Described, words: Sequence[Word]) -> Iterator[str]:
    """`one` is the event of an event and a time, and `other` the creation time if either is."""
    kind = "".join("E" if "class" in end.traits else "T" if end.word else "C" for end in (one, other))
    place = _place(one.word, other.word)
    for name in _of_traits(one, other):
        yield f"{kind} {name}"
        yield f"{kind} {place} {name}"
    if one.word and other.word:
        yield from (f"{kind} {name}" for name in _of_text(one, other, one.word, other.word, words))
    elif one.word:
        yield from (f"{kind} {name}" for name in _of_clause(one, one.word))


def _place(one: Word | None, other: Word | None) -> str:
    if one is None or other is None:
        return "opening" if one and one.sentence == 0 else "body"
    return f"{min(abs(one.sentence - other.sentence), 2)} {one.index < other.index}"


def _of_traits(one: Described, other: Described) -> Iterator[str]:
    first, second = one.traits, other.traits
    yield "any"
    yield f"calendar {calendar_relation(one.days, other.days)}"
    yield f"same {first['lemma'] == second.get('lemma')} {first.get('word') == second.get('word')}"
    yield from (f"1 {name} {value}" for name, value in first.items())
    yield from (f"2 {name} {value}" for name, value in second.items())
    yield from (
        f"{name} {first[name]} {second[name]}" for name in CROSSED if name in first and name in second
    )
    yield f"form when {first['form']} {second.get('when')}"
    yield f"clause when {first.get('clause')} {second.get('when')}"
    yield f"1 class form {first.get('class')} {first['form']} {second['form']}"
    yield f"2 class form {second.get('class')} {first['form']} {second['form']}"
    yield f"lemmas {first['lemma']} {second.get('lemma')}"


def _of_clause(event: Described, word: Word) -> Iterator[str]:
    traits = event.traits
    for name in ("role", "marker", "clause", "above", "said", "lemma", "near"):
        yield f"form {name} {traits['form']} {traits.get(name)}"
    yield f"role clause {traits['role']} {traits.get('clause')} {traits['marker']}"
    yield from (f"child {child.deprel} {child.lemma}" for child in word.children)


def _of_text(
    one: Described, other: Described, first: Word, second: Word, words: Sequence[Word]
) -> Iterator[str]:
    left, right = sorted((first.index, second.index))
    forward = first.index < second.index
    yield f"gap {forward} {(right - left).bit_length()}"
    for end, word in enumerate((first, second)):
        for step in (-2, -1, 1):
            if 0 <= word.index + step < len(words):
                beside = words[word.index + step]
                yield f"beside {end} {step} {beside.lemma}"
                yield f"beside {end} {step} {beside.xpos}"
    doers = [doer.lemma if (doer := clauses.subject(word)) else None for word in (first, second)]
    yield f"same subject {doers[0] is not None and doers[0] == doers[1]}"
    if first.sentence != second.sentence:
        yield f"depths {min(clauses.depth(first), 2)} {min(clauses.depth(second), 2)}"
        return
    yield from (
        f"between {forward} {word.lemma}" for word in words[left + 1 : right] if word.lemma in CONNECTIVES
    )
    yield from _of_tree(one, other, first, second)


def _of_tree(one: Described, other: Described, first: Word, second: Word) -> Iterator[str]:
    """The way from one word to the other through their lowest common ancestor."""
    up, down = [first, *first.ancestors()], [second, *second.ancestors()]
    top = next((word for word in up if word in down), None)
    if top is None:
        return
    up, down = up[: up.index(top)], down[: down.index(top)][::-1]
    shape = f"{min(len(up), 2)} {min(len(down), 2)}"
    steps = [f"{way} {word.deprel}" for way, side in (("up", up), ("down", down)) for word in side]
    marked = [f"{step} {sorted(clauses.markers(word))}" for step, word in zip(steps, up + down, strict=True)]
    slope = f"{bool(up)} {bool(down)}"
    yield f"shape {shape}"
    yield f"top {slope} {top.lemma}"
    yield f"slope forms {slope} {one.traits['form']} {other.traits['form']}"
    yield f"slope classes {slope} {one.traits.get('class')} {other.traits.get('class')}"
    yield f"slope markers {slope} {one.traits['marker']} {other.traits['marker']}"
    yield from (f"step {step}" for step in steps)
    yield from (f"step {slope} {step}" for step in marked)
    if len(steps) <= LONGEST_PATH:
        yield f"path {steps}"
        yield f"path {marked}"
        yield f"path top {marked} {top.lemma}"
        yield f"path 1 {steps} {one.traits['form']} {one.traits.get('class')}"
        yield f"path 2 {steps} {other.traits['form']} {other.traits.get('class')}"
        yield f"path forms {marked} {one.traits['form']} {other.traits['form']}"
