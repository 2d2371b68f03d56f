"""A text's paragraphs, sentences and words."""

import re
from collections.abc import Iterator
from itertools import accumulate, chain

from newsline.ingest.boundaries import INSIDE, SENTENCE_END, boundaries
from newsline.ingest.inserts import without_inserts
from newsline.timeline.spans import Span

MAX_SENTENCE_WORDS = 100  # so that any sentence fits the encoder's positions
MAX_WORD_CHARACTERS = 200
WRAPPED_LINE_LENGTHS = range(45, 121)
LINE = re.compile(r"\S[^\n\r\u2028\u2029\x85\f]*")
CHUNK = re.compile(r"\S+")
ADDRESS = re.compile(r"(?:https?://|www\.)\S*[\w/]$")
OVERLONG_WORD = re.compile(rf"(?<!\S)\S{{{MAX_WORD_CHARACTERS},}}")
INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ufeff]")
# "PORT ALDEN, Maine (AP) — " or "London (CNN) ": no part of the sentence that follows.
DATELINE = re.compile(
    r"(?:[A-Z][A-Z.'’ -]{2,30}(?:, [A-Z][\w. ]{1,20}){0,2} ?(?:\([\w. /-]{2,30}\) ?)?(?:[—–_]|--?(?= ))-?"
    r"|(?:[A-Z][\w.,]{1,15} ){0,4}\([A-Z][\w ]{1,20}\) ?(?:[—–_]|--?)"
    r"|(?:[A-Z][\w.,]{1,15} ){0,3}\(CNN\w{0,9}\))"
    r" ?(?=[\"“A-Z0-9])"
)
FINAL_STOP = re.compile(r"""[.!?][”’"')]{0,3}$""")


def paragraphs(text: str) -> list[Span]:
    """Each line is a paragraph, unless it looks wrapped in the middle of a sentence. So is a dateline."""
    found: list[Span] = []
    previous = ""
    for match in LINE.finditer(text):
        line = match.group().rstrip()
        span = Span(match.start(), match.start() + len(line))
        gap = text[found[-1].end : span.start] if found else ""
        adjacent = gap.count("\n") == 1
        unfinished = len(previous) in WRAPPED_LINE_LENGTHS and not FINAL_STOP.search(previous)
        if adjacent and (unfinished or line[0].islower()):
            span = Span(found.pop().start, span.end)
        elif dateline := DATELINE.match(line):
            found.append(Span(span.start, span.start + len(dateline.group().rstrip())))
            span = Span(span.start + dateline.end(), span.end)
        found.append(span)
        previous = line
    return found


def tokenize(text: str) -> list[list[Span]]:
    """The words of each sentence, as offsets into `text`."""
    visible = INVISIBLE.sub(" ", without_inserts(text))
    readable = OVERLONG_WORD.sub(lambda match: " " * len(match.group()), visible)
    blocks = [list(CHUNK.finditer(readable, *block)) for block in paragraphs(readable)]
    if not blocks:
        return []
    joined = [" ".join(chunk.group() for chunk in block) for block in blocks]
    ends = [end - 1 for end in accumulate(len(paragraph) + 1 for paragraph in joined)]
    labels = boundaries(" ".join(joined), ends).tolist()
    sentences: list[list[Span]] = []
    words: list[Span] = []
    position = 0
    for chunk in chain.from_iterable(blocks):
        start, end = chunk.span()
        own = labels[position : position + end - start]
        position += len(own) + 1
        if any(own[:-1]) and not ADDRESS.match(chunk.group()):
            for cut in (offset for offset, label in enumerate(own[:-1], start + 1) if label != INSIDE):
                words.append(Span(start, cut))
                start = cut
        words.append(Span(start, end))
        if own[-1] == SENTENCE_END:
            sentences.extend(cut_to_length(words))
            words = []
    return sentences


def cut_to_length(words: list[Span]) -> Iterator[list[Span]]:
    parts = -(-len(words) // MAX_SENTENCE_WORDS)
    size = -(-len(words) // parts)
    for first in range(0, len(words), size):
        yield words[first : first + size]
