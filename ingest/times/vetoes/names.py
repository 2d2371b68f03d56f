"""Words of the calendar that serve as names, or as verbs."""

from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.lexicon import (
    DAY_PARTS,
    MEASURES,
    PLURAL_MEASURES,
    PREPOSITIONS,
    SEASONS,
    TIME_PREPOSITIONS,
)
from newsline.ingest.times.pieces import Fixed, Slot, core
from newsline.timeline.names import COURTESY_TITLES, word_set
from newsline.timeline.vocabulary import MONTHS, WEEKDAYS

ALSO_VERBS = word_set("may march mar august")
ALSO_NAMES = word_set("march april may june august")
TITLES_AND_WORDS = word_set("miss sir dame")
COMMON_WORDS = word_set(
    "today tonight tomorrow yesterday now hourly daily nightly weekly monthly quarterly weekend noon"
    " midnight future"
).union(MEASURES, PLURAL_MEASURES, DAY_PARTS)
PAPERS = word_set(
    "times telegraph mirror express herald post mail independent observer sun star review school morning"
    " night"
)
HISTORY = word_set("Revolution Uprising Rising Manifesto Crisis War Days Offensive")
NICKNAMES = word_set("sheffield black bloody super ruby casual giving fat")


def _precedes_name(candidate: Candidate) -> bool:
    after = candidate.after()
    return after.text[:1].isupper() and candidate.paragraph.has_case and after.word not in {"i", *WEEKDAYS}


def _follows_title(candidate: Candidate) -> bool:
    """ "Mr. Friday" and "Miss June", but not "will miss Friday" or "beat Notre Dame Friday"."""
    if (before := candidate.before()).word in TITLES_AND_WORDS:
        return before.text.istitle() and not candidate.is_capitalised(-2)
    return candidate.before(1 + (before.word == ".")).word in COURTESY_TITLES - TITLES_AND_WORDS


def _is_tagged_as_name(candidate: Candidate) -> bool:
    word = candidate.word(candidate.lexemes[0])
    return word is not None and word.entity[2:] in ("PER", "ORG")


def month_as_verb(candidate: Candidate) -> bool:
    """ "All 12 may appeal", "a protest march", "an august panel", "RENTS MAY RISE"."""
    month = next((lexeme for lexeme in candidate.lexemes if lexeme.word in ALSO_VERBS), None)
    if (
        month is None
        or isinstance(core(candidate.piece), Fixed)
        or candidate.preposition in ("in", "since", "until")
    ):
        return False
    if candidate.paragraph.has_case:
        return month.text.islower()
    is_verb = candidate.tag(month).startswith(("MD", "VB")) or candidate.tag(candidate.after()) == "VB"
    return is_verb and candidate.preposition != "on"


def month_as_name(candidate: Candidate) -> bool:
    """ "Judith May", "April Navarro", "May said", "the October Revolution"."""
    before, [month, *rest] = candidate.before().word, candidate.lexemes
    if month.word in MONTHS and not rest and candidate.after().text in HISTORY:
        return True
    if rest or month.word not in ALSO_NAMES or before in TIME_PREPOSITIONS:
        return False
    if _precedes_name(candidate) or (candidate.is_capitalised(-1) and before not in PREPOSITIONS):
        return True
    if _is_tagged_as_name(candidate) or _follows_title(candidate):
        return True
    if candidate.tag(candidate.after()).startswith("VB") and before not in PREPOSITIONS:
        return candidate.after().word not in ("was", "is", "saw", "brought") or not candidate.is_proposed
    in_range = before in ("from", "between", "by", "before", "after", "-") and candidate.after().word != "'s"
    among_months = len(candidate.nearby & MONTHS.keys()) > 1 and before in PREPOSITIONS | {"and", "or", ","}
    return not (candidate.is_proposed or in_range or among_months)


def weekday_in_name(candidate: Candidate) -> bool:
    """ "The Sunday Times", "Bloody Sunday", "the Mail on Sunday", “Fox News Sunday”."""
    if len(candidate.wording) > 1 or candidate.wording[0] not in WEEKDAYS:
        return False
    before, after = candidate.before(), candidate.after()
    if after.word in PAPERS and after.text.istitle() and candidate.paragraph.has_case:
        return True
    if _follows_title(candidate) or (_is_tagged_as_name(candidate) and not candidate.is_proposed):
        return True
    if before.word in NICKNAMES and before.text[0].isupper():
        return True
    if [candidate.before(back).word for back in (3, 2, 1)] == ["the", "mail", "on"]:
        return True
    ends_quoted_title = candidate.is_quoted and {after.word, candidate.after(2).word} & {'"', "”"}
    return before.text == "News" and bool(ends_quoted_title or candidate.before(3).word == "on")


def holiday_in_name(candidate: Candidate) -> bool:
    """ "A Christmas tree", "Easter Island"."""
    piece = candidate.piece
    if not isinstance(piece, Slot) or not piece.holiday or not piece.holiday.is_season:
        return False
    describes_noun = candidate.tag(candidate.after()).startswith("NN") and not candidate.opens_sentence
    return describes_noun or candidate.after().word == "island"


def title_of_a_work(candidate: Candidate) -> bool:
    """“Today” and “60 Minutes”, alone between quotation marks, and "USA TODAY"."""
    before, after = candidate.before().word, candidate.after().word
    closing = candidate.after(2).word if after in (".", ",") else after
    is_title = before in ('"', "“") and closing in ('"', "”") and candidate.lexemes[-1].text.istitle()
    is_named = candidate.wording[-1] in COMMON_WORDS and candidate.paragraph.has_case
    return (is_title and is_named) or (before, candidate.wording) == ("usa", ["today"])


def capitalised_as_name(candidate: Candidate) -> bool:
    """ "USA Today", "the Six-Day War", "Saturday Night Live", "the Arab Spring", "Daily Mail"."""
    if candidate.holds_holiday:
        return False
    has_year = isinstance(core(candidate.piece), Fixed)
    if has_year and not _precedes_name(candidate):  # "Spring 2021", "the 19th Century"
        return False
    suspects = (
        COMMON_WORDS
        if has_year or candidate.preposition in TIME_PREPOSITIONS
        else COMMON_WORDS | SEASONS.keys()
    )
    for place, lexeme in enumerate(candidate.lexemes):
        if lexeme.word in suspects and lexeme.text.istitle() and candidate.is_capitalised(place):
            return True
    return (
        candidate.wording[-1].endswith("ly")
        and candidate.wording[-1] in COMMON_WORDS
        and _precedes_name(candidate)
    )
