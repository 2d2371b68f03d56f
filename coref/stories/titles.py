"""What to call a story."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date

from newsline.coref.stories.lexicon import rarity
from newsline.coref.stories.terms import Kind, terms_of
from newsline.timeline.analysis import Report

LONGEST = 90  # characters
_SEPARATOR = re.compile(r"\s+(?:[|–—-]|::)\s+")
_TAG = re.compile(
    r"^(?:(?:breaking(?: news)?|exclusive|watch|video|live|report|opinion|analysis):\s*"
    r"|updated?(?: \d+)?[:-]\s*)+",
    re.IGNORECASE,
)
_NOT_PLAIN_NEWS = re.compile(
    r"[?!:\"“]|(?:^|\s)['‘]|\b(?:I|[Ww]e|[Yy]ou|[Oo]ur|[Ww]hy|[Hh]ow|[Ww]hat|[Hh]ere|[Tt]his|[Ss]ays?)\b"
)


def headline(title: str) -> str:
    """A page's title without the site's name and without tags such as "BREAKING:"."""
    parts = _SEPARATOR.split(" ".join(title.split()))
    return _TAG.sub("", parts[0] if len(parts[0].split()) >= 4 else max(parts, key=len))


def story_title(reports: Sequence[Report]) -> str:
    """The plain news headline that has most of what the story's articles share and least else."""
    ordered = sorted(reports, key=lambda r: (r.copy_of is not None, r.article.published or date.max, r.id))
    leads = {r.origin: _keys(f"{r.article.title or ''}\n{r.article.text[:400]}") for r in reversed(ordered)}
    counts = Counter(key for keys in leads.values() for key in keys)

    def aptness(title: str) -> float:
        keys = sorted(_keys(title))
        shared = sum((counts[key] - 1) / len(leads) * min(rarity(Kind.WORD, key), 4) for key in keys)
        return shared / (len(keys) + 6) * (0.6 if _NOT_PLAIN_NEWS.search(title) else 1)

    headlines = [title for report in ordered if (title := headline(report.article.title or ""))]
    title = max(headlines or map(_opening, ordered), key=aptness)
    return title if len(title) <= LONGEST else title[:LONGEST].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def _keys(text: str) -> set[str]:
    return {term.key for term in terms_of(text, None) if " " not in term.key}


def _opening(report: Report) -> str:
    """For an article with no headline: the main point of its first sentence that has one."""
    labels = (mention.label for mention in report.analysis.mentions if mention.depth == 0 and mention.is_verb)
    return next(labels, None) or " ".join(report.article.text[: 2 * LONGEST].split())
