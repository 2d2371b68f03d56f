"""Rules that turn down a reading: names, counts, ages and other false friends."""

from collections.abc import Callable

from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.lexemes import YEARS
from newsline.ingest.times.lexicon import (
    DAY_PARTS,
    MEASURES,
    MONTHS,
    PLURAL_MEASURES,
    SEASONS,
    SHORT_MONTHS,
    WEEKDAYS,
    words,
)
from newsline.ingest.times.periods import Unit
from newsline.ingest.times.pieces import (
    Amount,
    Constant,
    Fixed,
    Part,
    Shift,
    Slot,
    Steered,
    Timed,
    core,
)

TIME_PREPOSITIONS = words("in since until till during throughout through")
PREPOSITIONS = TIME_PREPOSITIONS | words("on by from to of for before after between over at into around than")
POSSESSIVES = words("his her their its my our your whose 's")
DETERMINERS = POSSESSIVES | words("the a an this that these those")
ALSO_NAMES = words("march april may june august")
COMMON_WORDS = words(
    "today tonight tomorrow yesterday now daily weekly monthly quarterly nightly weekend noon midnight future"
).union(MEASURES, PLURAL_MEASURES, DAY_PARTS)
NUMBERED_THINGS = words(
    "flight bill resolution no number room suite route highway interstate model version section article rule"
    " order form unit box apartment train bus platform chapter page proposition ordinance case docket ext"
    " extension code pin serial item lot hb sb hr ab iso error $ £ € ¥ ₹ # § +"
)
MEASURED_IN = words(
    "% percent per feet foot ft metres meters m miles mile km kilometres kilometers kg pounds lb lbs tons tonnes"
    " acres hectares square sq dollars euros yen cc hp mph rpm calories million billion block points times"
    " people men women children troops soldiers others"
)
STREETS = words(
    "street st avenue ave road rd boulevard blvd drive lane way place court highway parkway terrace broadway"
    " plaza circle trail square"
)
OF_A_YEAR = words(
    "elections primaries midterms earnings results sales revenues profits levels figures taxes returns prices"
    " attacks riots protests games models campaigns polls floods fires killings bombings candidates hopefuls"
    " rivals contenders remarks comments talks reforms emissions dollars races debates ambitions plans borders lines"
)
PAPERS = words("times telegraph mirror express herald post mail independent observer sun star review school")
NICKNAMES = words("black bloody super ruby casual giving fat")
SPORT = words(
    "touchdown touchdowns halftime quarterback yard yards rebounds scored scoring interception fumble pointer"
    " layup dunk overtime game coach lead"
)
WEATHER = words("temperature temperatures degrees highs lows fahrenheit mercury approval rating ratings aged")


def _is_year(candidate: Candidate) -> bool:
    return (
        isinstance(candidate.piece, Fixed)
        and candidate.piece.unit is Unit.YEAR
        and candidate.wording[0].isdigit()
    )


def _is_slot(candidate: Candidate, unit: Unit) -> bool:
    return isinstance(candidate.piece, Slot) and candidate.piece.unit is unit


def _precedes_name(candidate: Candidate) -> bool:
    return (
        candidate.after().text[:1].isupper()
        and candidate.paragraph.has_case
        and candidate.after().word != "i"
    )


def _counts_a_noun(candidate: Candidate) -> bool:
    """Whether the number that ends the candidate stands before a plural: "2012 supporters"."""
    following = candidate.after(1 + (candidate.tag(candidate.after()) == "JJ"))
    return candidate.after().word in MEASURED_IN or (
        candidate.tag(following) == "NNS" and following.word not in OF_A_YEAR
    )


def labelled_number(candidate: Candidate) -> bool:
    """ "Flight 1987", "No. 2019", "$2015", "555-2019", "the Gatrix 2000"."""
    if not candidate.wording[0][0].isdigit():
        return False
    before, start = candidate.before(), candidate.span.start
    label = (
        candidate.before(2)
        if before.word == "." and candidate.before(2).word in ("no", "r", "ext")
        else before
    )
    if not _is_year(candidate):
        return not label.word.isalpha() and label.word in NUMBERED_THINGS
    if (
        before.word in "-/"
        and before.end == start
        and candidate.before(2).end == before.start
        and before.word
    ):
        joined = candidate.before(2).word
        return not (
            joined in ("pre", "post") or joined in MONTHS or (joined.isdigit() and int(joined) in YEARS)
        )
    is_name = candidate.is_capitalised(-1) and before.word not in PREPOSITIONS | DETERMINERS
    return label.word in NUMBERED_THINGS or label.word == "r" or is_name


