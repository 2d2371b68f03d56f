"""The words of time expressions, each with its classes in the grammar and what it means there."""

from collections import defaultdict
from collections.abc import Iterator

from newsline.ingest.times.periods import Unit
from newsline.timeline.names import word_set
from newsline.timeline.vocabulary import MONTHS, SHORT_MONTHS, WEEKDAYS, numbered


def _grouped(groups: dict[str, object]) -> dict[str, object]:
    return {word: meaning for listed, meaning in groups.items() for word in listed.split()}


TIME_PREPOSITIONS = word_set("in since until till during throughout through")
PREPOSITIONS = TIME_PREPOSITIONS | word_set(
    "on by from to of for before after between over at into around than"
)
POSSESSIVES = word_set("his her their its my our your whose 's")
DETERMINERS = POSSESSIVES | word_set("the a an this that these those")

SEASONS = numbered("spring summer autumn/fall winter", 3, 3)
ONES = numbered("one two three four five six seven eight nine")
TEENS = numbered("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10)
TENS = numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
ORDINALS = numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
    " fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
) | {"thirtieth": 30}
# Each with its length in the unit that counts it.
MEASURES = {
    "minute": (Unit.MINUTE, 1),
    "hour": (Unit.HOUR, 1),
    "day": (Unit.DAY, 1),
    "night": (Unit.DAY, 1),
    "week": (Unit.WEEK, 1),
    "fortnight": (Unit.WEEK, 2),
    "month": (Unit.MONTH, 1),
    "year": (Unit.YEAR, 1),
    "decade": (Unit.YEAR, 10),
    "century": (Unit.YEAR, 100),
}
PLURAL_MEASURES = {f"{word}s".replace("rys", "ries"): measure for word, measure in MEASURES.items()} | {
    "seconds": (Unit.SECOND, 1),
    "mins": (Unit.MINUTE, 1),
    "hrs": (Unit.HOUR, 1),
    "yrs": (Unit.YEAR, 1),
}
DAY_PARTS = {"morning": "MO", "afternoon": "AF", "evening": "EV", "night": "NI"}

# Every expression holds a word of one of these classes, or a digit.
KEY_CLASSES: dict[str, dict[str, object]] = {
    "MONTH_NAME": {**MONTHS},
    "SHORT_MONTH": {**SHORT_MONTHS},
    "WEEKDAY": {**WEEKDAYS},
    "WEEKDAYS": {f"{name}s": weekday for name, weekday in WEEKDAYS.items()},
    "SEASON": {**SEASONS},
    "MEASURE": {**MEASURES},
    "MEASURES": {**PLURAL_MEASURES},
    "UNIT": {name: Unit[name.upper()] for name in word_set("week month quarter year decade century")},
    "DAY_PART": {**DAY_PARTS},
    "DAY_PARTS": {f"{name}s": code for name, code in DAY_PARTS.items()},
    "NEAR_DAY": _grouped({"yesterday": -1, "today": 0, "tomorrow": 1}),
    "CLOCK": _grouped({"noon midday": "12:00", "midnight": "24:00"}),
    "SHORT_DECADE": {
        **numbered("twenties thirties forties fifties sixties seventies eighties nineties", 20, 10)
    },
    "TEEN": {**TEENS},
    "FREQUENCY": _grouped(
        {
            "hourly": "PT1H",
            "daily nightly": "P1D",
            "weekly": "P1W",
            "fortnightly biweekly": "P2W",
            "monthly": "P1M",
            "quarterly": "P3M",
            "yearly annually": "P1Y",
        }
    ),
    "LENGTHY": {f"{word}long": measure for word, measure in MEASURES.items()},
    "VAGUE": _grouped({"now currently nowadays presently": "PRESENT_REF", "recently lately": "PAST_REF"}),
    "FAINT": _grouped(
        {
            "current present": "PRESENT_REF",
            "recent past previously": "PAST_REF",
            "future soon someday": "FUTURE_REF",
        }
    ),
}
OTHER_KEY_WORDS = word_set(
    "weekend weekends tonight overnight quarters o'clock  time moment period yearend midyear midsummer"
    " midweek christmas easter thanksgiving halloween hogmanay juneteenth mardi cinco am pm"
)
HELPING_CLASSES: dict[str, dict[str, object]] = {
    "ONES": {**ONES},
    "TENS": {**TENS},
    "NUMBER": {**ONES, **TEENS, **TENS},
    "SCALE": {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9},
    "ORDINAL": {**ORDINALS},
    "MERIDIEM": {"am": 0, "pm": 12},
    "ZONE": dict.fromkeys(
        word_set("gmt utc bst cet cest et est edt ct cst cdt mt mst mdt pt pst pdt ist jst aest aedt"), ""
    ),
    "STEP": {"last": -1, "this": 0, "next": 1},
    "TOLD_STEP": _grouped(
        {"previous preceding prior": -1, "same": 0, "following next ensuing subsequent": 1}
    ),
    "AWAY": _grouped(
        {"earlier previously prior before beforehand": -1, "later after afterward afterwards": 1}
    ),
    "STAGE": {"early": "START", "mid": "MID", "late": "END", "earlier": "EARLIER", "later": "LATER"},
    "EDGE": _grouped({"beginning start": "START", "middle": "MID", "end close": "END"}),
    "HEDGE": _grouped({"about around roughly approximately some nearly almost": "APPROX"}),
}


def _entries() -> Iterator[tuple[str, str, object]]:
    for name, members in (KEY_CLASSES | HELPING_CLASSES).items():
        yield from ((word, name, meaning) for word, meaning in members.items())


CLASSES: dict[str, list[tuple[str, object]]] = defaultdict(list)
for _word, _name, _meaning in _entries():
    CLASSES[_word].append((_name, _meaning))
KEY_WORDS = OTHER_KEY_WORDS.union(*KEY_CLASSES.values())
