"""Invented articles on two stories, for `newsline demo`."""

from pathlib import Path


def demo_file() -> Path:
    return Path(__file__).parent / "data" / "articles.jsonl"
