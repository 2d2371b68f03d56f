"""The names in a sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from newsline.coref.entities import vocabulary as known
from newsline.timeline.names import TITLES, model_numbers, name_key
from newsline.timeline.spans import Span
from newsline.timeline.words import Word

MAX_NAME_WORDS = 10
BRAND = re.compile(r"[a-z][A-Z][a-z]|[A-Z]+-?\d")  # "iPod", "A380"
TRAILING_NUMBER = re.compile(r"\d{1,3}[A-Z]{0,2}|\d{3}s")
JOINERS = ("-", "&")


@dataclass(frozen=True, slots=True)
class Name:
    span: Span
    text: str
    kind: str | None  # None where only its part of speech shows that it is a name
    head: Word
    titles: tuple[str, ...]  # "president" for "President Obama"

    @property
    def key(self) -> str:
        return name_key(self.text)

    @property
    def is_product(self) -> bool:
        """As "the Zephyr 900" and "an iPod" are, whatever the tagger takes them for."""
        is_counted = self.head.dependent("det", "nummod", "nmod:poss") is not None
        return bool(model_numbers(self.key) or (is_counted and BRAND.match(self.text)))


def bare(word: Word) -> str:
    return word.text.lower().rstrip(".")


def find_names(text: str, sentence: Sequence[Word]) -> Iterator[Name]:
    for run in _runs(sentence):
        for titles, words in _split_at_titles(run):
            words = _without_credit(words) if _kind(words, titles) == known.PERSON else words
            span = Span(words[0].span.start, words[-1].span.end)
            written = " ".join(span.of(text).split())
            if len(words) <= MAX_NAME_WORDS and len(name_key(written)) > 1:
                head = next((word for word in reversed(words) if word.head not in words), words[-1])
                yield Name(span, written, _kind(words, titles), head, titles)


def _is_name_word(word: Word) -> bool:
    if bare(word) in known.CALENDAR and not word.entity.endswith(("PER", "ORG")):
        return False
    if word.upos == "ADJ" and (word.head is None or word.head.upos != "PROPN"):  # "a Swiss rival"
        return False
    return (
        word.entity != "O"
        or (word.upos == "PROPN" and not word.text.islower())
        or bool(BRAND.match(word.text))
    )


def is_bare_model_number(word: Word) -> bool:
    """As in "the 737 flew", "forty 737s" and "the 737 programme", but not "737 people"."""
    counts = word.deprel == "nummod" and word.head is not None and word.head.xpos != "NN"
    return bool(model_numbers(name_key(word.text))) and not counts


def _is_model_number(word: Word, name: Word, following: Word | None) -> bool:
    """As in "Route 9" or "Zephyr 900", but not "gave Zephyr 30 days"."""
    counts = following is not None and (
        following.xpos in ("NNS", "CD") or following.text in ("%", "percent", "-")
    )
    return bool(TRAILING_NUMBER.fullmatch(word.text)) and not counts and not name.entity.endswith("PER")


def _runs(sentence: Sequence[Word]) -> Iterator[list[Word]]:
    """Tagged names, widened by the proper nouns and model numbers that touch them."""
    run: list[Word] = []
    for word, following in zip(sentence, [*sentence[1:], None], strict=True):
        joins = word.text in JOINERS and following is not None and _is_name_word(following)
        numbers = bool(run) and _is_model_number(word, run[-1], following)
        if run and word.entity.startswith("B-") and run[-1].entity[2:] not in ("", word.entity[2:]):
            yield _trimmed(run)
            run = []
        if (_is_name_word(word) and word.text != ",") or (run and joins) or numbers:
            run.append(word)
        elif run:
            yield _trimmed(run)
            run = []
    yield _trimmed(run)


def _trimmed(run: list[Word]) -> list[Word]:
    """A name starts with a capital letter or holds one ("iPod"), and ends in one or in a number."""
    named = [n for n, word in enumerate(run) if word.text != word.text.lower() and bare(word) != "the"]
    if not named:
        return []
    last = named[-1] + (named[-1] + 1 < len(run) and run[named[-1] + 1].text[0].isdigit())
    return run[named[0] : last + 1]


def _without_credit(words: list[Word]) -> list[Word]:
    """A picture's credit, such as "NPR", or a row of buttons is no part of a person's name."""
    first, *rest = words
    is_credit = first.text.isupper() and first.text.isalpha() and len(first.text) > 2
    if rest and not rest[-1].text.isupper() and (is_credit or bare(first) in known.BUTTONS):
        return _without_credit(rest)
    return words


def _split_at_titles(run: list[Word]) -> Iterator[tuple[tuple[str, ...], list[Word]]]:
    """ "Dunmore Fire Chief Carla Whitt" holds a title and a person; "Justice Department" holds neither."""
    places = [n for n, word in enumerate(run) if bare(word) in TITLES and not _is_surname(run, n)]
    if not run or len(places) == len(run):
        return
    rest = run[places[-1] + 1 :] if places else []
    if rest and _kind(rest, ()) in (known.PERSON, None) and rest[0].text[0].isupper():
        if before := [word for word in run[: places[0]] if word.entity != "O"]:
            yield (), before
        yield tuple(bare(run[n]) for n in places), rest
    elif places and places[-1] == len(run) - 1 and not run[-1].entity.endswith(("PER", "ORG")):
        if before := [word for word in run[: places[0]] if word.entity != "O"]:
            yield (), before
    else:
        yield (), run


def _is_surname(run: list[Word], place: int) -> bool:
    """As "King" is in "the Rev. Martin Luther King Jr."."""
    follows_a_name = place > 0 and bare(run[place - 1]) not in TITLES
    return follows_a_name and all(word.entity.endswith("PER") for word in run[place - 1 : place + 1])


def _kind(words: Sequence[Word], titles: tuple[str, ...]) -> str | None:
    tags = [word.entity[2:] for word in words if word.entity != "O"]
    if titles:
        return known.PERSON
    if len(words) > 1 and bare(words[-1]) in known.ORGANISATION_ENDINGS:
        return known.ORGANISATION
    if len(words) > 1 and bare(words[-1]) in known.PLACE_ENDINGS and "PER" not in tags:
        return known.PLACE
    return known.KIND_OF_TAG[tags[-1]] if tags else None
