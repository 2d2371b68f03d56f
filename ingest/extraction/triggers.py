"""Which words report events."""

from collections.abc import Sequence

from newsline.ingest.encoder.labels import WORD_HEADS
from newsline.ingest.encoder.reading import Reading
from newsline.ingest.extraction.clauses import lexicon
from newsline.timeline.spans import Span
from newsline.timeline.words import Word

THRESHOLD = 0.5
# TimeML passes over many nouns that a timeline needs ("the blaze", "a tornado"), which ECB+ marks.
NOUN_SHARE_OF_ACTION_HEAD = 0.4
CALAMITIES = lexicon(
    "tornado hurricane typhoon cyclone storm blizzard earthquake quake tsunami eruption avalanche landslide"
    " mudslide flood drought wildfire fire blaze blast explosion crash derailment outbreak spill"
)
CALAMITY_CONFIDENCE = 0.6


def confidence(reading: Reading, word: Word) -> float:
    event = 1 - reading.share("event", word, "O")
    if word.upos != "NOUN":
        return event
    action = 1 - reading.share("action", word, "O")
    blend = event + NOUN_SHARE_OF_ACTION_HEAD * (action - event)
    # "a tornado", but not "the tornado warning" or "tornadoes are rare"
    one_calamity = word.lemma in CALAMITIES and word.xpos == "NN" and word.deprel != "compound"
    return max(blend, CALAMITY_CONFIDENCE) if one_calamity and word.dependent("det", "nmod:poss") else blend


def find_triggers(reading: Reading, *, excluded: Sequence[Span]) -> list[tuple[Word, Span]]:
    blocked = {word for span in excluded for word in reading.words_in(span) if word.span.overlaps(span)}
    return [
        (word, word.span)
        for word in reading.words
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
