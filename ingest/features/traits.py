"""What one event or time is like, whatever it is paired with."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from newsline.ingest.extraction import clauses
from newsline.ingest.features.grammar import aspect, tense
from newsline.timeline.analysis import TimeExpression
from newsline.timeline.days import DayRange
from newsline.timeline.words import Word

NOTHING = "-"
REFERENCES = {"PAST_REF": "before", "PRESENT_REF": "now", "FUTURE_REF": "after"}


class Described(NamedTuple):
    word: Word | None  # the head of its span; the creation time has none
    traits: dict[str, str]
    days: DayRange | None = None  # of a time, or of the time that an event's own clause gives


def calendar_relation(one: DayRange | None, other: DayRange | None) -> str:
    if one is None or other is None:
        return NOTHING
    if one == other:
        return "equal"
    if not one.overlaps(other):
        return "before" if one.last < other.first else "after"
    return "includes" if one.covers(other) else "is_included" if other.covers(one) else "overlaps"


def describe_creation(days: DayRange | None) -> Described:
    return Described(None, {"form": "creation"}, days)


def describe_time(word: Word, time: TimeExpression, created: DayRange | None) -> Described:
    traits = {
        "form": time.type,
        "lemma": word.lemma,
        "value": re.sub(r"\d+", "0", time.value),
        "mod": time.mod or NOTHING,
        "when": REFERENCES.get(time.value) or calendar_relation(time.days, created),
        "marker": _joined(clauses.markers(word) or clauses.markers(word.head or word)),
        "role": word.deprel,
        "modifiers": _joined({child.lemma for child in word.dependents("amod", "advmod", "det")}),
    }
    return Described(word, traits, time.days)


def describe_event(word: Word, event_class: str, times: Sequence[Described]) -> Described:
    """`times` are those of its sentence."""
    own = next((time for time in times if time.word and _host(time.word) is word), None)
    nearest = min(times, key=lambda time: abs((time.word or word).index - word.index), default=None)
    above = next(filter(clauses.is_predicate, word.ancestors()), None)
    tensed = next(filter(clauses.finite_verb, (word, *word.ancestors())), None)
    saying = clauses.saying_of(word)
    traits = {
        "form": _form(word),
        "class": event_class,
        "lemma": clauses.full_lemma(word),
        "word": word.text.lower(),
        "tag": word.xpos,
        "tense": tense(word),
        "aspect": aspect(word),
        "helpers": " ".join(helper.text.lower() for helper in clauses.auxiliaries(word)),
        "negated": str(bool(clauses.adverbs(word) & {"not", "never", "n't"})),
        "marker": _joined(clauses.markers(word)),
        "adverbs": _joined(clauses.adverbs(word)),
        "role": word.deprel,
        "above": above.lemma if above else NOTHING,
        "clause": _form(tensed) if tensed else NOTHING,
        "said": _form(saying) if saying else NOTHING,
        "when": own.traits["when"] if own else NOTHING,
        "near": nearest.traits["when"] if nearest else NOTHING,
    }
    return Described(word, traits, own.days if own else None)


def _form(word: Word) -> str:
    """Tense, aspect and mood in one."""
    if not clauses.is_predicate(word):
        return word.upos
    return f"{clauses.modal(word) or tense(word)} {aspect(word)}"


def _host(time: Word) -> Word | None:
    """The word that a time modifies, looking past the likes of "the end of"."""
    above = time.head
    if above and above.lemma in ("end", "start", "beginning", "middle", "early", "late", "earlier", "later"):
        return above.head
    return above


def _joined(words: set[str]) -> str:
    return " ".join(sorted(words)) or NOTHING
