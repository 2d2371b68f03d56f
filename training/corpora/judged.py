"""Groups of mentions in real, dated news, model-labelled with which of them report one event.

A small story is one group; a large one has many groups of look-alikes. The file holds only each article's id,
the length of its opening that was read, and the triggers' offsets. The texts come from the corpora.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from newsline.timeline.articles import Article
from training.corpora import news_records
from training.corpora.entity_timelines import timeline_documents

JUDGED = Path(__file__).parents[1] / "data" / "judged.jsonl"

Place = tuple[str, int]  # an article's id, and the offset at which a trigger starts


@dataclass(frozen=True, slots=True)
class JudgedStory:
    name: str
    articles: list[Article]
    groups: list[dict[Place, int]]  # within a group, equal numbers mean one event

    @property
    def is_sampled(self) -> bool:
        """Too large to label whole."""
        return len(self.groups) > 1


def judged_stories(folder: Path, split: str) -> Iterator[JudgedStory]:
    for story in map(json.loads, JUDGED.read_text(encoding="utf-8").splitlines()):
        if story["split"] == split:
            articles = listed_articles(folder, story)
            groups = [
                {(articles[article].external_id, start): event for article, start, event in group}
                for group in story["groups"]
            ]
            yield JudgedStory(story["name"], articles, groups)


def listed_articles(folder: Path, story: Mapping[str, Any]) -> list[Article]:
    whole = _articles(folder, story["corpus"])
    return [replace(whole[id], text=whole[id].text[:length]) for id, length in story["articles"]]


@cache
def _articles(folder: Path, corpus: str) -> dict[str, Article]:
    name, _, part = corpus.partition("/")
    if name == "semeval2015-task4":
        articles = [document.article for document in timeline_documents(folder, part)]
    else:
        articles = [
            Article(row["text"], row["id"], row["title"], published=date.fromisoformat(row["published"][:10]))
            for row in news_records(folder, name)
        ]
    return {article.external_id: article for article in articles}
