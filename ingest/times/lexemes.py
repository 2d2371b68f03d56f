"""A text cut into the grammar's own words, whatever the tokenizer made of it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from newsline.ingest.times.lexicon import CLASSES
from newsline.timeline.vocabulary import SHORT_MONTHS

LEXEME = re.compile(
    r"(?P<meridiem>[ap]\. ?m\b(?:\.(?!\s+(?-i:[A-Z][a-z]{0,2}\s)))?)"
    r"|o['’]clock|[^\W\d_]\w*|['’]s\b"
    r"|\d{4}-\d\d-\d\d(?:T[\d:.]{5,15}(?:Z|[+-]\d\d:?\d\d)?)?(?![\w-])|\d\d?-\d\d?-\d{4}(?![\w-])"
    r"|\d+(?:[.,:/]\d+){0,99}(?:(?:st|nd|rd|th|s)\b|(?![ap]\.?m\b|(?:gmt|bst|utc|hrs)\b)\w+)?|\S",
    re.IGNORECASE,
)
SPELLINGS = {"’": "'", "‘": "'", "’s": "'s", "o’clock": "o'clock", **dict.fromkeys("‐‑‒–−", "-")}
NUMERAL = re.compile(
    r"(?P<whole>\d{1,9})|(?P<grouped>\d{1,3}(?:,\d{3}){1,3})|(?P<ordinal>\d{1,3})(?:st|nd|rd|th)"
    r"|(?P<decade>(?:1\d|20)?\d0)s|(?P<hour>\d\d?)(?P<mark>[:.])(?P<minute>\d\d)(?::[0-5]\d)?"
    r"|(?P<decimal>\d{1,4}\.\d)|(?P<fraction>[13]/[24])"
    r"|(?P<iso>\d{4}[-/.]\d\d?[-/.]\d\d?)(?:t(?P<time>(?:[01]\d|2[0-3]):[0-5]\d|24:00)?.*)?"
    r"|(?P<numeric>\d\d?(?:/\d\d?/(?:\d\d)?|\.\d\d?\.\d\d|-\d\d?-\d\d)\d\d)"
    r"|(?P<dotted>\d\d?\.\d\d\.\d\d)|(?P<years>\d{4}/\d\d(?:\d\d)?)"
    r"|q(?P<quarter>[1-4])|h(?P<half>[12])|fy(?P<fiscal>(?:19|20)?\d\d)",
    re.ASCII,
)
YEARS = range(1000, 2200)


class Lexeme(NamedTuple):
    word: str  # in lower case, and in one spelling
    text: str
    start: int
    end: int


def lexemes(text: str, start: int, end: int) -> list[Lexeme]:
    found = []
    for match in LEXEME.finditer(text, start, end):
        written = match.group()
        word = f"{written[0]}m".lower() if match.lastgroup else written.lower()
        found.append(Lexeme(SPELLINGS.get(word, word), written, *match.span()))
    return found


def has_digits(word: str) -> bool:
    return word[0].isdigit() or word[-1].isdigit()


def is_abbreviation(word: str) -> bool:
    return word in SHORT_MONTHS or word in ("mr", "mrs", "ms", "dr", "st", "no", "gov", "sen", "rep", "gen")


def classes(word: str) -> Iterator[tuple[str, object]]:
    """The symbols of the grammar that a word can stand for, each with its meaning."""
    yield word, None
    yield from CLASSES.get(word, ())
    if has_digits(word) and (match := NUMERAL.fullmatch(word)):
        yield from _numeral_classes(match)


def _numeral_classes(match: re.Match[str]) -> Iterator[tuple[str, object]]:
    if digits := match["whole"]:
        number = int(digits)
        yield "NUMBER", number
        if len(digits) <= 2:
            yield "DIGITS", number
        if len(digits) == 4:
            yield "FOUR_DIGITS", divmod(number, 100)
            if number in YEARS:
                yield "YEAR", number
    elif match["hour"]:
        yield "DIAL" if match["mark"] == ":" else "DOTTED_DIAL", (int(match["hour"]), int(match["minute"]))
        if match["mark"] == ".":
            yield "NUMBER", float(f"{match['hour']}.{match['minute']}")
    elif digits := match["grouped"] or match["decimal"]:
        yield "NUMBER", float(digits.replace(",", ""))
    elif digits := match["ordinal"]:
        yield "ORDINAL", int(digits)
        yield "NTH", int(digits)
    elif digits := match["decade"]:
        yield "DECADE" if len(digits) == 4 else "SHORT_DECADE", int(digits)
    elif digits := match["fraction"]:
        yield "FRACTION", int(digits[0]) / int(digits[2])
    elif match["iso"]:
        yield "ISO", (match["iso"], match["time"])
    elif match["numeric"]:
        yield "NUMERIC", match["numeric"]
    elif match["dotted"]:
        yield "DOTTED_NUMERIC", match["dotted"]
    elif match["years"]:
        yield "TWO_YEARS", tuple(map(int, match["years"].split("/")))
    elif digits := match["fiscal"]:
        yield "FISCAL_YEAR", int(digits.rjust(3, "0").rjust(4, "2"))
    else:
        yield "QUARTER" if match["quarter"] else "HALF", int(match.group()[1])
