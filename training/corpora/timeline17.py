"""Timeline17: news on five long stories, with the timelines that journalists wrote of them."""

import re
from datetime import date
from pathlib import Path

from newsline.timeline.articles import Article
from training.corpora import corpus

TOPICS = ("mj", "h1n1", "egypt", "finan", "bpoil")  # by size

Timeline = dict[date, list[str]]

# The corpus is tokenised in the Penn Treebank's way. These put back the text as it was printed.
_PRINTED = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"-LRB- ?", "("),
        (r" ?-RRB-", ")"),
        (r"-L[SC]B- ?", "["),
        (r" ?-R[SC]B-", "]"),
        (r"`` ?", "“"),
        (r" ?''", "”"),
        (r"` ?", "‘"),
        (r"\\([/*])", r"\1"),
        (r" (n't|'(?:s|re|ve|ll|d|m)?)(?!\w)", r"\1"),
        (r" ([,.;:?!%])(?!\w)", r"\1"),
        (r"\$ (?=\d)", "$"),
        (r"(?:¬ ?)?# (?=\d)", "£"),
    )
]


def topic_articles(folder: Path, topic: str) -> list[Article]:
    """The articles of all the topic's outlets, by date, with one sentence a line and no titles."""
    articles = [
        Article(
            _untokenised(path),
            f"{outlet.name}/{path.parent.name}/{path.name}",
            source=outlet.name.partition("_")[2],
            published=date.fromisoformat(path.parent.name),
        )
        for outlet in _outlets(folder, topic)
        for path in outlet.glob("InputDocs/*/*.txt")
    ]
    return sorted((a for a in articles if a.text), key=lambda a: (a.published, a.external_id))


def topic_timelines(folder: Path, topic: str) -> list[Timeline]:
    paths = [path for outlet in _outlets(folder, topic) for path in sorted(outlet.glob("timelines/*.txt"))]
    return [_timeline(path) for path in paths]


def _timeline(path: Path) -> Timeline:
    timeline: Timeline = {}
    for block in re.split(r"-{10,}", _untokenised(path)):
        day, *sentences = block.strip().split("\n")
        if re.fullmatch(r"\d{4}-\d\d-\d\d", day):  # one entry of mj has lost a digit of its date
            timeline.setdefault(date.fromisoformat(day), []).extend(sentences)
    return timeline


def _outlets(folder: Path, topic: str) -> list[Path]:
    return sorted(p for p in corpus(folder, "timeline17").iterdir() if p.name.lower().startswith(topic))


def _untokenised(path: Path) -> str:
    text = path.read_text(encoding="utf-8", errors="replace")
    for pattern, replacement in _PRINTED:
        text = pattern.sub(replacement, text)
    return "\n".join(line.strip() for line in text.splitlines() if line.strip())
