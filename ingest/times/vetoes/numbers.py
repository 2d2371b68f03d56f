"""Numbers that only look like dates: labels, counts, addresses, ages."""

from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.lexicon import (
    DETERMINERS,
    POSSESSIVES,
    PREPOSITIONS,
    TIME_PREPOSITIONS,
)
from newsline.ingest.times.periods import Unit
from newsline.ingest.times.pieces import Amount, Fixed, core
from newsline.timeline.names import word_set
from newsline.timeline.vocabulary import MONTHS

SIGNS = word_set("$ £ € ¥ ₹ # § + ©")
LABELS = SIGNS | word_set(
    "flight bill resolution no number room suite route highway interstate model version section article"
    " rule order form unit box apartment train bus platform chapter page proposition ordinance case docket"
    " ext extension code pin serial item lot hb sb hr r ab iso error copyright novel"
)
MEASURED_IN = word_set(
    "% percent per feet foot ft metre metres meter meters m miles mile km kilometres kilometers kg pound"
    " pounds lb lbs tons tonnes acre acres hectares square sq euros yen cc hp mph rpm calories million"
    " billion block points times people men women children troops soldiers others strong page seat"
)
# Plurals that a year may describe: "compared with 1988 earnings".
OF_A_YEAR = word_set(
    "elections primaries midterms earnings results sales revenues profits levels figures taxes returns"
    " prices attacks riots protests games models campaigns polls floods fires killings bombings candidates"
    " hopefuls rivals contenders remarks comments talks reforms emissions dollars races debates ambitions"
    " plans borders"
)
STREETS = word_set(
    "street st avenue ave road rd boulevard blvd drive lane way place court highway parkway terrace"
    " broadway plaza circle trail square"
)
LONGEST_ADDRESS = 6  # lexemes after the number
WEATHER_AND_POLLS = word_set(
    "temperature temperatures degrees highs lows fahrenheit mercury approval rating ratings aged"
)
QUANTITIES = word_set(
    "population total crowd capacity average score height altitude elevation depth staff workforce force"
    " garrison fine rose fell climbed dropped jumped"
)
OUR_TIME = range(1900, 2061)


def _bare_year(candidate: Candidate) -> int | None:
    piece = candidate.piece
    is_year = isinstance(piece, Fixed) and piece.unit is Unit.YEAR
    return _year_in(candidate.wording[0]) if is_year else None


def _year_in(word: str) -> int | None:
    return int(word) if len(word) == 4 and word.isdecimal() else None


def labelled_number(candidate: Candidate) -> bool:
    """ "Flight 1987", "No. 2019", "$2015"."""
    before = candidate.before().word
    if not _bare_year(candidate):
        return before in SIGNS and candidate.wording[0][0].isdigit()
    return before in LABELS or (before == "." and candidate.before(2).word in ("no", "r", "ext"))


def number_in_a_code(candidate: Candidate) -> bool:
    """ "555-2019", "CVE-2021-44228", but not "1914-1918" or "pre-2008"."""
    if not _bare_year(candidate):
        return False
    dash, joined = candidate.before(), candidate.before(2)
    if dash.word in ("-", "/") and (joined.end, dash.end) == (dash.start, candidate.span.start):
        return not (joined.word in ("pre", "post") or joined.word in MONTHS or _year_in(joined.word))
    dash, joined = candidate.after(), candidate.after(2)
    is_glued = dash.word == "-" and dash.end == joined.start
    return is_glued and joined.word.isdecimal() and len(joined.word) not in (1, 2, 4)


def number_in_a_name(candidate: Candidate) -> bool:
    """ "The Gatrix 2000", "Euro 2016"."""
    is_name = candidate.is_capitalised(-1) and candidate.before().word not in PREPOSITIONS | DETERMINERS
    return bool(_bare_year(candidate)) and is_name


