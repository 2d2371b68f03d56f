"""The words, names and figures of a text, found by spelling alone so that grouping needs no analysis."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date, timedelta
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from newsline.timeline.vocabulary import MONTHS, SHORT_MONTHS, WEEKDAYS, numbered


class Kind(IntEnum):
    WORD = 0
    NAME = 1  # one word of a name, or two that stand together
    FIGURE = 2  # a number, an age or a day of the year
    UNSURE = 3  # capitalised where any word would be: it opens a sentence or stands in a headline


class Term(NamedTuple):
    kind: Kind
    key: str
    position: int  # in words


_SENTENCE = re.compile(r"\n|(?<=\w{3}[.!?])\s|(?<=[.!?][\"”’])\s|\s[-–—|]+\s|—|:\s|\s[\"“‘](?=\w)")
_TOKEN = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d_](?:\.[^\W\d_]\b)+|[^\W\d_]+(?:['’][^\W\d_]+)?|[,;()]")
_ADDRESS = re.compile(r"(?:https?\s?:|www\.)\S+|(?<!\S)[\w.]+@\S+")
_ENDING = re.compile(r"(?<=\w{3})(?:ie[sd]|ings?|e[sd]|(?<![su])s|[ey])$")
_MONTHS = MONTHS | SHORT_MONTHS
NUMBER_WORDS = numbered("one two three four five six seven eight nine ten eleven twelve")


def terms_of(text: str, published: date | None) -> Iterator[Term]:
    position = 0
    for sentence in _SENTENCE.split(_ADDRESS.sub(" ", text)):
        tokens = _TOKEN.findall(sentence)
        lowered = [token.lower() for token in tokens] + ["", ""]
        is_headline = not any(len(token) > 3 and token.islower() for token in tokens)
        name_before = None
        for n, token in enumerate(tokens):
            position += 1
            name = None
            if figure := _figure(lowered, n, published):
                yield Term(Kind.FIGURE, figure, position)
            elif len(token) > 1 and lowered[n] not in _MONTHS and lowered[n] not in WEEKDAYS:
                key = stem(lowered[n])
                if token.islower():
                    yield Term(Kind.WORD, key, position)
                else:
                    yield Term(Kind.UNSURE if is_headline or n == 0 else Kind.NAME, key, position)
                    name = None if is_headline else key
            if name and name_before:
                yield Term(Kind.NAME, f"{name_before} {name}", position)
            name_before = name


def keys_of(text: str) -> set[str]:
    """Its single words and figures, of whatever kind."""
    return {term.key for term in terms_of(text, None) if " " not in term.key}


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """Of a word in lower case. Crude, but "raids" meets "raided", and "Málaga" meets "Malaga's"."""
    bare = re.sub(r"['’]s$|['’.\u0300-\u036f]", "", unicodedata.normalize("NFKD", word))
    return re.sub(r"(?<=\w\w)([bdgmnprt])\1$", r"\1", _ENDING.sub("", bare))


def _figure(tokens: list[str], n: int, published: date | None) -> str | None:
    """ "Monday" and "March 8" give one key, as do "a 34-year-old" and "Moss, 34,"."""
    token = tokens[n]
    if token in WEEKDAYS and published:
        day = published - timedelta(
            min((published.weekday() - WEEKDAYS[token]) % 7, published.toordinal() - 1)
        )
        return f"{day.month}/{day.day}"
    if token in NUMBER_WORDS:
        token = str(NUMBER_WORDS[token])
    elif not token[0].isdigit():
        return None
    before, after = tokens[n - 1], tokens[n + 1]
    if len(token) <= 2:
        if month := _MONTHS.get(before) or _MONTHS.get(after):
            return f"{month}/{token}"
        if (after in ("year", "years") and tokens[n + 2] == "old") or (before == "," and after in (",", "")):
            return f"age {token}"
    return token.replace(",", "")