def counted_things(candidate: Candidate) -> bool:
    """ "In front of 2012 supporters", "a 1500-metre race", "in March 12 people died"."""
    last = candidate.wording[-1]
    if not last.isdigit() or isinstance(candidate.piece, Timed):
        return False
    if candidate.after().word == "-" and candidate.after(2).word in MEASURED_IN | {
        "strong",
        "page",
        "seat",
        "metre",
        "meter",
        "pound",
        "acre",
    }:
        return True
    if not _counts_a_noun(candidate):
        return False
    if len(last) <= 2:
        return candidate.wording[0] in MONTHS and candidate.before().word == "in"
    if not _is_year(candidate):
        return (
            "," in candidate.wording
            and not any(word.isdigit() for word in candidate.wording[:-1])
            and not candidate.is_proposed
        )
    if candidate.before().word in DETERMINERS:
        return candidate.after().word in MEASURED_IN
    if candidate.before().word in TIME_PREPOSITIONS | {"by"}:  # "in 2012 supporters stormed the pitch"
        number = candidate.word(candidate.lexemes[-1])
        return number is not None and number.deprel == "nummod" and not candidate.is_proposed
    return True


def house_number(candidate: Candidate) -> bool:
    """ "1920 Alder Street"."""
    if not _is_year(candidate) or candidate.before().word in DETERMINERS:
        return False
    for distance in range(1, 7):
        lexeme = candidate.after(distance)
        if lexeme.word in STREETS and (distance > 1 or lexeme.word == "broadway"):
            return candidate.before().word not in TIME_PREPOSITIONS
        if lexeme.word in PREPOSITIONS or not (
            lexeme.text[:1].isupper()
            or lexeme.word[:1].isdigit()
            or not candidate.paragraph.has_case
            or len(candidate.after(distance - 1).word) == 1
        ):
            break
    return False


def unlikely_year(candidate: Candidate) -> bool:
    """A number far from our own time needs more to be a year: "rose to 1250", "at 1830"."""
    if not _is_year(candidate) or len(candidate.wording) > 1 or candidate.before().word in TIME_PREPOSITIONS:
        return False
    if candidate.before().word in ("at", "about", "some", "nearly", "almost", "least"):
        return not (candidate.is_proposed and candidate.after().word in OF_A_YEAR)
    if 1900 <= int(candidate.wording[0]) <= 2060 or candidate.is_proposed:
        return False
    years_nearby = sum(
        word.isdigit() and abs(int(word) - int(candidate.wording[0])) < 100
        for word in candidate.nearby
        if len(word) == 4 and word.isascii()
    )
    return years_nearby < 2 and candidate.before().word not in DETERMINERS | {
        "by",
        "of",
        "from",
        "before",
        "after",
        "(",
    }


def month_as_name_or_verb(candidate: Candidate) -> bool:
    """ "Judith May", "April Navarro", "rents may rise", "a protest march"."""
    months = [
        lexeme for lexeme in candidate.lexemes if lexeme.word in ALSO_NAMES or lexeme.word in SHORT_MONTHS
    ]
    if not months or (isinstance(candidate.piece, Slot) and candidate.piece.holiday):
        return False
    month, before = months[0], candidate.before().word
    has_year = isinstance(core(candidate.piece), Fixed)
    if month.text.islower() and not has_year:
        is_verb = month.word in ("may", "march", "mar") and candidate.tag(month)[:2] in ("MD", "VB")
        if month.word in ("may", "march", "mar") and candidate.paragraph.has_case:
            return before not in ("in", "since", "until") or len(candidate.wording) > 2
        if is_verb and before not in TIME_PREPOSITIONS | {"on"}:
            return True
    if isinstance(candidate.piece, Steered) and candidate.wording[0] == "that":  # "said that May would go"
        return candidate.tag(candidate.lexemes[0]) != "DT"
    if len(candidate.wording) > 1 or before in TIME_PREPOSITIONS:
        return False
    word = candidate.word(month)
    if _precedes_name(candidate) or (candidate.is_capitalised(-1) and before not in PREPOSITIONS):
        return candidate.after().word not in WEEKDAYS
    if word is not None and word.entity[2:] in ("PER", "ORG"):
        return True
    if before in ("mr", "mrs", "ms") or (
        before == "." and candidate.before(2).word in ("mr", "mrs", "ms", "dr")
    ):
        return True
    in_range = before in ("from", "between", "by", "before", "after", "-") or candidate.after().word == "-"
    return not (
        candidate.is_proposed
        or (in_range and candidate.after().word != "'s")
        or candidate.nearby & MONTHS.keys() - {month.word}
    )


