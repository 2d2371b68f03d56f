"""Words of time that are used for something else, or that say too little on their own."""

from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.lexicon import (
    DETERMINERS,
    POSSESSIVES,
    PREPOSITIONS,
    SEASONS,
    TIME_PREPOSITIONS,
)
from newsline.ingest.times.periods import Unit
from newsline.ingest.times.pieces import Amount, Numeric, Shift, Slot, Steered, Timed
from newsline.ingest.times.tense import Lean
from newsline.timeline.names import word_set

SPORT = word_set(
    "touchdown touchdowns halftime quarterback yard yards rebounds scored scoring interception fumble"
    " pointer layup dunk overtime game coach"
)
TRADE = word_set("sales revenue profit earnings percent %")
BEFORE_DURATIONS = word_set("for within take takes took spent")
BEFORE_CLOCKS = word_set("at by until till before after from between around about")
CLAUSE_GOES_ON = word_set("and but when in on at by with")
IDIOMS = (("in", "the", "past"), ("in", "the", "future"), ("at", "the", "moment"))


def _precedes_noun(candidate: Candidate) -> bool:
    return candidate.tag(candidate.after()).startswith(("NN", "JJ"))


def unvouched(candidate: Candidate) -> bool:
    """A faint piece needs the tagger's word, or a preposition that goes with it."""
    if candidate.symbol != "FAINT_PIECE":
        return False
    before, after = candidate.before().word, candidate.after().word
    match candidate.piece:
        case Amount():  # "for years"
            is_distance = after in ("after", "before") and before not in DETERMINERS
            return not (before in BEFORE_DURATIONS or is_distance or candidate.is_proposed)
        case Slot(unit=Unit.DAY):  # "on the 12th", but not "on the 12th floor"
            is_a_thing = _precedes_noun(candidate) or after in ("of", "-") or "hole" in candidate.nearby
            return is_a_thing or candidate.wording[0] != "the" or before not in ("on", "by", "until", "since")
        case Numeric():  # "on 31.12.21", but not "version 3.10.12"
            return before not in ("on", "dated", "stamped", "since", "until", "by")
        case Slot():  # "in Dec."
            return before not in TIME_PREPOSITIONS
        case Timed(time) if not time.isalpha():  # "at 14:30", but not "John 3:16"
            return before not in BEFORE_CLOCKS
        case Shift() | Timed():  # "for the week", but not "the day he died"
            is_specified = after in ("of", "after", "before", "that", "when", "following")
            is_specified |= (candidate.before(2).word, before) == ("end", "of")
            return is_specified or candidate.tag(candidate.after()) == "PRP" or not candidate.is_proposed
    if after == "of" or candidate.tag(candidate.after()) == "CD":  # "the past two elections"
        return True
    return not (candidate.is_proposed or (before, *candidate.wording) in IDIOMS)


def fall_or_spring_as_plain_word(candidate: Candidate) -> bool:
    """ "A fall in orders", "the fall of Kabul", "could spring a surprise", "prices that fall"."""
    wording, after = candidate.wording, candidate.after().word
    if wording[-1] not in ("fall", "spring") or wording[0] in ("last", "next", "this"):
        return False
    if (after == "of" and "the" in wording) or candidate.tag(candidate.lexemes[-1]).startswith("VB"):
        return True
    if not isinstance(candidate.piece, Slot) or wording[-1] == "spring":
        return False
    return candidate.before().word not in TIME_PREPOSITIONS and (after == "in" or not candidate.is_proposed)


def season_in_general(candidate: Candidate) -> bool:
    """ "Winter coats", "it floods in spring", "a weekend away"."""
    if not isinstance(candidate.piece, Slot) or candidate.wording[-1] not in {"weekend", *SEASONS}:
        return False
    before = candidate.before().word
    if candidate.clause.is_present and before in ("in", "at", "on") and candidate.clause.lean <= 0:
        return True
    if len(candidate.wording) == 1 and before in ("a", "one") and not _precedes_noun(candidate):
        return True
    describes_noun = _precedes_noun(candidate) and len(candidate.wording) == 1
    return not (candidate.is_proposed or (before in PREPOSITIONS and not describes_noun))


def quarter_of_a_game(candidate: Candidate) -> bool:
    """ "A touchdown in the fourth quarter", "the first quarter of the book"."""
    is_quarter = isinstance(candidate.piece, Slot) and candidate.piece.unit is Unit.QUARTER
    if not is_quarter:
        return False
    is_a_share = candidate.after().word == "of" and not candidate.nearby & {"year", "fiscal", "financial"}
    return (is_a_share or bool(candidate.nearby & SPORT)) and not candidate.nearby & TRADE


def counted_from_an_event(candidate: Candidate) -> bool:
    """ "A week after the vote" and "two days earlier than planned" do not count from the last date told."""
    last, after = candidate.wording[-1], candidate.after().word
    if last in ("earlier", "later"):
        return after == "than"
    if last == "that":
        return _precedes_noun(candidate)
    has_object = (after[:1].isalnum() and after not in CLAUSE_GOES_ON) or after in ("“", "$")
    return last in ("before", "after", "prior") and has_object


def last_of_a_series(candidate: Candidate) -> bool:
    """ "His last year in office", "the last week of the trial"."""
    if candidate.wording[0] not in ("last", "next") or not isinstance(
        candidate.piece, Shift | Steered | Timed
    ):
        return False
    before = candidate.before().word
    return before in POSSESSIVES - {"'s"} or (before == "the" and candidate.after().word in ("of", "in"))


def that_as_conjunction(candidate: Candidate) -> bool:
    """ "He said that Monday's vote was fair", "the deal that May struck"."""
    if candidate.wording[0] != "that" or not isinstance(candidate.piece, Steered):
        return False
    if (
        candidate.before().word in PREPOSITIONS
        or candidate.opens_sentence
        or candidate.after().word in (".", ",")
    ):
        return False
    return candidate.tag(candidate.lexemes[0]) != "DT" or candidate.after().word == "'s"


def manner_not_time(candidate: Candidate) -> bool:
    """ "An overnight stay", "prices cannot fall overnight", "one day, perhaps", "the quarterly dividend"."""
    if candidate.wording == ["overnight"]:
        is_figurative = candidate.before().word in ("almost", "virtually", "practically")
        return is_figurative or _precedes_noun(candidate) or candidate.clause.lean is not Lean.PAST
    if candidate.wording == ["one", "day"]:
        return candidate.before().word not in PREPOSITIONS and candidate.after().word not in (
            "after",
            "before",
            "of",
        )
    return candidate.wording == ["quarterly"] and _precedes_noun(candidate)
