"""Order that the wording states: a conjunction, an adverb such as "later", or the past perfect."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.negation import is_only_delayed
from newsline.timeline.analysis import EventMention, Status
from newsline.timeline.words import Word

# Whether what the word introduces, or points back to, comes first.
CONJUNCTIONS = dict.fromkeys(("after", "following", "follow", "since", "once"), True) | {"before": False}
ADVERBS = dict.fromkeys(("later", "then", "subsequently", "afterward", "afterwards", "thereafter"), True)
ADVERBS |= dict.fromkeys(("earlier", "previously", "beforehand"), False)
FLASHBACK_REACH = 3  # sentences


class Signal(NamedTuple):
    word: Word
    left_first: bool


def stated_orders(
    triggers: Sequence[Word], mentions: Sequence[EventMention]
) -> dict[tuple[int, int], Signal]:
    """By the positions of the two mentions, in text order."""
    position = {word: number for number, word in enumerate(triggers)}
    found = {}
    for number, word in enumerate(triggers):
        stated = [*_by_conjunction(word, position), *_by_narration(number, triggers, mentions)]
        for other, marker, other_first in stated[:1]:
            found[min(number, other), max(number, other)] = Signal(marker, other_first == (other < number))
    return found


def _by_conjunction(word: Word, position: dict[Word, int]) -> Iterator[tuple[int, Word, bool]]:
    """As in "He resigned after auditors found the fraud"."""
    phrase = clauses.first_conjunct(word) if clauses.shares_subject(word) else word
    outer = phrase.head
    if outer and outer in position and phrase.relation in ("advcl", "obl", "nmod"):
        for marker in phrase.dependents("mark", "case"):
            own_first = is_only_delayed(outer) if marker.lemma == "until" else CONJUNCTIONS.get(marker.lemma)
            if own_first is not None:
                yield position[outer], marker, not own_first


def _by_narration(
    number: int, triggers: Sequence[Word], mentions: Sequence[EventMention]
) -> Iterator[tuple[int, Word, bool]]:
    """As in "The airline failed. A trustee later sold its slots. Pilots had warned of the risk." """
    word, own = triggers[number], mentions[number]
    if own.status is not Status.HAPPENED or not own.is_verb:
        return
    # The last step of the story so far: a main clause, or the conjunct that this verb continues.
    steps = (
        earlier
        for earlier in range(number - 1, max(-1, number - 30), -1)
        if mentions[earlier].status is Status.HAPPENED
        and (
            (word.deprel == "conj" and triggers[earlier] is word.head)
            or (
                own.depth == 0
                and _is_step(triggers[earlier], mentions[earlier], flashback=clauses.is_past_perfect(word))
            )
        )
    )
    previous = next(steps, None)
    if previous is None:
        return
    gap = own.sentence - mentions[previous].sentence
    if gap <= 1:
        yield from ((previous, marker, first) for marker, first in _pointers(word))
    if (
        gap <= FLASHBACK_REACH
        and clauses.is_past_perfect(word)
        and not clauses.is_past_perfect(triggers[previous])
    ):
        yield previous, clauses.auxiliaries(word)[0], False


def _is_step(word: Word, mention: EventMention, *, flashback: bool) -> bool:
    told = mention.depth == 0 and clauses.is_past(word) and not clauses.is_saying(word)
    return told and not (flashback and clauses.is_past_perfect(word))


def _pointers(word: Word) -> Iterator[tuple[Word, bool]]:
    """As in "later", but not "later this month", and in "after that"."""
    for adverb in word.dependents("advmod"):
        if adverb.lemma in ADVERBS and not any(
            child.index > adverb.index for child in adverb.dependents("obl")
        ):
            yield adverb, ADVERBS[adverb.lemma]
    for phrase in word.dependents("obl"):
        if phrase.lemma in ("that", "this", "then"):
            yield from (
                (m, CONJUNCTIONS[m.lemma]) for m in phrase.dependents("case") if m.lemma in CONJUNCTIONS
            )