def weekday_in_name(candidate: Candidate) -> bool:
    """ "The Sunday Times", "Bloody Sunday", "the Mail on Sunday", “Fox News Sunday”."""
    if candidate.wording[-1] not in WEEKDAYS or len(candidate.wording) > 1:
        return False
    before, after = candidate.before(), candidate.after()
    closes_title = after.word in '"”' or (after.word in ",." and candidate.after(2).word in ('"', "”"))
    return (
        (after.word in PAPERS and (after.text[0].isupper() or candidate.before().word == "the"))
        or (before.word in NICKNAMES and before.text[0].isupper())
        or (
            before.word == "on"
            and candidate.before(2).text in ("Mail", "Independent", "Scotland")
            and candidate.before(3).word == "the"
        )
        or (
            before.text == "News"
            and candidate.before(2).text == "Fox"
            and (closes_title or candidate.before(3).word == "on")
        )
    )


def capitalised_as_name(candidate: Candidate) -> bool:
    """ "USA Today", "the Six-Day War", "Saturday Night Live", "the Arab Spring"."""
    piece = candidate.piece
    if isinstance(piece, Slot) and piece.holiday:
        return (
            piece.holiday.is_season
            and candidate.tag(candidate.after()).startswith("NN")
            and candidate.before().word not in ("on", "at")
        )
    if any(word in ("day", "eve", "night", "year") for word in candidate.wording) and _holds_holiday(
        candidate
    ):
        return False
    for place, lexeme in enumerate(candidate.lexemes):
        is_season = (
            lexeme.word in SEASONS
            and not isinstance(core(piece), Fixed)
            and candidate.preposition not in TIME_PREPOSITIONS
        )
        if (lexeme.word in COMMON_WORDS or is_season) and lexeme.text.istitle():
            if (
                lexeme.word in ("year", "century")
                and isinstance(core(piece), Fixed)
                and not _precedes_name(candidate)
            ):
                continue
            if candidate.is_capitalised(place) or (
                lexeme is candidate.lexemes[-1] and _precedes_name(candidate) and lexeme.word.endswith("ly")
            ):
                return True
    return candidate.wording in (["saturday"], ["monday"]) and candidate.after().text == "Night"


def _holds_holiday(candidate: Candidate) -> bool:
    piece: object = candidate.piece
    while not isinstance(piece, Slot) and piece is not None:
        piece = next(
            (inner for name in ("slot", "day", "whole", "anchor") if (inner := getattr(piece, name, None))),
            None,
        )
    return isinstance(piece, Slot) and piece.holiday is not None


def season_as_plain_word(candidate: Candidate) -> bool:
    """ "A fall in orders", "spring a surprise", "the fall of Kabul", "winter coats"."""
    piece = candidate.piece
    if candidate.wording[-1] not in SEASONS and candidate.wording[-1] != "weekend":
        return False
    if candidate.wording[-1] in ("fall", "spring"):
        if (
            candidate.after().word == "of"
            or (candidate.tag(candidate.lexemes[-1]).startswith("VB")
            and len(candidate.wording) < 3
            and candidate.wording[0] not in ("the", "last", "next", "this"))
        ):
            return True
        if isinstance(piece, Slot) and candidate.wording[-1] == "fall":
            return candidate.before().word not in TIME_PREPOSITIONS | {"by"} and not (
                candidate.is_proposed and candidate.after().word != "in"
            )
    if not isinstance(piece, Slot):
        return False
    describes_noun = candidate.tag(candidate.after()).startswith("NN") and candidate.wording[0] != "the"
    generic = candidate.wording[0] != "the" and candidate.before().word == "in" and candidate.clause.lean == 0
    return generic or not (
        candidate.is_proposed or (candidate.before().word in PREPOSITIONS and not describes_noun)
    )


def quarter_of_a_game(candidate: Candidate) -> bool:
    """ "A touchdown in the fourth quarter"."""
    return (
        _is_slot(candidate, Unit.QUARTER)
        and bool(candidate.nearby & SPORT)
        and not candidate.nearby & {"sales", "revenue", "profit", "earnings", "percent", "%"}
    )


