"""The words that carry a label's meaning, cut short so that "explodes" meets "explosion"."""

import re
from functools import lru_cache

from newsline.timeline.names import word_set

_WORD = re.compile(r"[^\W_]{2,}")
_EMPTY = word_set(
    "the an and or but of to in on at by for from with as into over after before about than that this these"
    " those it its he his him she her they their them we our us you your who which what is are was were be"
    " been being has have had do does did will would could should may might can not no said says say also"
    " more some up out off mr mrs ms there when while so if"
)
_ACRONYMS = word_set("US WHO IS")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|[sey])$")


@lru_cache(maxsize=1 << 12)  # lemmas and names come again and again
def keywords(text: str) -> frozenset[str]:
    return frozenset(filter(None, map(_keyword, _WORD.findall(text))))


@lru_cache(maxsize=1 << 16)
def _keyword(word: str) -> str | None:
    return None if word.lower() in _EMPTY and word not in _ACRONYMS else _ENDING.sub("", word.lower())[:5]
