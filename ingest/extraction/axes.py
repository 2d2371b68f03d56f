"""The axis of each event, and from it the status: did it happen?

Each rule knows one construction and says nothing of the rest. Where none applies, the encoder's head decides.
"""

from collections.abc import Callable
from typing import NamedTuple

from newsline.ingest.encoder.labels import WORD_HEADS
from newsline.ingest.encoder.reading import Reading
from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.clauses import full_lemma, is_verb, lexicon, markers
from newsline.timeline.analysis import Axis, Status
from newsline.timeline.words import Word


class Standing(NamedTuple):
    axis: Axis
    status: Status


HAPPENED = Standing(Axis.MAIN, Status.HAPPENED)
COMING = Standing(Axis.MAIN, Status.PLANNED)
PLANNED = Standing(Axis.INTENTION, Status.PLANNED)
WISHED = Standing(Axis.INTENTION, Status.POSSIBLE)
SUPPOSED = Standing(Axis.OPINION, Status.POSSIBLE)
HYPOTHETICAL = Standing(Axis.HYPOTHESIS, Status.POSSIBLE)
NEGATED = Standing(Axis.NEGATION, Status.NEGATED)
STATIC = Standing(Axis.STATIC, Status.BACKGROUND)
GENERIC = Standing(Axis.GENERIC, Status.BACKGROUND)
RECURRENT = Standing(Axis.RECURRENT, Status.BACKGROUND)
BY_HEAD = {
    "main": HAPPENED,
    "intention": WISHED,
    "negation": NEGATED,
    "hypothesis": HYPOTHETICAL,
    "static": STATIC,
    "generic": GENERIC,
    "recurrent": RECURRENT,
}

CALLING_OFF = lexicon(
    "cancel call_off scrap abandon avert foil thwart shelve rule_out axe ax scuttle prevent avoid"
)
PUTTING_OFF = lexicon("postpone delay reschedule put_off schedule plan slate await")
NOT_DOING = lexicon("fail refuse decline neglect unable deny forget yet")
STOPPING = lexicon("prevent stop keep bar ban block prohibit")
PLANNING = lexicon(
    "plan schedule due set slate expect intend agree promise pledge vow prepare poise go decide about be"
)
ACHIEVING = lexicon(
    "manage begin start continue force go_on proceed come get help resume keep happen see end_up"
)
WANTING = lexicon("call_for demand urge seek propose threaten consider request fear risk recommend")
SUPPOSING = lexicon(
    "think believe suspect fear hope predict forecast expect doubt speculate assume imagine worry"
)
STATIVE = lexicon(
    "own employ contain belong consist include live hold mean depend account serve represent weigh carry lie"
    " comprise measure range border house total cost need know have"
)
HABITUAL = lexicon(
    "often usually regularly routinely frequently typically sometimes always annually daily weekly"
)
NOBODY = lexicon("nobody none nothing neither")
NEGATIVE = (
    lexicon("not never no nor without hardly instead rather") | NOBODY | NOT_DOING | STOPPING | CALLING_OFF
)
OBJECTS = ("obj", "nsubj:pass")


def _governor(word: Word, *deprels: str) -> Word | None:
    """The word that this one, or the list it is in, hangs on by one of the relations."""
    member = word if word.dependent("nsubj") else clauses.first_conjunct(word)
    if member.deprel in deprels:
        return member.head
    # "the strike, which was cancelled"
    passive = (clause for clause in word.dependents("acl") if clauses.is_passive(clause))
    return next(passive, None) if "nsubj:pass" in deprels else None


def _has_not(word: Word) -> bool:
    for adverb in word.dependents("advmod"):
        if adverb.lemma in ("not", "never") and "only" not in clauses.adverbs(word) | clauses.adverbs(adverb):
            return True
        if adverb.lemma == "longer" and adverb.dependent("advmod", "det"):
            return True
    earlier = clauses.shares_subject(word)
    joined_by_or = any(joint.lemma in ("or", "nor") for joint in word.dependents("cc"))
    return earlier is not None and joined_by_or and _has_not(earlier)