def counted_things(candidate: Candidate) -> bool:
    """ "In front of 2012 supporters", "a 1500-metre race", "in March 12 people died"."""
    number, before, after = candidate.lexemes[-1], candidate.before().word, candidate.after().word
    if not number.word.isdecimal():
        return False
    if after == "-":
        return candidate.after(2).word in MEASURED_IN
    noun = candidate.after(1 + (candidate.tag(candidate.after()) == "JJ"))
    if after not in MEASURED_IN and (candidate.tag(noun) != "NNS" or noun.word in OF_A_YEAR):
        return False
    if len(number.word) <= 2:
        return candidate.wording[0] in MONTHS and before == "in"
    word = candidate.word(number)
    is_parsed_as_count = word is not None and word.deprel == "nummod"
    if not _bare_year(candidate):  # "on 4 June, 2000 troops landed"
        return candidate.wording[-2:-1] == [","] and is_parsed_as_count and after in MEASURED_IN
    if before in DETERMINERS | {"-"}:
        return after in MEASURED_IN
    if before in TIME_PREPOSITIONS or (before == "by" and candidate.opens_sentence):
        # "In 2012 supporters stormed the pitch"
        return is_parsed_as_count and not candidate.opens_sentence
    return True


def house_number(candidate: Candidate) -> bool:
    """ "1920 Alder Street", "1600 N. 5th Ave."."""
    if not _bare_year(candidate) or candidate.before().word in DETERMINERS | TIME_PREPOSITIONS:
        return False
    for distance in range(1, LONGEST_ADDRESS + 1):
        word, text, *_ = candidate.after(distance)
        if word in STREETS and (distance > 1 or word == "broadway"):
            return True
        is_initial_stop = word == "." and len(candidate.after(distance - 1).word) == 1
        is_name = word.isalnum() and (not text[0].islower() or not candidate.paragraph.has_case)
        if word in PREPOSITIONS or not (is_name or is_initial_stop):
            break
    return False


def unlikely_year(candidate: Candidate) -> bool:
    """A number far from our own time needs more to be a year: "rose to 1250", "closed at 1830"."""
    year, before = _bare_year(candidate), candidate.before().word
    if not year or len(candidate.wording) > 1:
        return False
    if candidate.preposition in TIME_PREPOSITIONS | {"into"} or candidate.before(2).word in (
        "earlier",
        "later",
    ):
        return False
    if before in ("of", "to") and candidate.before(2).word in QUANTITIES:
        return True
    if before in ("at", "some", "nearly", "almost", "least"):
        return candidate.after().word not in OF_A_YEAR
    if candidate.is_proposed or (year in OUR_TIME and before != "about"):
        return False
    among_years = any(0 < abs((_year_in(word) or 0) - year) < 100 for word in candidate.nearby)
    return not (among_years or before in DETERMINERS | {"by", "of", "from", "before", "after", "("})


def year_of_another_clause(candidate: Candidate) -> bool:
    """ "In 1910, on October 5" is one date; "it rose in 2019, in March it fell" has two."""
    return (
        bool(_year_in(candidate.wording[0]))
        and candidate.wording[1:2] == [","]
        and not candidate.opens_sentence
    )


def age(candidate: Candidate) -> bool:
    """ "A 58-year-old", "aged 12 years", "18 years of age"."""
    if not isinstance(candidate.piece, Amount):
        return False
    first, second = candidate.after().word, candidate.after(2).word
    is_old = (second if first == "-" else first) in ("old", "olds", "older", "younger")
    is_aged = (
        "aged" in (candidate.before().word, candidate.before(2).word) or candidate.before().word == "age"
    )
    return is_old or is_aged or (first, second) == ("of", "age")


def age_or_weather_in_tens(candidate: Candidate) -> bool:
    """ "In her 70s", "highs in the 80s", but not "the 1960s and 70s"."""
    piece, wording = core(candidate.piece), candidate.wording
    if (
        not isinstance(piece, Fixed)
        or piece.unit is not Unit.DECADE
        or any(_year_in(word[:4]) for word in wording)
        or "'" in wording
    ):
        return False
    ends_range = (
        candidate.before().word in ("and", "or", "to")
        and candidate.before(2).word.endswith("0s")
        and candidate.before(3).word not in POSSESSIVES
    )
    return not (wording[0] == "the" or ends_range) or bool(candidate.nearby & WEATHER_AND_POLLS)


def rate(candidate: Candidate) -> bool:
    """ "$500 million a year", "four flights a week"."""
    if (
        not isinstance(candidate.piece, Amount)
        or candidate.wording[0] not in ("a", "an")
        or len(candidate.wording) > 2
    ):
        return False
    tags = [candidate.tag(candidate.before(back)) for back in (1, 2, 3)]
    is_quantity = (
        tags[0] == "CD" or candidate.before().word in ("%", "percent") or (tags[0] == "NNS" and "CD" in tags)
    )
    return is_quantity and candidate.after().word not in ("after", "before")
