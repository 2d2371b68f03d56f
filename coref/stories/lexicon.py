"""How rare each term is in news. The table is shipped, so that no article's weights depend on the others."""

import gzip
import json
from functools import cache
from pathlib import Path

from newsline.coref.stories.terms import Kind

MODELS = Path(__file__).parent.parent / "models" / "stories"
LEXICON = MODELS / "rarity.json.gz"
RAREST = 8.0  # the rarity of a term that is not listed: one article in 3,000 has it
EVERYDAY = 4.0


def rarity(kind: Kind, key: str) -> float:
    """Minus the logarithm of the share of articles that have the term."""
    return _tables()[kind].get(key, RAREST)


def is_usually_a_name(key: str) -> bool:
    return rarity(Kind.NAME, key) <= rarity(Kind.WORD, key)


def names_no_one(key: str) -> bool:
    """Whether a capitalised term is made of everyday words in a familiar way: "Fire Chief", "Police"."""
    return rarity(Kind.NAME, key) < RAREST and all(rarity(Kind.WORD, word) < EVERYDAY for word in key.split())


@cache
def _tables() -> list[dict[str, float]]:
    tables: list[dict[str, float]] = json.loads(gzip.decompress(LEXICON.read_bytes()))
    return tables