def _is_none(noun: Word) -> bool:
    return noun.lemma in NOBODY or any(det.lemma in ("no", "neither") for det in noun.dependents("det"))


def is_only_delayed(word: Word) -> bool:
    """As in "The tests were not ordered until spring": they were ordered."""
    waits = any("until" in markers(child) for child in word.dependents("obl", "advcl"))
    return waits and (_has_not(word) or any(map(_is_none, word.dependents("nsubj", "obj"))))


def called_off(word: Word) -> Standing | None:
    """As in "The union cancelled the strike." """
    verb = _governor(word, *OBJECTS)
    if verb is None and word.head and "of" in markers(word) and word.head.lemma == "cancellation":
        return NEGATED
    if verb and full_lemma(verb) in CALLING_OFF and clauses.is_past(verb) and not _has_not(verb):
        return NEGATED
    return None


def condition(word: Word) -> Standing | None:
    """As in "If the rain returns, ..." """
    return HYPOTHETICAL if markers(word) & {"if", "unless", "whether"} else None


def negation(word: Word) -> Standing | None:
    """As in "The dam did not fail." "No one was hurt." "He left without paying." """
    if is_only_delayed(word) or clauses.modal(word) in ("may", "might"):
        return None
    if _has_not(word) or "without" in markers(word) or _is_none(word):
        return NEGATED
    return NEGATED if is_verb(word) and any(map(_is_none, word.dependents("nsubj", "obj"))) else None


def not_done(word: Word) -> Standing | None:
    """As in "He refused to testify." "She denied that she took it." """
    verb = _governor(word, "xcomp", "ccomp", "advcl")
    if verb is None or _has_not(verb):
        return None
    stopped = verb.lemma in STOPPING and "from" in markers(word)
    return NEGATED if stopped or (verb.lemma in NOT_DOING and word.deprel != "advcl") else None


def modal_verb(word: Word) -> Standing | None:
    """As in "It will launch on Thursday." "Lawmakers might order a review." """
    modal = clauses.modal(word)
    if modal is None:
        return None
    conditional = any(map(condition, word.dependents("advcl")))
    if modal in ("will", "shall"):
        return Standing(Axis.HYPOTHESIS, Status.PLANNED) if conditional else PLANNED
    reported = clauses.saying_of(word) is not None and not conditional and not clauses.is_perfect(word)
    if modal == "would" and reported:
        return PLANNED
    return HYPOTHETICAL if conditional or modal in ("could", "might", "would") else SUPPOSED


def plan(word: Word) -> Standing | None:
    """As in "The plant is due to open in May." "They postponed the vote." "a plan to close two schools" """
    verb = _governor(word, "xcomp", "acl")
    if verb and clauses.is_infinitive(word) and verb.lemma in PLANNING:
        return NEGATED if called_off(verb) or negation(verb) else PLANNED
    verb = _governor(word, *OBJECTS)
    if verb and full_lemma(verb) in PUTTING_OFF and not is_verb(word):
        return PLANNED
    coming = any(
        adjective.lemma in ("upcoming", "plan", "planned", "scheduled", "schedule")
        for adjective in word.children
    )
    return PLANNED if coming and not is_verb(word) else None


def wish(word: Word) -> Standing | None:
    """As in "Residents demanded an inquiry." "a possible merger" """
    if is_verb(word):
        return None
    verb = _governor(word, *OBJECTS, "obl")
    lemma = verb and (
        f"{verb.lemma} for" if "for" in markers(word) else verb.lemma if word.deprel != "obl" else ""
    )
    unsure = any(
        w.lemma in ("possible", "potential", "propose", "proposed", "any")
        for w in word.dependents("amod", "det")
    )
    return WISHED if lemma in WANTING or unsure else None


def opinion(word: Word) -> Standing | None:
    """As in "Police believe that he fled." """
    verb = _governor(word, "ccomp")
    return SUPPOSED if verb and verb.lemma in SUPPOSING else None


