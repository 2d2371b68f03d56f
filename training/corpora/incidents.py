"""Articles with the incident that each reports: gva-stories, and the subtopics of ECB+."""

import zlib
from datetime import date
from pathlib import Path

from newsline.timeline.articles import Article
from training.corpora import news_records
from training.corpora.cat import ecb_documents, ecb_topics
from training.corpora.chains import gvc_chained

Labelled = list[tuple[Article, str]]

_SPLITS = ("train", "train", "dev", "test", "test")


def gva_articles(folder: Path, split: str) -> Labelled:
    """Split by incident: two fifths to train on, one to tune on and two to report. GVC's are in none."""
    kept_out = {document.story for document in gvc_chained(folder)}
    return [
        (
            Article(row["text"], f"gva/{n}", row["title"], published=date.fromisoformat(row["published"])),
            f"gva/{row['incident']}",
        )
        for n, row in enumerate(news_records(folder, "gva-stories"))
        if split == _SPLITS[zlib.crc32(str(row["incident"]).encode()) % len(_SPLITS)]
        and str(row["incident"]) not in kept_out
    ]


def ecb_articles(folder: Path, split: str) -> Labelled:
    """Undated and untitled. Each topic has two incidents that were chosen to look alike."""
    return [
        (
            Article(
                "\n".join(" ".join(s) for s in document.sentences.values() if "http" not in s[0]),
                document.name,
            ),
            f"ecb/{topic}/{document.name.endswith('plus')}",
        )
        for topic in ecb_topics(folder, split)
        for document in ecb_documents(folder, topic)
    ]
