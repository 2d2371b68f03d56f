"""Links to other stories that a site splices into a sentence, which reads on without them."""

import re
from collections.abc import Iterable, Iterator

from newsline.timeline.spans import Span

OMISSION = " […]"  # stands for one in a quotation
_BRACKETED = re.compile(
    r"[(\[] ?(?:RELATED|READ MORE|READ ALSO|SEE ALSO|WATCH|PHOTOS|VIDEO|Related|Read more|Also on \w+):"
    r"[^()\[\]\n]{1,250}[)\]]"
)
_LAST_LINK = re.compile(r" MORE\b(?! (?!II)[A-Z]{2})")
_LONGEST_POP_UP = 900
_SHORTEST_HEADLINE = 10
_WORD = r"(?:[A-Z(\"“][\w.()\"“”'’-]{0,25}|de|del|la|van|von|bin|al)"
_NAME = r"\b([A-Z][\w'’.-]{1,25})"
# A name and then its long form, which repeats the surname or the first name. The surest comes first.
_NAMED_TWICE = (
    re.compile(rf"{_NAME}( ?(?:{_WORD} ){{1,5}}\1)[A-Z\d'‘\"“$#]"),
    re.compile(rf"{_NAME}(?: [a-z]{{2,3}})? {_WORD}( \1) {_WORD}"),
    re.compile(rf"{_NAME}( (?:{_WORD} ){{1,5}}\1) [A-Z\d'‘\"“]"),
)


def inserts(text: str) -> list[Span]:
    """In order, and not overlapping."""
    return united([*(Span(*found.span()) for found in _BRACKETED.finditer(text)), *_pop_ups(text)])


def without_inserts(text: str, mark: str | None = None) -> str:
    """The mark takes the place of each; or else spaces do, so that every offset still holds."""
    pieces, done = [], 0
    for start, end in inserts(text):
        pieces += [text[done:start], mark or " " * (end - start)]
        done = end
    return "".join([*pieces, text[done:]])


def united(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.start <= merged[-1].end:
            span = Span(merged[-1].start, max(span.end, merged.pop().end))
        merged.append(span)
    return merged


def _pop_ups(text: str) -> Iterator[Span]:
    """The card behind a name, flattened: "Ann Lee Ann Marie LeeMayor quits Council meets MORE"."""
    done = 0
    for link in _LAST_LINK.finditer(text):
        reach = max(done, link.start() - _LONGEST_POP_UP)
        reach = max(reach, text.rfind("\n", reach, link.start()))
        names = (pattern.search(text, reach, link.start() - _SHORTEST_HEADLINE) for pattern in _NAMED_TWICE)
        if name := next(filter(None, names), None):
            yield Span(name.start(2), link.end())
        done = link.end()