def habit(word: Word) -> Standing | None:
    """As in "The ferry usually sails at dawn." """
    every = any(
        det.lemma in ("every", "each") for time in word.dependents("obl:unmarked") for det in time.children
    )
    return RECURRENT if is_verb(word) and (every or clauses.adverbs(word) & HABITUAL) else None


def state(word: Word) -> Standing | None:
    """As in "The plant employs 230 people." """
    return STATIC if clauses.is_simple_present(word) and word.lemma in STATIVE else None


def general_truth(word: Word) -> Standing | None:
    """As in "Rhinos give birth once in three years." """
    doer = word.dependent("nsubj")
    bare_plural = (
        doer is not None and doer.xpos == "NNS" and not doer.dependent("det", "nmod", "compound", "nummod")
    )
    speaks = word.lemma in clauses.SAYING | SUPPOSING or word.dependent("ccomp", "xcomp")
    return GENERIC if word.xpos == "VBP" and bare_plural and not speaks else None


RULES: tuple[Callable[[Word], Standing | None], ...] = (
    called_off,
    condition,
    negation,
    not_done,
    modal_verb,
    plan,
    wish,
    opinion,
    habit,
    state,
    general_truth,
)


def standing(reading: Reading, word: Word) -> Standing:
    for rule in RULES:
        if found := rule(word):
            return found
    if inherited := _inherited(reading, word):
        return inherited
    if not is_verb(word):
        # The axis head has only seen verbs.
        return COMING if reading.share("era", word, "future") > 0.7 else HAPPENED
    learnt = BY_HEAD[WORD_HEADS["axis"][int(reading.shares["axis"][word.index].argmax())]]
    if learnt is NEGATED and not any(other.lemma in NEGATIVE for other in reading.sentences[word.sentence]):
        return HAPPENED  # the head takes "only then did he resign" for a denial
    if is_only_delayed(word) or (word.xpos == "VBD" and learnt in (WISHED, NEGATED)):
        return Standing(learnt.axis if learnt is WISHED else Axis.MAIN, Status.HAPPENED)
    if learnt in (HAPPENED, WISHED) and _is_timeless(reading, word):
        return Standing(learnt.axis, Status.BACKGROUND)
    if learnt is HAPPENED and clauses.is_infinitive(word) and not _is_achieved(word):
        return Standing(Axis.MAIN, Status.POSSIBLE)
    return learnt


def _is_timeless(reading: Reading, word: Word) -> bool:
    """The simple present tells of states and habits, except in speech and headlines (no final stop)."""
    if not clauses.is_simple_present(word) or word.lemma in clauses.SAYING or word.lemma == "come":
        return False
    return reading.sentences[word.sentence][-1].upos == "PUNCT"


def _is_achieved(word: Word) -> bool:
    verb = _governor(word, "xcomp")
    return verb is not None and (full_lemma(verb) in ACHIEVING or verb.lemma == "able")


def _inherited_by_noun(reading: Reading, noun: Word) -> Standing | None:
    """As in "They might hold hearings". A definite noun is known to have happened: "... on the spill"."""
    verb = _governor(noun, *OBJECTS)
    if clauses.is_definite(noun) or verb is None or not is_verb(verb):
        return None
    outer = standing(reading, verb)
    return None if outer.status is Status.HAPPENED else outer


def _inherited(reading: Reading, word: Word) -> Standing | None:
    """As in "It will open a second pad, doubling its capacity": neither has happened."""
    if not is_verb(word):
        return _inherited_by_noun(reading, word)
    untensed = clauses.finite_verb(word) is None and not markers(word) & {"after", "for"}
    verb = _governor(word, "xcomp", "advcl") if untensed else None
    if verb is None or not is_verb(verb):
        return None
    outer = standing(reading, verb)
    if outer.status is Status.HAPPENED or (outer.status is Status.NEGATED and word.deprel == "advcl"):
        return None
    return WISHED if clauses.is_infinitive(word) and outer.status is Status.BACKGROUND else outer
