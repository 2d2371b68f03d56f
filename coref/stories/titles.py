"""What to call a story: by a headline while one can speak for it, and later by its subject."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date

from newsline.coref.stories.headlines import headline
from newsline.coref.stories.lexicon import rarity
from newsline.coref.stories.subjects import LEAD, subject_of
from newsline.coref.stories.terms import Kind, keys_of
from newsline.timeline.analysis import Report

LONGEST = 90  # characters
MANY_SOURCES = 10
MANY_DAYS = 14
_NOT_PLAIN_NEWS = re.compile(
    r"[?!:\"“]|(?:^|\s)['‘]|^(?:\d|three|five) |"
    r"\b(?:i|we|you|our|why|how|what|here|this|says?|could|might|if)\b",
    re.IGNORECASE,
)
_COMMENT = re.compile("opinion|analysis|editorial", re.IGNORECASE)


def story_title(reports: Sequence[Report]) -> str:
    ordered = sorted(reports, key=lambda report: (report.article.published or date.max, report.id))
    originals = [report for report in ordered if report.copy_of is None] or ordered
    days = [day for report in originals if (day := report.article.published)]
    has_headlines = any(report.article.title for report in originals)
    is_long = not has_headlines or (days and (days[-1] - days[0]).days >= MANY_DAYS)
    title = (len(originals) >= MANY_SOURCES and is_long and subject_of(originals)) or _best_headline(
        originals
    )
    return title if len(title) <= LONGEST else title[:LONGEST].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def _best_headline(reports: Sequence[Report]) -> str:
    """The plain, early news headline that has most of what the story's articles open with, and least else."""
    counts = Counter(
        key for r in reports for key in keys_of(f"{r.article.title or ''}\n{r.article.text[:LEAD]}")
    )

    def aptness(candidate: tuple[Report, str]) -> float:
        report, title = candidate
        keys = sorted(keys_of(title))
        shared = sum(counts[key] ** 2 * min(rarity(Kind.WORD, key), 3) for key in keys) / (len(keys) + 8)
        is_plain = not _NOT_PLAIN_NEWS.search(title) and not _COMMENT.match(report.article.title or "")
        is_first = report.article.published == reports[0].article.published
        return shared * (1 if is_plain else 0.6) * (1.3 if is_first else 1)

    headlines = [
        (report, _first_part(title)) for report in reports if (title := headline(report.article.title or ""))
    ]
    return max(headlines or [(report, _opening(report)) for report in reports], key=aptness)[1]


def _first_part(title: str) -> str:
    """ "Floods cut off three towns in the north: what we know" can do without its tail."""
    first = title.partition(": ")[0]
    return first if len(first.split()) >= 6 else title


def _opening(report: Report) -> str:
    """For an article with no headline: the main point of its first sentence that has one."""
    labels = (mention.label for mention in report.analysis.mentions if mention.depth == 0 and mention.is_verb)
    return next(labels, None) or " ".join(report.article.text[: 2 * LONGEST].split())