def age_or_temperature(candidate: Candidate) -> bool:
    """ "A 58-year-old", "aged 12 years", "in her 70s", "highs in the 80s"."""
    if isinstance(candidate.piece, Amount):
        following = [candidate.after(distance).word for distance in (1, 2)]
        is_age = following[following[0] == "-"] in ("old", "olds", "older", "younger") or following == [
            "of",
            "age",
        ]
        return is_age or candidate.before().word in ("aged", "age")
    piece = core(candidate.piece)
    if not isinstance(piece, Fixed) or piece.unit is not Unit.DECADE or candidate.wording[-1][:4].isdigit():
        return False
    if "'" in candidate.wording:
        return False
    is_range_end = (
        candidate.before().word in ("and", "or", "to")
        and candidate.before(2).word[:4].isdigit()
        and len(candidate.before(2).word) > 4
    )
    return not (candidate.wording[0] == "the" or is_range_end) or bool(candidate.nearby & WEATHER)


def counted_from_an_event(candidate: Candidate) -> bool:
    """ "A week after the vote" and "two days earlier than planned" do not count from the last date told."""
    last, after = candidate.wording[-1], candidate.after()
    if last in ("earlier", "later"):
        return after.word == "than"
    if last == "that":
        return after.word.isalpha() and candidate.tag(after)[:2] in ("NN", "JJ")
    if last not in ("before", "after", "prior"):
        return False
    return (
        (after.word[:1].isalnum()
        and after.word not in ("and", "but", "when", "in", "on", "at", "by", "with"))
        or after.word in ('"', "“", "$")
    )


def not_the_calendars(candidate: Candidate) -> bool:
    """ "His last year in office", "the last day of the trial", "an overnight stay", "one day, perhaps"."""
    piece, wording = candidate.piece, candidate.wording
    if wording[0] in ("last", "next") and isinstance(piece, Shift | Steered | Timed):
        return candidate.before().word in POSSESSIVES - {"'s"} or (
            candidate.before().word == "the" and candidate.after().word in ("of", "in")
        )
    if wording == ["overnight"]:
        return (
            candidate.clause.lean > -2
            or candidate.tag(candidate.after()).startswith("NN")
            or candidate.before().word in ("almost", "virtually")
        )
    if wording[0] == "that" and isinstance(piece, Steered | Shift | Timed):  # "said that Monday's vote"
        return (
            candidate.tag(candidate.lexemes[0]) in ("IN", "WDT")
            and candidate.tag(candidate.before())[:2] in ("VB", "NN")
            and isinstance(piece, Steered)
        )
    if (
        isinstance(piece, Part)
        and wording[0] in ("earlier", "later", "early", "late")
        and wording[1] in ("in", "on")
    ):
        return False
    return (
        wording[-2:] == ["one", "day"]
        and len(wording) == 2
        and not candidate.is_proposed
        and candidate.before().word not in PREPOSITIONS
    )


def unvouched(candidate: Candidate) -> bool:
    """A faint piece needs the tagger's word, or a preposition that goes with it."""
    if candidate.symbol != "FAINT_PIECE":
        return False
    before, after = candidate.before().word, candidate.after()
    match candidate.piece:
        case Amount():
            vouched = before in ("for", "within", "take", "takes", "took", "spent") or (
                after.word in ("after", "before") and before not in DETERMINERS
            )
            return not (vouched or candidate.is_proposed)
        case Slot(unit=Unit.DAY):  # "on the 12th", but not "on the 12th floor"
            names_a_thing = candidate.tag(after)[:2] in ("NN", "JJ") or after.word in ("of", "-")
            return (
                names_a_thing
                or candidate.wording[0] != "the"
                or before not in ("on", "by", "until", "since")
                or "hole" in candidate.nearby
            )
        case Slot():
            return before not in TIME_PREPOSITIONS
        case Timed(time=time) if not time.isalpha():
            return candidate.preposition not in (
                "at",
                "by",
                "until",
                "till",
                "before",
                "after",
                "from",
                "between",
            ) and candidate.before().word not in ("around", "about")
        case Shift() | Timed():
            return (
                after.word in ("of", "after", "before", "that", "when")
                or candidate.tag(after) == "PRP"
                or not candidate.is_proposed
            )
        case Constant() if candidate.wording[0] == "the" and candidate.wording[1] in (
            "past",
            "future",
            "moment",
            "time",
        ):
            return after.word == "of" or not (
                candidate.is_proposed
                or (before, candidate.wording[1]) in (("in", "past"), ("in", "future"), ("at", "moment"))
            )
    return not candidate.is_proposed


VETOES: tuple[Callable[[Candidate], bool], ...] = (
    unvouched,
    labelled_number,
    counted_things,
    house_number,
    unlikely_year,
    month_as_name_or_verb,
    weekday_in_name,
    capitalised_as_name,
    season_as_plain_word,
    quarter_of_a_game,
    age_or_temperature,
    counted_from_an_event,
    not_the_calendars,
)
