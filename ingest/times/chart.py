"""A chart parser for short phrases."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from newsline.ingest.times.lexemes import classes

LONGEST_PHRASE = 16  # in lexemes; the bound keeps parsing linear on any text

Cell = dict[str, dict[int, Any]]  # the meanings of the phrases that start at one place, by symbol and end


class Rule(NamedTuple):
    """`pattern` lists words and SYMBOLS, with | between choices and ? after what may be left out.

    `build` is given the meaning of each symbol (None for one left out). It returns None to decline.
    """

    symbol: str
    pattern: str
    build: Callable[..., object]


class Phrase(NamedTuple):
    start: int
    end: int
    symbol: str
    meaning: Any


class _Variant(NamedTuple):
    """A rule with each optional element either kept or dropped."""

    rule: Rule
    elements: tuple[tuple[str, ...], ...]
    arguments: tuple[int | None, ...]  # the element that gives each argument


class Grammar:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self._variants: dict[str, list[_Variant]] = defaultdict(list)
        self.words: set[str] = set()
        for variant in (variant for rule in rules for variant in _variants(rule)):
            self.words.update(choice for element in variant.elements for choice in element)
            for first in variant.elements[0]:
                self._variants[first].append(variant)

    def parse(self, words: Sequence[str]) -> Iterator[Phrase]:
        """Every phrase of every symbol. Of rival meanings for one phrase, the first found stands."""
        chart: list[Cell] = [{} for _ in range(len(words) + 1)]
        for start in reversed(range(len(words))):
            agenda = [Phrase(start, start + 1, *found) for found in classes(words[start])]
            for phrase in agenda:
                ends = chart[start].setdefault(phrase.symbol, {})
                if phrase.end not in ends and phrase.end - start <= LONGEST_PHRASE:
                    ends[phrase.end] = phrase.meaning
                    agenda.extend(self._grown(phrase, chart))
                    yield phrase

    def _grown(self, first: Phrase, chart: list[Cell]) -> Iterator[Phrase]:
        following = chart[first.end].keys()
        for rule, elements, arguments in self._variants.get(first.symbol, ()):
            if len(elements) > 1 and following.isdisjoint(elements[1]):
                continue
            matches = [(first.end, [first.meaning])]
            for choices in elements[1:]:
                matches = [
                    (end, [*meanings, meaning])
                    for place, meanings in matches
                    for choice in choices
                    for end, meaning in chart[place].get(choice, {}).items()
                ]
            for end, meanings in matches:
                meaning = rule.build(*(None if place is None else meanings[place] for place in arguments))
                if meaning is not None:
                    yield Phrase(first.start, end, rule.symbol, meaning)


def _variants(rule: Rule) -> Iterator[_Variant]:
    written = rule.pattern.split()
    for kept in product(*((True, False) if element.endswith("?") else (True,) for element in written)):
        elements: list[tuple[str, ...]] = []
        arguments = []
        for element, is_kept in zip(written, kept, strict=True):
            if element.isupper():
                arguments.append(len(elements) if is_kept else None)
            if is_kept:
                elements.append(tuple(element.removesuffix("?").split("|")))
        yield _Variant(rule, tuple(elements), tuple(arguments))
