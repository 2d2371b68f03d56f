"""Constructions which say that an event did not happen."""

from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.clauses import OBJECTS, full_lemma, governor, is_verb, lexicon, markers
from newsline.ingest.extraction.standings import (
    NEGATED,
    SUPPOSED,
    Standing,
)
from newsline.timeline.words import Word

CALLING_OFF = lexicon(
    "cancel call_off scrap abandon avert foil thwart shelve rule_out axe ax scuttle prevent avoid"
)
NOT_DOING = lexicon("fail refuse decline neglect unable deny forget yet")
STOPPING = lexicon("prevent stop keep bar ban block prohibit")
NOBODY = lexicon("nobody none nothing neither")
NEGATIVE = (
    lexicon("not never no nor without hardly instead rather") | NOBODY | NOT_DOING | STOPPING | CALLING_OFF
)
FALSE = lexicon("false untrue baseless unfounded")
NOT_ONLY = lexicon("only just merely")
PROVING = lexicon("find establish prove show conclude confirm determine say suggest indicate mean")
PROOFS = lexicon("evidence proof sign indication suggestion")
BY_DEGREES = lexicon("double triple quadruple halve match equal finish complete destroy fill empty")


def _has_not(word: Word) -> bool:
    for adverb in word.dependents("advmod"):
        others = word.dependents("advmod") + adverb.dependents("advmod")
        # "Did not just flood" is no denial, but "just never paid" is.
        is_lifted = any(other.lemma in NOT_ONLY and other.index > adverb.index for other in others)
        if adverb.lemma in ("not", "never") and not is_lifted:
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
    verb = governor(word, *OBJECTS)
    if verb is None and word.head and "of" in markers(word) and word.head.lemma == "cancellation":
        return NEGATED
    if verb and full_lemma(verb) in CALLING_OFF and clauses.is_past(verb) and not negation(verb):
        return NEGATED
    return None


def negation(word: Word) -> Standing | None:
    """As in "The dam did not fail." "No one was hurt." "He left without paying." """
    if is_only_delayed(word) or clauses.modal(word) in ("may", "might"):
        return None
    if _has_not(word) or "without" in markers(word) or _is_none(word):
        return NEGATED
    return NEGATED if is_verb(word) and any(map(_is_none, word.dependents("nsubj", "obj"))) else None


def unproven(word: Word) -> Standing | None:
    """As in "The inquiry did not find that he lied" and "There is no evidence that he lied"."""
    clause = clauses.first_conjunct(word) if clauses.shares_subject(word) else word
    outer = clause.head
    if outer is None or clause.deprel not in ("ccomp", "acl", "acl:relcl") or not is_verb(word):
        return None
    if any(each.xpos in ("WRB", "WP") for each in clause.subtree() if each.index < clause.index):
        return None  # "did not say how he died"
    if clause.deprel != "ccomp":
        return SUPPOSED if outer.lemma in PROOFS and _is_lacking(outer) else None
    lacks_proof = any(
        thing.lemma in PROOFS and _is_lacking(thing) for thing in outer.dependents("obj", "nsubj")
    )
    is_unfound = outer.lemma in PROVING and (negation(outer) or not_done(outer))
    return SUPPOSED if lacks_proof or is_unfound else None


def refuted(word: Word) -> Standing | None:
    """As in "Reports that he resigned are false" and "It is untrue that he resigned"."""
    if not is_verb(word) or word.head is None or "that" not in markers(word):
        return None
    verdict = governor(word.head, "nsubj") or word.head
    return NEGATED if verdict.lemma in FALSE and not _has_not(verdict) else None


def _is_lacking(noun: Word) -> bool:
    return _is_none(noun) or (noun.head is not None and _has_not(noun.head))


def near_miss(word: Word) -> Standing | None:
    """As in "The boy nearly drowned." "The plant was to have opened in May." But prices "nearly doubled"."""
    nearly = any(w.lemma in ("almost", "nearly") and w.index == word.index - 1 for w in word.children)
    helpers = [w.text for w in word.dependents("aux", "mark")]
    missed = (nearly and word.lemma not in BY_DEGREES) or helpers[:3] in (
        ["was", "to", "have"],
        ["were", "to", "have"],
    )
    return NEGATED if missed and clauses.is_past(word) else None


def not_done(word: Word) -> Standing | None:
    """As in "He refused to testify." "She denied that she took it." """
    verb = governor(word, "xcomp", "ccomp", "advcl")
    if verb is None or negation(verb) or (verb.lemma == "forget" and word.deprel == "ccomp"):
        return None
    stopped = verb.lemma in STOPPING and "from" in markers(word)
    return NEGATED if stopped or (verb.lemma in NOT_DOING and word.deprel != "advcl") else None
