"""What the clause around an expression says of it: past or to come, on the story's line or an aside."""

from dataclasses import dataclass
from enum import IntEnum

from newsline.ingest.times.lexicon import words
from newsline.timeline.words import Word


class Lean(IntEnum):
    PAST = -2
    LIKELY_PAST = -1
    NONE = 0
    LIKELY_FUTURE = 1
    FUTURE = 2

    @property
    def weakened(self) -> "Lean":
        return Lean(max(-1, min(1, self)))


FUTURE_AUXILIARIES = words("will shall 'll ’ll wo")
MODALS = words("would 'd ’d may might could should must can ca")
PERFECT_AUXILIARIES = words("have has had having 've ’ve")
PAST_AUXILIARIES = words("was were did had")
PRESENT_AUXILIARIES = words("is are am 's 're 'm ’s ’re ’m do does")
SPEECH = words("say tell report announce add state confirm write note testify disclose acknowledge")
# What hangs on these is still to come, even where they are in the past: "was expected to", "set for".
EXPECTING = words(
    "expect schedule reschedule set slate plan due hope intend aim prepare poise likely forecast predict"
    " project anticipate await book tip ready brace gear"
)
PROMISING = words(
    "agree promise vow pledge threaten order ask urge call want seek invite summon propose offer need require"
)
DEFERRING = words(
    "adjourn postpone delay defer extend remand suspend push move put give continue bail recess"
)
# In the simple present these tell of a timetable: "the tolls take effect Friday".
TIMETABLED = words(
    "be begin start open reopen resume end expire close take go come run meet vote head return face kick air"
    " play host travel leave arrive hold continue get become convene debut launch visit retire last fall have"
)
STATIVE = words(
    "be have remain live stand exist own employ use know consider seem serve house account face make"
)
UNPLANNED = words(
    "attack shooting killing crash blast bombing explosion fire blaze earthquake quake accident incident death"
    " murder arrest raid riot massacre rampage collapse violence clash tragedy disaster assault victory defeat"
    " loss win statement remark comment letter interview filing coup flood stabbing collision outage"
)
TO_COME = words("upcoming forthcoming planned scheduled coming looming next expected")
SIDE_CLAUSES = ("acl", "appos")


@dataclass(frozen=True, slots=True)
class Clause:
    lean: Lean = Lean.NONE
    pluperfect: bool = False
    is_aside: bool = False  # a relative clause, or a noun that the expression merely describes
    is_speech: bool = False  # the expression dates the saying
    is_state: bool = False  # a state in the simple present


def clause_of(head: Word, preposition: str) -> Clause:
    """`head` is the highest word of the expression."""
    nouns: list[Word] = []
    predicate = head if head.dependent("cop") else None
    for word in () if predicate else head.ancestors():
        if _is_predicate(word):
            predicate = word
            break
        if word.upos in ("NOUN", "PROPN"):
            nouns.append(word)
    if head.deprel == "conj":  # "Monday and Tuesday"
        nouns = nouns[1:]
    lean = _predicate_lean(predicate) if predicate else Lean.NONE
    pluperfect = predicate is not None and "had" in _auxiliaries(predicate)
    if nouns:
        lean = _noun_lean(head, nouns[0], lean)
    governors = [*nouns[:1], *([predicate] if predicate else [])]
    return Clause(
        _preposition_lean(preposition, governors, lean, pluperfect),
        pluperfect,
        is_aside=(bool(nouns) and head.index < nouns[0].index)
        or any(word.deprel.startswith(SIDE_CLAUSES) for word in (head, *head.ancestors())),
        is_speech=predicate is not None and not nouns and predicate.lemma in SPEECH,
        is_state=predicate is not None and _is_present_state(predicate),
    )


def _is_predicate(word: Word) -> bool:
    return word.upos in ("VERB", "AUX") or word.lemma == "due" or word.dependent("cop") is not None


def _auxiliaries(predicate: Word) -> set[str]:
    return {word.text.lower() for word in predicate.dependents("aux", "cop")}


def _is_present_state(predicate: Word) -> bool:
    auxiliaries = _auxiliaries(predicate)
    if predicate.xpos in ("VBZ", "VBP"):
        return predicate.lemma in STATIVE or predicate.xpos == "VBP"
    stative = predicate.upos != "VERB" or predicate.lemma in STATIVE
    return (
        stative
        and predicate.lemma not in EXPECTING
        and bool(auxiliaries)
        and auxiliaries <= PRESENT_AUXILIARIES
    )


def _predicate_lean(predicate: Word) -> Lean:
    """The tense of the nearest verb that has one, going up the tree."""
    for word in (predicate, *predicate.ancestors()):
        if _is_predicate(word) and (lean := _own_lean(word)) is not None:
            return lean if word is predicate or predicate.xpos != "VB" else _infinitive_lean(word, lean)
        if word.deprel == "acl" and word.xpos == "VBG" and word.lemma not in TIMETABLED:
            return Lean.LIKELY_PAST
    return Lean.NONE


