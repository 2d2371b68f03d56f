"""A predicate with its auxiliaries. Word order is trusted before the tree, which errs more often."""

from collections.abc import Sequence
from functools import cached_property

from newsline.timeline.names import word_set
from newsline.timeline.words import Word

FUTURE_AUXILIARIES = word_set("will shall 'll wo")
MODALS = word_set("would 'd may might could should must can ca")
PERFECT_AUXILIARIES = word_set("have has had having 've")
PAST_AUXILIARIES = word_set("was were did had")
PRESENT_AUXILIARIES = word_set("is are am 's 're 'm do does")
AUXILIARIES = word_set("be been being").union(
    FUTURE_AUXILIARIES, MODALS, PERFECT_AUXILIARIES, PAST_AUXILIARIES, PRESENT_AUXILIARIES
)
CLAUSE_BREAKS = word_set(', ; : - -- — that and but “ ” " (')


def is_predicate(word: Word) -> bool:
    return word.upos in ("VERB", "AUX") or word.lemma == "due" or bool(word.dependent("cop", "aux:pass"))


def _spelling(word: Word) -> str:
    return word.text.lower().replace("’", "'")


class Predicate:
    def __init__(self, word: Word, sentence: Sequence[Word]) -> None:
        self.word, self.lemma, self.tag = word, word.lemma, word.xpos
        self._sentence = sentence

    @cached_property
    def _group(self) -> list[Word]:
        """The auxiliaries, adverbs and "to" that stand right before it, the nearest first."""
        group = []
        for word in reversed(words_before(self.word, self._sentence)):
            is_auxiliary = _spelling(word) in AUXILIARIES and word.upos in ("AUX", "VERB")
            if not (is_auxiliary or word.xpos in ("RB", "TO")):
                break
            group.append(word)
            if word.xpos == "TO":
                break
        return group

    @cached_property
    def is_infinitive(self) -> bool:
        return bool(self._group) and self._group[-1].xpos == "TO"

    @cached_property
    def auxiliaries(self) -> frozenset[str]:
        adjacent = AUXILIARIES.intersection(map(_spelling, self._group))
        if adjacent or self.is_infinitive:
            return adjacent
        return frozenset(map(_spelling, self.word.dependents("aux", "cop")))

    @property
    def adverbs(self) -> set[str]:
        return {_spelling(word) for word in self._group if word.xpos == "RB"}

    @cached_property
    def governor(self) -> "Predicate | None":
        """The predicate from which it takes its tense, if it has none of its own."""
        lead_in = words_before(self._group[-1], self._sentence)[-1:] if self.is_infinitive else []
        candidates = (*lead_in, *self.word.ancestors())
        word = next((word for word in candidates if is_predicate(word) or word.xpos == "JJ"), None)
        return Predicate(word, self._sentence) if word else None


def words_before(word: Word, sentence: Sequence[Word]) -> Sequence[Word]:
    return sentence[: word.index - sentence[0].index]


def governors(head: Word, sentence: Sequence[Word]) -> tuple[list[Word], Predicate | None]:
    """The nouns between a phrase and its predicate, the nearest first, and that predicate."""
    if head.dependent("cop"):
        return [], Predicate(head, sentence)
    nouns: list[Word] = []
    found = None
    for word in head.ancestors():
        if is_predicate(word):
            found = word
            break
        if word.upos in ("NOUN", "PROPN") and head.deprel != "conj":
            nouns.append(word)
    if not nouns and (found is None or found.index > head.index):
        found = _verb_before(head, sentence) or found
    return nouns, Predicate(found, sentence) if found else None


def _verb_before(head: Word, sentence: Sequence[Word]) -> Word | None:
    """The last verb with nothing after it that could open another clause."""
    for word in reversed(words_before(head, sentence)):
        if word.upos == "VERB":
            return word
        opens_clause = word.upos in ("SCONJ", "AUX") and word.index < head.index - 1
        if opens_clause or word.text.lower() in CLAUSE_BREAKS or word.xpos.startswith("W"):
            break
    return None
