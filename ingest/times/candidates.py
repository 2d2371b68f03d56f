"""Stretches of a text that the grammar can read as a time, each with its surroundings."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from newsline.ingest.times.chart import Phrase
from newsline.ingest.times.grammar import EXPRESSIONS, grammar
from newsline.ingest.times.lexemes import Lexeme, has_digits, is_abbreviation, lexemes
from newsline.ingest.times.lexicon import CLASSES, KEY_WORDS
from newsline.ingest.times.pieces import Piece
from newsline.ingest.times.tense import Clause, clause_of
from newsline.timeline.names import word_set
from newsline.timeline.spans import Span
from newsline.timeline.words import Word

NOTHING = Lexeme("", "", 0, 0)
OPENERS = frozenset(["", *".!?:\"“”'`(—-|•*"])
SKIPPED_BEFORE = word_set("the about around approximately roughly just")
NEARBY = 20  # lexemes on either side


class Source:
    """An article's words and the tagger's proposals, looked up by offset."""

    def __init__(self, sentences: Sequence[Sequence[Word]], proposed: Sequence[Span]) -> None:
        self.sentences = sentences
        self._words = [word for sentence in sentences for word in sentence]
        self._word_ends = [word.span.end for word in self._words]
        self._proposed = sorted(proposed)
        self._proposed_ends = [span.end for span in self._proposed]

    def words_at(self, start: int, end: int) -> list[Word]:
        first = last = bisect_right(self._word_ends, start)
        while last < len(self._words) and self._words[last].span.start < end:
            last += 1
        return self._words[first:last]

    def proposes(self, span: Span) -> bool:
        place = bisect_right(self._proposed_ends, span.start)
        return place < len(self._proposed) and self._proposed[place].overlaps(span)


def _rank(phrase: Phrase) -> tuple[int, int, int]:
    return phrase.start - phrase.end, EXPRESSIONS.index(phrase.symbol), phrase.start


class Paragraph:
    def __init__(self, text: str, span: Span, source: Source) -> None:
        self.source = source
        self.lexemes = lexemes(text, *span)
        self._text = span.of(text)

    @cached_property
    def has_case(self) -> bool:
        """Whether a capital marks a name: not in all lower or all upper case, nor in a headline."""
        if self._text.islower() or self._text.isupper():
            return False
        long_words = [
            lexeme.text for lexeme in self.lexemes if len(lexeme.text) > 3 and lexeme.text.isalpha()
        ]
        return len(long_words) < 4 or any(word.islower() for word in long_words)

    @cached_property
    def quoted(self) -> list[bool]:
        """For each lexeme, whether it stands between double quotation marks."""
        inside = False
        return [
            inside := lexeme.word == "“" or (lexeme.word != "”" and inside != (lexeme.word == '"'))
            for lexeme in self.lexemes
        ]

    def candidates(self) -> Iterator[list["Candidate"]]:
        """For each run of the grammar's words, its readings, the longest and surest first."""
        for first, last in self._runs():
            phrases = list(grammar().parse([lexeme.word for lexeme in self.lexemes[first:last]]))
            holidays = {phrase.start for phrase in phrases if phrase.symbol == "HOLIDAY"}
            yield [
                Candidate(
                    self,
                    first + start,
                    first + end,
                    symbol,
                    piece,
                    not holidays.isdisjoint(range(start, end)),
                )
                for start, end, symbol, piece in sorted(
                    (each for each in phrases if each.symbol in EXPRESSIONS), key=_rank
                )
            ]

    def _runs(self) -> Iterator[tuple[int, int]]:
        known = grammar().words
        first, has_key = 0, False
        for place, (word, *_) in enumerate([*self.lexemes, NOTHING._replace(word=" ")]):
            if word in KEY_WORDS or has_digits(word):
                has_key = True
            elif word not in known and word not in CLASSES:
                if has_key:
                    yield first, place
                first, has_key = place + 1, False


@dataclass
class Candidate:
    paragraph: Paragraph
    first: int  # positions among the paragraph's lexemes, end exclusive
    last: int
    symbol: str
    piece: Piece
    holds_holiday: bool

    @property
    def lexemes(self) -> list[Lexeme]:
        return self.paragraph.lexemes[self.first : self.last]

    @property
    def span(self) -> Span:
        return Span(self.paragraph.lexemes[self.first].start, self.paragraph.lexemes[self.last - 1].end)

    @cached_property
    def wording(self) -> list[str]:
        return [lexeme.word for lexeme in self.lexemes]

    def before(self, distance: int = 1) -> Lexeme:
        return self.paragraph.lexemes[self.first - distance] if distance <= self.first else NOTHING

    def after(self, distance: int = 1) -> Lexeme:
        place = self.last + distance - 1
        return self.paragraph.lexemes[place] if place < len(self.paragraph.lexemes) else NOTHING

    @cached_property
    def nearby(self) -> set[str]:
        return {
            lexeme.word for lexeme in self.paragraph.lexemes[max(0, self.first - NEARBY) : self.last + NEARBY]
        }

    @cached_property
    def preposition(self) -> str:
        """The word that introduces the expression, past an article or a hedge."""
        if self.before().word == "least":
            return self.before(3).word
        return self.before(1 + (self.before().word in SKIPPED_BEFORE)).word

    @property
    def is_proposed(self) -> bool:
        return self.paragraph.source.proposes(self.span)

    @property
    def opens_sentence(self) -> bool:
        """Alone or after one word: "In March, ..."."""
        return any(self.before(back).word in ("", ".", "!", "?") for back in (1, 2))

    @property
    def is_quoted(self) -> bool:
        return self.paragraph.quoted[self.first]

    def is_capitalised(self, place: int) -> bool:
        """Whether a lexeme, counted from the expression's first, has a capital in mid-sentence."""
        lexeme, previous, second = (self._at(place - back) for back in range(3))
        opens = previous.word in OPENERS and not (previous.word == "." and is_abbreviation(second.word))
        glued = previous.word == "-" and previous.end == lexeme.start and second.end == previous.start
        return lexeme.text[:1].isupper() and (glued or not opens) and self.paragraph.has_case

    def _at(self, place: int) -> Lexeme:
        return self.after(place - (self.last - self.first) + 1) if place >= 0 else self.before(-place)

    def word(self, lexeme: Lexeme) -> Word | None:
        return next(iter(self.paragraph.source.words_at(lexeme.start, lexeme.end)), None)

    def tag(self, lexeme: Lexeme) -> str:
        word = self.word(lexeme)
        return word.xpos if word else ""

    @cached_property
    def head(self) -> Word | None:
        """The expression's highest word in the tree."""
        inside = self.paragraph.source.words_at(*self.span)
        return min(inside, key=lambda word: sum(1 for _ in word.ancestors()), default=None)

    @property
    def sentence(self) -> int:
        return self.head.sentence if self.head else 0

    @cached_property
    def clause(self) -> Clause:
        if self.head is None:
            return Clause()
        return clause_of(self.head, self.paragraph.source.sentences[self.sentence], self.preposition)
