"""What a trigger's word alone says about the kind of event."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from newsline.timeline.names import word_set

FAMILIES = Path(__file__).parents[1] / "data" / "event_families.txt"
INFLECTION = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|(?<![su])s)$")
DERIVATION = re.compile(r"(?<=\w{4})(?:ication|ation|ition|ment|ance|ence|ion|ure|ate|ery|al)$")
ENDING = re.compile(r"(?<=\w{3})[eyi]$|(?<=(\w))\1$")

SPEECH = word_set(
    "say tell add accord according report state write note ask explain comment describe tweet claim suggest"
    " insist argue respond reply continue recall acknowledge call"
)
# These take their meaning from their objects.
LIGHT = word_set(
    "be have do make take get go come give put use hold keep see know think want need try seem become"
    " include follow happen occur leave bring show look work help cause lead expect believe plan start begin"
)
INCIDENTS = word_set(
    "shot attack stab explosion blaze crash sink collapse quake flood landslide hurricane tornado spill theft"
)
# These can stand for any of those.
GENERAL = word_set("incident accident tragedy disaster event ordeal episode crime mishap catastrophe")
# These set an event apart from another of its kind.
CONTRASTS = word_set("another again previous previously earlier prior similar separate other past also")
ORDINALS = word_set("first second third fourth fifth sixth seventh eighth ninth tenth")
FUNCTION_WORDS = word_set(
    "a an the of in on at to for from by with as and or but that which who whom whose this these those it its"
    " he she they we i you him her them his their our my your me us is are was were be been being has have"
    " had do does did will would can could may might should not no s t d ll re ve n than then there so if"
    " when while where what how about after before into over up out also just more some any all said says say"
    " mr mrs ms"
)


class Kind(NamedTuple):
    stem: str
    families: tuple[int, ...]
    once: bool
    is_phrase: bool


@lru_cache(maxsize=1 << 17)
def stem(word: str) -> str:
    """The same for "evacuate", "evacuated" and "evacuation"."""
    return ENDING.sub("", DERIVATION.sub("", INFLECTION.sub("", word)))


def kind_of(lemma: str, is_verb: bool, following: str = "") -> Kind:
    """The text that follows can make a phrase of a verb: "opened fire", "taken into custody"."""
    root, *particles = [stem(word) for word in lemma.split()] or [lemma]
    after = [stem(word) for word in following.lower().replace(",", " ,").replace(".", " .").split()[:2]]
    phrases = [[root, *after], [root, *after[:1]], [root, *particles]] if is_verb else []
    families = _families()
    for phrase in phrases:
        if len(phrase) > 1 and (found := families.get(("_".join(phrase), True))):
            return _kind(root, found, is_phrase=True)
    return _kind(root, families.get((root, is_verb), []), is_phrase=False)


def _kind(root: str, families: list[tuple[int, bool]], *, is_phrase: bool) -> Kind:
    return Kind(root, tuple(number for number, _ in families), bool(families) and families[0][1], is_phrase)


def is_incident(kind: Kind) -> bool:
    """Whether a word such as "incident" or "disaster" could stand for it."""
    return not _incident_families().isdisjoint(kind.families)


@cache
def _incident_families() -> frozenset[int]:
    return frozenset(kind_of(noun, False).families[0] for noun in INCIDENTS)


@cache
def _families() -> dict[tuple[str, bool], list[tuple[int, bool]]]:
    """The families of each stem, as a verb and as any other word."""
    families: dict[tuple[str, bool], list[tuple[int, bool]]] = defaultdict(list)
    lines = [line for line in FAMILIES.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    for number, line in enumerate(lines):
        frequency, *entries = line.split()
        for entry in entries:
            phrase, _, tag = entry.partition("/")
            for is_verb in {"v": [True], "n": [False], "": [True, False]}[tag]:
                known = families["_".join(map(stem, phrase.split("_"))), is_verb]
                if (number, frequency == "once") not in known:
                    known.append((number, frequency == "once"))
    return dict(families)
