"""Parts of AllSides, as the records that an ingest is given."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from training.corpora import news_records

Item = TypeVar("Item")
Record = dict[str, Any]
Records = Sequence[Record]
SENTENCE_END = re.compile(r"(?<=[a-z]{3}[.!?])\s+|\n+")


def dated_news(corpora: Path) -> list[Record]:
    """The earliest first."""
    dated = (record for record in news_records(corpora, "allsides") if record["published"])
    return sorted(dated, key=lambda record: (record["published"], record["id"]))


def spread(items: Sequence[Item], count: int) -> list[Item]:
    count = min(count, len(items))
    return [items[number * len(items) // count] for number in range(count)]


def words(records: Records) -> int:
    return sum(len(record["text"].split()) for record in records)


def opening(text: str, length: int) -> str:
    """Cut at the end of the first sentence that brings it to so many words."""
    ends = (found.start() for found in SENTENCE_END.finditer(text))
    return text[: next((end for end in ends if len(text[:end].split()) >= length), None)]
