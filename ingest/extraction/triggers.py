"""Which words report events."""

from collections.abc import Sequence

import numpy as np

from newsline.ingest.encoder.labels import WORD_HEADS
from newsline.ingest.encoder.reading import Reading
from newsline.timeline.spans import Span
from newsline.timeline.words import Word

THRESHOLD = 0.5
# TimeML passes over many nouns that a timeline needs ("the blaze", "a tornado"), which ECB+ marks.
NOUN_SHARE_OF_ACTION_HEAD = 0.4


def confidence(reading: Reading, word: Word) -> float:
    event = 1 - reading.share("event", word, "O")
    if word.upos != "NOUN":
        return event
    return event + NOUN_SHARE_OF_ACTION_HEAD * (1 - reading.share("action", word, "O") - event)


def find_triggers(reading: Reading, *, excluded: Sequence[Span]) -> list[tuple[Word, Span]]:
    blocked = {word for span in excluded for word in reading.words_in(span) if word.span.overlaps(span)}
    candidates = np.flatnonzero(
        np.minimum(reading.shares["event"][:, 0], reading.shares["action"][:, 0]) < 0.7
    )
    words = (reading.words[index] for index in candidates.tolist())
    return [
        (word, word.span)
        for word in words
        if word not in blocked and word.text[0].isalpha() and confidence(reading, word) >= THRESHOLD
    ]


def head_word(reading: Reading, span: Span) -> Word:
    """The word of a span that the others hang on."""
    words = reading.words_in(span)
    outermost = [word for word in words if word.head not in words]
    return max(
        outermost, key=lambda word: (word.upos not in ("PUNCT", "ADP", "DET"), len(word.children), word.index)
    )


def event_class(reading: Reading, word: Word) -> str:
    return WORD_HEADS["event"][1 + int(reading.shares["event"][word.index, 1:].argmax())]