def _infinitive_lean(governor: Word, lean: Lean) -> Lean:
    """ "Voted to strike Monday" may date the vote or the strike; "is to strike Monday" is to come."""
    if lean < 0 and governor.lemma not in PROMISING:
        return lean if governor.xpos == "VBD" else lean.weakened
    return Lean.LIKELY_PAST if lean < 0 else max(lean, Lean.LIKELY_FUTURE)


def _own_lean(verb: Word) -> Lean | None:
    auxiliaries = _auxiliaries(verb)
    perfect = bool(auxiliaries & PERFECT_AUXILIARIES)
    if auxiliaries & FUTURE_AUXILIARIES:
        return Lean.FUTURE
    if auxiliaries & MODALS:
        unable = "could" in auxiliaries and any(child.lemma in ("not", "n't") for child in verb.children)
        return Lean.PAST if perfect or unable else Lean.FUTURE
    if verb.lemma in EXPECTING and verb.xpos != "VBD" and not (verb.lemma == "set" and _is_done(verb)):
        return Lean.NONE if "had" in auxiliaries else Lean.FUTURE
    if perfect or auxiliaries & PAST_AUXILIARIES or verb.xpos == "VBD":
        return Lean.PAST
    if verb.xpos == "VB" and not auxiliaries:
        return _expected_lean(verb)
    if verb.xpos == "VBN":
        return Lean.LIKELY_PAST if auxiliaries or verb.deprel != "conj" else None
    if verb.xpos in ("VBZ", "VBP") or auxiliaries:
        ahead = verb.lemma in TIMETABLED or verb.xpos == "VBG"
        if verb.lemma in TIMETABLED and verb.lemma not in STATIVE | {"come"}:
            return Lean.FUTURE
        return Lean.LIKELY_FUTURE if ahead else Lean.NONE
    return None


def _is_done(verb: Word) -> bool:
    """ "Was set on fire", "has set a record": not "is set to" or "was set for"."""
    cases = (case.lemma for child in verb.children for case in child.dependents("case"))
    return not verb.dependent("xcomp", "advcl") and "for" not in cases


def _expected_lean(infinitive: Word) -> Lean | None:
    governor = infinitive.head
    if governor is None:
        return (
            Lean.FUTURE if infinitive.dependent("mark") else Lean.NONE
        )  # a headline: "Council to vote Friday"
    if infinitive.deprel == "conj" or governor.lemma not in EXPECTING | {"go"}:
        return None
    if governor.xpos == "VBD":
        return Lean.NONE if governor.lemma != "go" else None
    return Lean.NONE if "had" in _auxiliaries(governor) else Lean.FUTURE


def _noun_lean(head: Word, noun: Word, lean: Lean) -> Lean:
    """In "Tuesday's vote is likely to be challenged", the clause's tense is not the vote's."""
    if noun.lemma == "deadline" or any(child.text.lower() in TO_COME for child in noun.children):
        return Lean.LIKELY_FUTURE if lean is Lean.PAST else Lean.FUTURE
    markers = {child.lemma for child in noun.dependents("case")}
    if "ahead" in markers or (noun.head is not None and noun.head.lemma == "ahead"):
        return Lean.LIKELY_FUTURE if lean < 0 else Lean.FUTURE
    if noun.lemma in UNPLANNED or "since" in markers:
        return Lean.PAST if lean < Lean.FUTURE or head.index < noun.index else lean
    if head.index > noun.index:  # "a vote on Friday" mostly shares the time of its clause
        return lean
    relative = noun.dependent("acl:relcl")
    if relative and (own := _own_lean(relative)):
        return own
    return Lean.LIKELY_PAST if markers & {"after", "follow", "from"} else lean.weakened


def _preposition_lean(preposition: str, governors: list[Word], lean: Lean, pluperfect: bool) -> Lean:
    lemmas = {word.lemma for word in governors}
    if preposition == "since":
        return Lean.PAST
    if preposition in ("until", "till", "through", "to", "for") and not pluperfect:
        if (
            lemmas & (DEFERRING - {"continue"} if preposition != "until" else DEFERRING)
            and preposition != "for"
        ):
            return Lean.LIKELY_FUTURE if "continue" in lemmas and lean < 0 else Lean.FUTURE
        if preposition == "for" and lemmas & (EXPECTING | {"call", "order", "fix"}):
            return Lean.FUTURE
        if preposition in ("until", "till") and lean is not Lean.PAST:
            return Lean.FUTURE
    if preposition in ("by", "starting", "beginning", "effective") and lean is not Lean.PAST:
        return max(lean, Lean.LIKELY_FUTURE)
    return lean
