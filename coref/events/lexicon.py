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
# These can stand for an event of any kind.
GENERAL = word_set("incident accident tragedy disaster event move case ordeal episode crime it this that")
# These set an event apart from another of its kind.
CONTRASTS = word_set("another again previous previously earlier prior similar separate other past also")
ORDINALS = word_set("first second third fourth fifth sixth seventh eighth ninth tenth")
NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
NUMBERS = {word: str(value) for value, word in enumerate(NUMBER_WORDS.split(), 1)}
FUNCTION_WORDS = word_set(
    "a an the of in on at to for from by with as and or but that which who whom whose this these those it its"
    " he she they we i you him her them his their our my your me us is are was were be been being has have"
    " had do does did will would can could may might should not no s t d ll re ve n than then there so if when"
    " while where what how about after before into over up out also just more some any all said says say"
    " mr mrs ms"
)


class Kind(NamedTuple):
    stem: str
    families: tuple[int, ...]
    once: bool


@lru_cache(maxsize=1 << 17)
def stem(word: str) -> str:
    """The same for "evacuate", "evacuated" and "evacuation"."""
    return ENDING.sub("", DERIVATION.sub("", INFLECTION.sub("", word)))


@lru_cache(maxsize=1 << 16)
def kind_of(lemma: str, is_verb: bool) -> Kind:
    words = [stem(word) for word in lemma.split()] or [lemma]
    families = _families()
    found = families.get(("_".join(words), is_verb)) or families.get((words[0], is_verb), [])
    return Kind(words[0], tuple(number for number, _ in found), bool(found) and found[0][1])


@cache
def _families() -> dict[tuple[str, bool], list[tuple[int, bool]]]:
    """The families of each stem, as a verb and as any other word."""
    families = defaultdict(list)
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
