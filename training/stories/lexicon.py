"""Count how rare each word, name and figure is."""

import gzip
import json
import math
from collections import Counter
from datetime import date
from pathlib import Path

from newsline.coref.stories.lexicon import LEXICON, RAREST
from newsline.coref.stories.profile import KEPT
from newsline.coref.stories.terms import Kind, terms_of
from training.corpora import news_records
from training.corpora.incidents import ecb_articles, gva_articles

FEWEST_PERIODS = 3  # a term that only one story used says nothing about the language


def build_lexicon(corpora: Path) -> None:
    """National politics, world news and local crime are mixed, so that no beat's routine words look rare."""
    general = [(r["text"], r["published"][:7]) for r in news_records(corpora, "allsides")[::3]]
    world = [(r["text"], r["id"]) for r in news_records(corpora, "wikinews")]
    world += [(article.text, incident) for article, incident in ecb_articles(corpora, "train")]
    local = [(article.text, incident) for article, incident in gva_articles(corpora, "train")]
    shares: Counter[tuple[Kind, str]] = Counter()
    uses: set[tuple[tuple[Kind, str], str]] = set()
    for texts, weight in ((general, 0.6), (world, 0.15), (local, 0.25)):
        for text, period in texts:
            terms = {(term.kind, term.key) for term in terms_of(text[:5000], None)}
            shares.update(dict.fromkeys(terms, weight / len(texts)))
            uses.update((term, period) for term in terms)
    spread = Counter(term for term, _ in uses)
    tables: dict[Kind, dict[str, float]] = {kind: {} for kind in KEPT}
    for (kind, key), share in sorted(shares.items()):
        if kind in tables and spread[kind, key] >= FEWEST_PERIODS and -math.log(share) < RAREST:
            tables[kind][key] = round(-math.log(share), 1)
    # Any day is as likely as another, however the sample spelled it.
    days = map(date.fromordinal, range(date(2020, 1, 1).toordinal(), date(2021, 1, 1).toordinal()))
    tables[Kind.FIGURE] |= {f"{day.month}/{day.day}": 4.5 for day in days}
    LEXICON.parent.mkdir(parents=True, exist_ok=True)
    LEXICON.write_bytes(gzip.compress(json.dumps(list(tables.values())).encode(), mtime=0))
