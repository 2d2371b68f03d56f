"""All that finding copies and grouping stories need to know of an article, in about two kilobytes."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import date

import numpy as np

from newsline.coref.embedding import embed
from newsline.coref.shingles import Sketch, sketch
from newsline.coref.stories.headlines import headline
from newsline.coref.stories.lexicon import is_usually_a_name, names_no_one, rarity
from newsline.coref.stories.terms import NUMBER_WORDS, Kind, Term, keys_of, terms_of
from newsline.timeline.articles import Article, ArticleId

Weights = dict[str, int]  # whole numbers, whose sums do not depend on the order of adding

LENGTH = 1000  # of an article's weights, taken as one vector
KEPT = {Kind.WORD: 56, Kind.NAME: 40, Kind.FIGURE: 12}
READ_CHARACTERS = 12_000  # news says what it is about long before this
LEAD_CHARACTERS = 1200
COMMONPLACE = 0.8  # the rarity of "the", "said" and their like
HALF_WEIGHT_AT = 250  # words into the text
_NOTICE = re.compile(r"subscri|\b(?:log|sign)[ -]?(?:in|up)\b|e-?mail|javascript|cookies", re.IGNORECASE)
_PLAIN_WORD = re.compile(r"\b[a-z]{3,}\b")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_YEARS_BACK = re.compile(
    rf"\b(\d\d?|a|{'|'.join(NUMBER_WORDS)})(?:st|nd|rd|th)?[ -]"
    r"(?:(year|decade)s? (?:ago|on|after|since|later)\b|(?:year )?anniversary)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class ArticleProfile:
    id: ArticleId
    published: date | None
    length: int  # of the text, in characters
    words: Weights  # each of the three has its heaviest term first
    names: Weights
    figures: Weights
    subject: bytes  # int8: the embedding of the lead without its names
    recalls: tuple[int, ...]  # earlier years that the lead looks back to
    sketch: Sketch

    @property
    def precedence(self) -> tuple[date, int, ArticleId]:
        """Sorts the earliest first, then the fullest. Undated articles come last."""
        return self.published or date.max, -self.length, self.id


def profile_article(id: ArticleId, article: Article) -> ArticleProfile:
    title = headline(article.title or "")
    title_terms = list(terms_of(title, article.published))
    text_terms = list(terms_of(article.text[:READ_CHARACTERS], article.published))
    lead = f"{title}\n{article.text[:LEAD_CHARACTERS]}"
    wording = article.text
    if _is_notice(title, article.text):
        text_terms, lead, wording = [], title, title
    words, names, figures = _weigh(2 * title_terms + text_terms)
    subject = np.round(127 * embed([" ".join(_PLAIN_WORD.findall(lead))])[0]).astype(np.int8).tobytes()
    recalls = _years_recalled(lead, article.published)
    return ArticleProfile(
        id, article.published, len(article.text), words, names, figures, subject, recalls, sketch(wording)
    )


def _is_notice(title: str, text: str) -> bool:
    """Whether a paywall or sign-up notice was saved in place of the article that the headline announces."""
    if not title or len(text) > LEAD_CHARACTERS or not _NOTICE.search(text):
        return False
    return all(rarity(Kind.WORD, key) < 2 for key in keys_of(title) & keys_of(text))


def _weigh(terms: list[Term]) -> list[Weights]:
    """Tf-idf, with an early mention counting for more than a late one."""
    named = {term.key for term in terms if term.kind == Kind.NAME}
    lowered = {term.key for term in terms if term.kind == Kind.WORD}
    counts: dict[Kind, dict[str, float]] = {kind: defaultdict(float) for kind in KEPT}
    for kind, key, position in terms:
        if kind == Kind.UNSURE:
            is_name = key not in lowered and (key in named or is_usually_a_name(key))
            kind = Kind.NAME if is_name else Kind.WORD
        if kind == Kind.NAME and names_no_one(key):
            if " " in key:
                continue
            kind = Kind.WORD
        if rarity(kind, key) > COMMONPLACE:
            counts[kind][key] += 1 / (1 + position / HALF_WEIGHT_AT)
    heaviest = [
        sorted(((math.log1p(n) * rarity(kind, key), key) for key, n in counts[kind].items()), reverse=True)[
            :kept
        ]
        for kind, kept in KEPT.items()
    ]
    scale = LENGTH / (math.hypot(*(weight for weights in heaviest for weight, _ in weights)) or 1)
    return [{key: math.ceil(weight * scale) for weight, key in weights} for weights in heaviest]


def _years_recalled(lead: str, published: date | None) -> tuple[int, ...]:
    """From "in 2012", "ten years on" and "the 10th anniversary"."""
    if published is None:
        return ()
    years = {int(year) for year in _YEAR.findall(lead)}
    for count, unit in _YEARS_BACK.findall(lead):
        number = int(count) if count.isdigit() else NUMBER_WORDS.get(count.lower(), 1)
        years.add(published.year - number * (10 if unit.lower() == "decade" else 1))
    return tuple(sorted(year for year in years if year < published.year))
