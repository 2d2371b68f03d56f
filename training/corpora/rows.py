"""Candidate rows of real storylines, model-labelled with how much a journalist would want each."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from newsline.timeline.articles import Article
from training.corpora.judged import Place, listed_articles

GRADED = Path(__file__).parents[1] / "data" / "rows.jsonl"


@dataclass(frozen=True, slots=True)
class GradedStory:
    articles: list[Article]
    grades: dict[Place, int]  # by the mention that gave the label: 0 strike it, 1 minor, 2 a must


def graded_stories(folder: Path, split: str) -> Iterator[GradedStory]:
    for story in map(json.loads, GRADED.read_text(encoding="utf-8").splitlines()):
        if story["split"] == split:
            articles = listed_articles(folder, story)
            yield GradedStory(
                articles, {(articles[n].external_id, start): grade for n, start, grade in story["rows"]}
            )
