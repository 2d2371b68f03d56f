"""Rules that each know one construction, and say nothing of the rest."""

from collections.abc import Callable

from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.clauses import OBJECTS, full_lemma, governor, is_verb, lexicon, markers
from newsline.ingest.extraction.negation import called_off, near_miss, negation, not_done, refuted, unproven
from newsline.ingest.extraction.standings import (
    GENERIC,
    HAPPENED,
    HYPOTHETICAL,
    NEGATED,
    PLANNED,
    RECURRENT,
    STATIC,
    SUPPOSED,
    WISHED,
    Standing,
)
from newsline.timeline.analysis import Axis, Status
from newsline.timeline.words import Word

PUTTING_OFF = lexicon("postpone delay reschedule put_off schedule plan slate await promise pledge vow")
READYING = lexicon("set prepare brace wait")
PLANNING = lexicon(
    "plan schedule due set slate expect intend agree promise pledge vow prepare poise go decide about be"
    " suppose expected scheduled supposed"
)
WANTING = lexicon("call_for demand urge seek propose threaten consider request fear risk recommend")
SUPPOSING = lexicon(
    "think believe suspect fear hope predict forecast expect doubt speculate assume imagine worry allege"
)
STATIVE = lexicon(
    "own employ contain belong consist include live hold mean depend account serve represent weigh carry lie"
    " comprise measure range border house total cost need know have"
)
HABITUAL = lexicon(
    "often usually regularly routinely frequently typically sometimes always annually daily weekly"
)


def condition(word: Word) -> Standing | None:
    """As in "If the rain returns, ..." """
    return HYPOTHETICAL if markers(word) & {"if", "unless", "whether"} else None


def modal_verb(word: Word) -> Standing | None:
    """As in "It will launch on Thursday." "Lawmakers might order a review." """
    modal = clauses.modal(word)
    if modal is None:
        return None
    conditional = any(map(condition, word.dependents("advcl")))
    if modal in ("will", "shall"):
        return Standing(Axis.HYPOTHESIS, Status.PLANNED) if conditional else PLANNED
    if not conditional and not clauses.is_perfect(word):
        if modal == "would" and clauses.saying_of(word):
            return PLANNED
        if modal == "would" and "later" in clauses.adverbs(word):
            return HAPPENED  # told in hindsight
    return HYPOTHETICAL if conditional or modal in ("could", "might", "would") else SUPPOSED


def plan(word: Word) -> Standing | None:
    """As in "The plant is due to open in May." "They postponed the vote." "a plan to close two schools" """
    verb = governor(word, "xcomp", "acl")
    if verb and clauses.is_infinitive(word) and verb.lemma in PLANNING:
        return NEGATED if called_off(verb) or negation(verb) else PLANNED
    verb = governor(word, *OBJECTS)
    if verb and full_lemma(verb) in PUTTING_OFF and not is_verb(word):
        return PLANNED
    verb = governor(word, "obl")
    if verb and verb.lemma in READYING and "for" in markers(word) and not is_verb(word):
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
    verb = governor(word, *OBJECTS, "obl")
    lemma = verb and (
        f"{verb.lemma} for" if "for" in markers(word) else verb.lemma if word.deprel != "obl" else ""
    )
    unsure = any(
        w.lemma in ("possible", "potential", "propose", "proposed", "any")
        for w in word.dependents("amod", "det")
    )
    return WISHED if lemma in WANTING or unsure else None


def opinion(word: Word) -> Standing | None:
    """As in "Police believe that he fled" and "He was accused of taking a bribe"."""
    verb = governor(word, "ccomp")
    charge = governor(word, "advcl", "xcomp") if is_verb(word) and "of" in markers(word) else None
    is_charged = charge is not None and charge.lemma in ("accuse", "suspect")
    return SUPPOSED if is_charged or (verb and verb.lemma in SUPPOSING) else None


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


def question(word: Word) -> Standing | None:
    """As in "Did the mayor take a bribe?" With "why" or "when", the asker takes it for granted."""
    root = clauses.first_conjunct(word)
    doer, helper = word.dependent("nsubj"), word.dependent("aux")
    is_inverted = doer is not None and helper is not None and helper.index < doer.index
    is_asked = root.head is None and any(mark.text == "?" for mark in root.dependents("punct"))
    is_open = any(each.xpos.startswith("W") for each in word.children)
    return HYPOTHETICAL if is_inverted and is_asked and not is_open else None


RULES: tuple[Callable[[Word], Standing | None], ...] = (
    question,
    called_off,
    condition,
    negation,
    near_miss,
    not_done,
    refuted,
    unproven,
    modal_verb,
    plan,
    wish,
    opinion,
    habit,
    state,
    general_truth,
)
