"""The axis of each event, and its status. Where no construction settles it, the encoder's head does."""

from newsline.ingest.encoder.labels import WORD_HEADS
from newsline.ingest.encoder.reading import Reading
from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.clauses import OBJECTS, full_lemma, governor, is_verb, lexicon, markers
from newsline.ingest.extraction.constructions import PLANNING, RULES
from newsline.ingest.extraction.negation import NEGATIVE, NOT_ONLY, is_only_delayed
from newsline.ingest.extraction.standings import (
    COMING,
    GENERIC,
    HAPPENED,
    HYPOTHETICAL,
    NEGATED,
    RECURRENT,
    STATIC,
    WISHED,
    Standing,
)
from newsline.timeline.analysis import Axis, Status
from newsline.timeline.words import Word

BY_HEAD = {
    "main": HAPPENED,
    "intention": WISHED,
    "negation": NEGATED,
    "hypothesis": HYPOTHETICAL,
    "static": STATIC,
    "generic": GENERIC,
    "recurrent": RECURRENT,
}
ENTAILING = lexicon("manage begin start continue force go_on proceed")
ACHIEVING = ENTAILING | lexicon("come get help resume keep happen see end_up")
STARTING = lexicon("begin start happen occur go_ahead")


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
    if learnt is NEGATED and not _may_be_denied(reading, word):
        return HAPPENED  # the head takes "only then did he resign" for a denial
    if is_only_delayed(word) or (word.xpos == "VBD" and learnt in (WISHED, NEGATED)):
        return Standing(learnt.axis if learnt is WISHED else Axis.MAIN, Status.HAPPENED)
    if learnt is WISHED and is_entailed(word):
        return Standing(learnt.axis, Status.HAPPENED)
    if learnt in (HAPPENED, WISHED) and _is_timeless(reading, word):
        return Standing(learnt.axis, Status.BACKGROUND)
    if learnt is HAPPENED and clauses.is_infinitive(word) and not _is_achieved(word):
        return Standing(Axis.MAIN, Status.POSSIBLE)
    return learnt


def _may_be_denied(reading: Reading, word: Word) -> bool:
    has_negative = any(other.lemma in NEGATIVE for other in reading.sentences[word.sentence])
    return has_negative and reading.words[word.index - 1].lemma not in NOT_ONLY


def _is_timeless(reading: Reading, word: Word) -> bool:
    """The simple present tells of states and habits, except in speech and headlines (no final stop)."""
    if word.lemma in PLANNING and clauses.is_passive(word) and clauses.finite_verb(word):
        return not clauses.is_past(word)  # "is scheduled", "are expected"
    if not clauses.is_simple_present(word) or word.lemma in clauses.SAYING or word.lemma == "come":
        return False
    return reading.sentences[word.sentence][-1].upos == "PUNCT"


def _is_achieved(word: Word) -> bool:
    verb = governor(word, "xcomp")
    return verb is not None and (full_lemma(verb) in ACHIEVING or verb.lemma == "able")


def is_entailed(word: Word) -> bool:
    """As in "The club was forced to cancel the match": it did."""
    verb = governor(word, "xcomp")
    return verb is not None and full_lemma(verb) in ENTAILING and clauses.is_past(verb)


def _inherited_by_subject(reading: Reading, noun: Word) -> Standing | None:
    """As in "The trial was due to begin" and "The vote did not take place"."""
    verb = governor(noun, "nsubj", "nsubj:pass")
    verb = verb and (verb.dependent("xcomp") or verb)
    if verb is None or not is_verb(verb):
        return None
    takes_place = verb.lemma == "take" and any(thing.lemma == "place" for thing in verb.dependents("obj"))
    if not takes_place and (full_lemma(verb) not in STARTING or verb.dependent("obj", "xcomp")):
        return None
    outer = standing(reading, verb)
    return outer if outer.status in (Status.PLANNED, Status.NEGATED) else None


def _inherited_by_noun(reading: Reading, noun: Word) -> Standing | None:
    """As in "They might hold hearings". A definite noun is known to have happened: "... on the spill"."""
    verb = governor(noun, *OBJECTS)
    if clauses.is_definite(noun) or verb is None or not is_verb(verb):
        return None
    outer = standing(reading, verb)
    return None if outer.status is Status.HAPPENED else outer


def _inherited(reading: Reading, word: Word) -> Standing | None:
    """As in "It will open a second pad, doubling its capacity": neither has happened."""
    if not is_verb(word):
        return _inherited_by_subject(reading, word) or _inherited_by_noun(reading, word)
    if word.xpos == "VBN" and word.deprel == "advcl" and _follows_a_noun(reading, word):
        return None  # "will mourn the miners killed Sunday", with the participle hung on the wrong word
    untensed = clauses.finite_verb(word) is None and not markers(word) & {"after", "for"}
    verb = governor(word, "xcomp", "advcl") if untensed else None
    if verb is None or not is_verb(verb):
        return None
    outer = standing(reading, verb)
    if outer.status is Status.HAPPENED or (outer.status is Status.NEGATED and word.deprel == "advcl"):
        return None
    return WISHED if clauses.is_infinitive(word) and outer.status is Status.BACKGROUND else outer


def _follows_a_noun(reading: Reading, word: Word) -> bool:
    return word.index > 0 and reading.words[word.index - 1].upos == "NOUN"
