"""Sentences and words, from Stanza's tokenizer."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from newsline.timeline.spans import Span

TOKENIZER_FILE = Path(__file__).parent / "models" / "tokenizer" / "tokenizer.pt"
MAX_SENTENCE_WORDS = 100  # so that any sentence fits the encoder's positions
MAX_WORD_CHARACTERS = 200
WRAPPED_LINE_LENGTHS = range(45, 121)
LINE = re.compile(r"\S[^\n\r\u2028\u2029\x85\f]*")
OVERLONG_WORD = re.compile(rf"(?<!\S)\S{{{MAX_WORD_CHARACTERS},}}")
INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ufeff]")
# "PORT ALDEN, Maine (AP) — " or "London (CNN) ": no part of the sentence that follows.
DATELINE = re.compile(
    r"(?:[A-Z][A-Z.'’ -]{2,30}(?:, [A-Z][\w. ]{1,20}){0,2} ?(?:\([\w. /-]{2,30}\) ?)?(?:[—–_]|--?(?= ))-?"
    r"|(?:[A-Z][\w.,]{1,15} ){0,4}\([A-Z][\w ]{1,20}\) ?(?:[—–_]|--?)|(?:[A-Z][\w.,]{1,15} ){0,3}\(CNN\w{0,9}\))"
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


@cache
def _pipeline() -> Any:
    import stanza

    return stanza.Pipeline(
        "en",
        dir=str(TOKENIZER_FILE.parent),
        processors="tokenize",
        tokenize_model_path=str(TOKENIZER_FILE),
        download_method=None,
        use_gpu=False,
        logging_level="ERROR",
    )


def tokenize(text: str) -> list[list[Span]]:
    """The words of each sentence, as offsets into `text`."""
    readable = OVERLONG_WORD.sub(lambda match: " " * len(match.group()), INVISIBLE.sub(" ", text))
    blocks = paragraphs(readable)
    if not blocks:
        return []
    starts = [0, *accumulate(block.end - block.start + 2 for block in blocks)]
    document = _pipeline()("\n\n".join(block.of(readable) for block in blocks))
    sentences: list[list[Span]] = []
    for sentence in document.sentences:
        index = bisect_right(starts, sentence.tokens[0].start_char) - 1
        shift = blocks[index].start - starts[index]
        words = [Span(token.start_char + shift, token.end_char + shift) for token in sentence.tokens]
        sentences.extend(cut_to_length(words))
    return sentences


def cut_to_length(words: list[Span]) -> Iterator[list[Span]]:
    parts = -(-len(words) // MAX_SENTENCE_WORDS)
    size = -(-len(words) // parts)
    for first in range(0, len(words), size):
        yield words[first : first + size]
