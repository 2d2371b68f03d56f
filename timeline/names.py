"""Names in a form that can be compared, and the shorter names by which one is known."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


COURTESY_TITLES = word_set("mr mrs ms miss mx dr sir dame")
TITLES = COURTESY_TITLES | word_set(
    "president vice prime minister chancellor premier secretary senator sen rep representative congressman"
    " congresswoman speaker gov governor mayor councilman councilwoman councillor commissioner ambassador"
    " judge justice attorney sheriff deputy chief officer detective det sgt sergeant lt lieutenant capt"
    " captain col colonel maj gen general adm admiral cpl pvt prof professor rev reverend bishop cardinal"
    " pope king queen prince princess lord lady chairman chairwoman chair director ceo executive coach"
    " spokesman spokeswoman leader inspector superintendent trooper constable"
)
LEGAL_FORMS = word_set("inc incorporated corp corporation co company ltd limited llc plc ag sa nv gmbh")
GENERATIONS = word_set("jr sr ii iii")
# "New Mexico" is not a fuller name for "Mexico".
QUALIFIERS = word_set("new north south east west northern southern eastern western central")
LINKING_WORDS = word_set("of and for the on in de &")
MODEL_NUMBER = re.compile(r"\b(?:[a-z]\d{2,3}|\d{3})[a-z]{0,2}\b")
SAME_PLACE = {
    **dict.fromkeys(["us", "usa", "america", "united states of america"], "united states"),
    **dict.fromkeys(["uk", "britain", "great britain"], "united kingdom"),
    "eu": "european union",
    "un": "united nations",
}


@lru_cache(maxsize=1 << 16)
def name_key(name: str) -> str:
    """Without case, accents, punctuation, "the", "Mr" or "Inc": "The Boeing Co.'s" gives "boeing"."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    words = re.findall(r"\w+", re.sub(r" ?['’]s\b|['’]|(?<=\b\w)\.|(?<=\d{3})s\b", "", plain))
    while len(words) > 1 and (words[0] == "the" or words[0] in COURTESY_TITLES):
        del words[0]
    while len(words) > 1 and (words[-1] in LEGAL_FORMS or words[-1] in GENERATIONS):
        del words[-1]
    if len(words) > 1 and words[0] == "us":
        words[0] = SAME_PLACE["us"]
    key = " ".join(words)
    return SAME_PLACE.get(key, key)


def is_junior(name: str) -> bool:
    """`name_key` drops the "Jr.", as most who bear one are also named without it."""
    return name.lower().rstrip(".").endswith(" jr")


def model_numbers(key: str) -> set[str]:
    """ "737" in "boeing 737 max" and "a380" in "airbus a380": enough to name a product by."""
    return set(MODEL_NUMBER.findall(key))


def acronyms(key: str) -> set[str]:
    """ "department of justice" gives "doj" and "dj"."""
    words = key.split()
    main = [word for word in words if word not in LINKING_WORDS]
    return {"".join(word[0] for word in chosen) for chosen in (words, main)} if len(main) > 1 else set()


def short_forms(key: str) -> set[str]:
    """How a name begins or ends, and its first word with its last, and its model number."""
    words = key.split()
    forms = {f"{words[0]} {words[-1]}"} if len(words) > 2 else set()
    for cut in range(1, len(words)):
        if words[cut - 1] not in QUALIFIERS:
            if words[cut - 1] not in LINKING_WORDS:
                forms.add(" ".join(words[:cut]))
            if LINKING_WORDS.isdisjoint(words[: cut + 1]):
                forms.add(" ".join(words[cut:]))
    return (forms | model_numbers(key)) - TITLES - {key}


def name_keys(name: str) -> set[str]:
    """Every `name_key` of a query that should find this name."""
    key = name_key(name)
    return {key, *short_forms(key), *(letters for letters in acronyms(key) if len(letters) > 2)} - {""}


def matches(names: Iterable[str], query: str) -> bool:
    """Whether a query finds an entity, given its name and aliases. "Bill Clinton" does not find "Clinton"."""
    return any(name_key(query) in name_keys(name) for name in names)
