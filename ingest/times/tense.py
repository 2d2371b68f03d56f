"""What the clause around an expression says of it: past or to come, on the story's line or an aside."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from newsline.ingest.times import verbs
from newsline.ingest.times.verbs import Predicate
from newsline.timeline.names import word_set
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


SPEECH = word_set("say tell report announce add state confirm write note testify disclose acknowledge")
# What hangs on these is still to come, even where they are in the past: "was expected to", "set for".
EXPECTING = word_set(
    "expect schedule reschedule set slate plan due hope intend aim prepare poise likely forecast predict"
    " project anticipate await book ready brace gear expected scheduled"
)
COMMITTING = word_set(
    "agree promise vow pledge threaten order ask urge invite summon subpoena remand bail decide"
)
DEFERRING = word_set("adjourn postpone delay defer extend remand suspend push move put give bail recess")
# In the simple present these tell of a timetable: "the tolls take effect Friday".
TIMETABLED = word_set(
    "begin start open reopen resume end expire close take go run meet vote head return face kick air play"
    " host travel leave arrive hold continue become convene reconvene debut launch visit retire appear"
    " testify strike"
)
STATIVE = word_set("be have remain live stand exist own employ use know consider seem serve house account")
UNPLANNED = word_set(
    "attack shooting killing crash blast bombing explosion fire blaze earthquake quake accident incident"
    " death murder arrest raid riot massacre rampage collapse violence clash tragedy disaster assault"
    " victory defeat loss win statement remark comment letter interview filing coup flood stabbing"
    " collision outage landslide mudslide avalanche derailment spill robbery theft"
)
SCHEDULED = word_set(
    "election vote primary caucus midterm referendum runoff ballot deadline hearing trial sentencing"
    " summit meeting conference convention debate ceremony inauguration launch release game match race"
    " visit trip date record speech address rally funeral talk strike protest session opening final"
    " concert event festival start"
)
CALLING_OFF = word_set("cancel postpone scrap")
AFTER = word_set("after following")
TO_COME = word_set("upcoming forthcoming planned scheduled coming looming expected")
PROSPECTS = word_set("chance chances odds prospect prospects hope hopes nomination race")
ONCE = word_set("originally initially previously")
DEEPEST_CHAIN = 6  # of verbs without a tense


@dataclass(frozen=True, slots=True)
class Clause:
    lean: Lean = Lean.NONE
    pluperfect: bool = False
    is_aside: bool = False  # a relative clause, or a noun that the expression merely describes
    is_direct: bool = False  # the lean is not borrowed from a clause that may be about another time
    is_speech: bool = False  # the expression dates the saying
    is_present: bool = False  # the simple present
    is_state: bool = False  # a state or a habit in the simple present
    is_two_sided: bool = False  # the wording fits the last such day and the next one alike


def clause_of(head: Word, sentence: Sequence[Word], preposition: str) -> Clause:
    """`head` is the highest word of the expression."""
    nouns, predicate = verbs.governors(head, sentence)
    describes_noun = bool(nouns) and head.index < nouns[0].index
    is_aside = describes_noun or any(
        word.deprel.startswith(("acl", "appos")) for word in (head, *head.ancestors())
    )
    lean = _lean(predicate) if predicate else Lean.NONE
    if predicate and predicate.word is head and predicate.auxiliaries & verbs.PRESENT_AUXILIARIES:
        lean = Lean.FUTURE  # "the funeral is Saturday"
    if predicate and predicate.lemma == "set" and head.deprel == "obj":
        lean = Lean.FUTURE  # "has set Nov. 10 as the deadline"
    if nouns:
        lean = _noun_lean(nouns[0], sentence, lean, is_described=describes_noun)
    if predicate and lean >= 0 and _follows_a_mishap(head, predicate, sentence):
        lean = Lean.PAST
    is_two_sided = predicate is not None and _is_two_sided(predicate, nouns if describes_noun else [], lean)
    if is_two_sided:
        lean = Lean.LIKELY_FUTURE if lean < 0 else Lean.NONE
    pluperfect = predicate is not None and "had" in predicate.auxiliaries
    above = predicate.governor if predicate and _own_lean(predicate) is None else None
    lemmas = {each.lemma for each in (*nouns[:1], predicate, above) if each}
    is_old_plan = pluperfect or (predicate and predicate.adverbs & ONCE)
    stated = _preposition_lean(preposition, set() if is_old_plan else lemmas, lean)
    if predicate is None:
        return Clause(stated, is_aside=is_aside, is_direct=stated != lean)

    is_present = _is_present(predicate)
    return Clause(
        stated,
        pluperfect,
        is_aside,
        is_direct=stated != lean or (not is_two_sided and _is_direct(predicate, nouns, lean)),
        is_two_sided=is_two_sided and stated == lean,
        is_speech=not nouns and predicate.lemma in SPEECH,
        is_present=is_present,
        is_state=is_present
        and (predicate.tag == "VBP" or predicate.word.upos != "VERB" or predicate.lemma in STATIVE),
    )


def _follows_a_mishap(head: Word, predicate: Predicate, sentence: Sequence[Word]) -> bool:
    """ "Work continues after the explosion on the rig April 20", wherever the tree hangs the date."""
    between = [word for word in verbs.words_before(head, sentence) if word.index > predicate.word.index]
    start = next((place for place, word in enumerate(between) if word.text.lower() in AFTER), len(between))
    has_auxiliary = predicate.auxiliaries & verbs.FUTURE_AUXILIARIES  # "will reopen after the fire on Monday"
    return not has_auxiliary and any(word.lemma in UNPLANNED for word in between[start:])


def _is_two_sided(predicate: Predicate, described: list[Word], lean: Lean) -> bool:
    """ "Cancelled Friday's parade", "will rest after playing on Sunday", "could see the fire on Sunday"."""
    if described:
        is_off = any(particle.lemma == "off" for particle in predicate.word.dependents("compound:prt"))
        cancels = predicate.lemma in CALLING_OFF or (predicate.lemma == "call" and is_off)
        is_put_off = cancels and described[0].deprel in ("obj", "nsubj:pass")
        return is_put_off and lean < 0 and described[0].lemma not in UNPLANNED
    if lean <= 0:
        return False
    if predicate.tag == "VBG" and not predicate.auxiliaries:
        return any(mark.lemma == "after" for mark in predicate.word.dependents("mark"))
    return "could" in predicate.auxiliaries and predicate.lemma in ("see", "hear", "smell", "feel")


def _is_direct(predicate: Predicate, nouns: list[Word], lean: Lean) -> bool:
    if lean is Lean.FUTURE:  # "said it would open on May 1" may be long past
        return "would" not in predicate.auxiliaries and (not nouns or nouns[0].lemma in SCHEDULED)
    has_tense = not predicate.is_infinitive and _own_lean(predicate) is not None
    return has_tense and not (nouns and nouns[0].lemma in SCHEDULED)


def _is_present(predicate: Predicate) -> bool:
    if predicate.tag == "VBG" or predicate.lemma in EXPECTING:
        return False
    if predicate.auxiliaries:
        return predicate.auxiliaries <= verbs.PRESENT_AUXILIARIES
    return predicate.tag in ("VBZ", "VBP")


def _lean(predicate: Predicate, depth: int = 0) -> Lean:
    if (own := _own_lean(predicate)) is not None:
        return own
    head = predicate.word.head
    if head and head.text.lower() in PROSPECTS:  # "her chances of winning in November"
        return Lean.FUTURE
    governor = predicate.governor
    if governor is None or depth > DEEPEST_CHAIN:
        return Lean.FUTURE if predicate.is_infinitive else Lean.NONE  # a headline: "Council to vote Friday"
    inherited = _lean(governor, depth + 1)
    if predicate.is_infinitive:
        return _infinitive_lean(predicate, governor, inherited)
    if predicate.tag == "VBG" and predicate.word.deprel == "acl" and predicate.lemma not in TIMETABLED:
        return Lean.LIKELY_PAST
    return inherited


def _own_lean(verb: Predicate) -> Lean | None:
    auxiliaries = verb.auxiliaries
    perfect = bool(auxiliaries & verbs.PERFECT_AUXILIARIES)
    if auxiliaries & verbs.FUTURE_AUXILIARIES:
        return Lean.FUTURE
    if auxiliaries & verbs.MODALS:  # "could not be reached Monday"
        return (
            Lean.PAST
            if perfect or ("could" in auxiliaries and verb.adverbs & {"not", "n't"})
            else Lean.FUTURE
        )
    if verb.is_infinitive:
        return Lean.PAST if perfect else None
    if verb.adverbs & ONCE and verb.lemma in EXPECTING:
        return Lean.NONE
    if verb.lemma in EXPECTING and verb.tag != "VBD" and not _is_set_and_done(verb.word):
        return Lean.NONE if "had" in auxiliaries else Lean.FUTURE
    if perfect or auxiliaries & verbs.PAST_AUXILIARIES or verb.tag == "VBD":
        return Lean.PAST
    if verb.tag == "VBN":
        shares_auxiliary = verb.word.deprel == "conj" and not verb.word.dependent("nsubj")
        return Lean.LIKELY_PAST if auxiliaries else None if shares_auxiliary else Lean.PAST
    if verb.tag not in ("VBZ", "VBP") and not auxiliaries:
        return None
    if verb.lemma in TIMETABLED:
        return Lean.FUTURE
    return Lean.LIKELY_FUTURE if verb.tag == "VBG" else Lean.NONE


def _is_set_and_done(verb: Word) -> bool:
    """ "Was set on fire", "has set a record": not "is set to" or "was set for"."""
    cases = {case.lemma for child in verb.children for case in child.dependents("case")}
    return verb.lemma == "set" and not verb.dependent("xcomp", "advcl") and "for" not in cases


def _infinitive_lean(infinitive: Predicate, governor: Predicate, inherited: Lean) -> Lean:
    if governor.lemma in EXPECTING:  # "planned to leave Monday" may be a plan that fell through
        is_reported = governor.governor is not None and governor.governor.lemma in SPEECH
        is_old_plan = "had" in governor.auxiliaries or (governor.tag == "VBD" and not is_reported)
        was = governor.tag == "VBD" or governor.auxiliaries & verbs.PAST_AUXILIARIES
        if was and not is_reported and _fell_through(governor.word):
            return Lean.LIKELY_PAST
        return Lean.LIKELY_FUTURE if is_old_plan else Lean.FUTURE
    if governor.lemma == "be" or (governor.lemma in COMMITTING and infinitive.lemma in TIMETABLED):
        return Lean.FUTURE
    # "Agreed to buy it on Monday" dates the agreeing, and "tried to flee on Monday" both.
    return inherited if inherited < 0 else max(inherited, Lean.LIKELY_FUTURE)


def _fell_through(plan: Word) -> bool:
    """ "Was due to appear on Monday but never came"."""
    outcomes = (verb for verb in plan.dependents("conj") if verb.xpos in ("VBD", "VB"))
    return any(
        joint.lemma == "but" and not any(aux.xpos == "MD" for aux in verb.children)
        for verb in outcomes
        for joint in verb.dependents("cc")
    )


def _noun_lean(noun: Word, sentence: Sequence[Word], lean: Lean, *, is_described: bool) -> Lean:
    """In "Tuesday's vote is likely to be challenged", the clause's tense is not the vote's."""
    lead_in = {word.text.lower() for word in verbs.words_before(noun, sentence)[-5:]}
    if (noun.lemma in SCHEDULED or noun.text in SCHEDULED) and lead_in & {
        "pending",
        "awaiting",
        "set",
        "sets",
        "scheduled",
    }:
        return Lean.FUTURE
    if (
        noun.lemma == "deadline"
        or "ahead" in lead_in
        or any(child.text.lower() in TO_COME for child in noun.children)
    ):
        return Lean.LIKELY_FUTURE if lean is Lean.PAST else Lean.FUTURE
    if not is_described:  # "a vote on Friday" mostly shares the time of its clause
        if noun.lemma.removeprefix("re-") in SCHEDULED and lean is Lean.NONE:  # "seeks re-election on Nov. 3"
            return Lean.FUTURE
        return Lean.PAST if noun.lemma in UNPLANNED and lean < Lean.FUTURE else lean
    if noun.lemma in UNPLANNED or "since" in lead_in:
        return Lean.PAST
    relative = noun.dependent("acl:relcl")
    if relative and (own := _own_lean(Predicate(relative, sentence))):
        return own
    if lean is Lean.FUTURE and noun.deprel == "nsubj":  # "Sunday's election will decide"
        return lean
    if noun.lemma not in SCHEDULED:  # "he wrote in a March memo", "they will appeal Monday's ruling"
        return min(lean, Lean.LIKELY_PAST)
    if lean is Lean.PAST and any(case.lemma == "for" for case in noun.dependents("case")):
        return Lean.NONE  # "sold tickets for the June 5 concert"
    return Lean.LIKELY_PAST if lead_in & {"after", "following", "from"} else lean.weakened


def _preposition_lean(preposition: str, governing: set[str], lean: Lean) -> Lean:
    """`governing` holds the lemmas of the noun and the predicate that the expression hangs on."""
    match preposition:
        case "since":
            return Lean.PAST
        case "until" | "till" if lean is not Lean.PAST:
            return Lean.FUTURE
        case "until" | "till" | "through" | "to" if governing & DEFERRING:
            return Lean.FUTURE
        case "for" if governing & (EXPECTING | {"call", "order", "fix"}):
            return Lean.FUTURE
        case "payable" | "due":
            return max(lean, Lean.LIKELY_FUTURE)
        case "by" | "starting" | "beginning" | "effective" if lean is not Lean.PAST:
            return max(lean, Lean.LIKELY_FUTURE)
        case "effective":
            return Lean.NONE
    return lean
