"""Time values, scored as in TempEval-3: an expression is right if it overlaps a gold one and has its value.

The narratives are invented history articles with model-labelled values, written as [words|value|other value].
"""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, time
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import Figure, f1
from newsline.ingest.analysis import analyse
from newsline.ingest.encoder.reading import read
from newsline.timeline.articles import Article
from newsline.timeline.spans import Span
from training.corpora import timebank

NARRATIVES = Path(__file__).parent / "narratives"
HEADING = re.compile(r"^# (\S+) (.+)\n", re.MULTILINE)
LABEL = re.compile(r"\[([^|\]]+)\|([^\]]+)\]")

Found = list[tuple[Span, str]]


class Labelled(NamedTuple):
    article: Article
    times: list[tuple[Span, list[str]]]  # each with the values that count as right


def run(corpora: Path, split: str) -> Iterator[Figure]:
    # The targets are Platinum's. TimeBank's own values are too uneven to hold to them ("last week" as P1W).
    part, targets = ("platinum", (83, 90)) if split == "test" else ("dev", (None, None))
    for name, articles, (must, aim) in (
        (f"Time values, {part}, F1", news(corpora, part), targets),
        (f"Time values, narrative {split} set (model-labelled), F1", narratives(split), (78, 88)),
    ):
        baseline = value_f1(articles, _tagger_and_dateparser)
        yield Figure(name, value_f1(articles, _newsline), must, aim, baseline, "tagger with dateparser alone")


def news(corpora: Path, part: str) -> list[Labelled]:
    labelled = []
    for name, document in timebank.split(corpora, part).items():
        assert document.creation_time
        published = date.fromisoformat(document.creation_time.attributes["value"][:10])
        times = [(tag.span, [tag.attributes["value"]]) for tag in document.times]
        labelled.append(Labelled(Article(document.text, name, published=published), times))
    return labelled


def narratives(split: str) -> list[Labelled]:
    _, *fields = HEADING.split((NARRATIVES / f"{split}.txt").read_text(encoding="utf-8"))
    labelled = []
    for day, title, marked in zip(fields[::3], fields[1::3], fields[2::3], strict=True):
        times = []
        for label in LABEL.finditer(marked):
            start = len(LABEL.sub(r"\1", marked[: label.start()]))
            times.append((Span(start, start + len(label[1])), label[2].split("|")))
        published = None if day == "undated" else date.fromisoformat(day)
        labelled.append(Labelled(Article(LABEL.sub(r"\1", marked), title, published=published), times))
    return labelled


def value_f1(articles: Sequence[Labelled], system: Callable[[Article], Found]) -> float:
    right = found = wanted = 0
    for article, gold in articles:
        unmatched = system(article)
        found += len(unmatched)
        wanted += len(gold)
        for span, values in gold:
            # Pairs are made one to one by their spans alone, before the values are looked at.
            if match := next((each for each in unmatched if each[0].overlaps(span)), None):
                unmatched.remove(match)
                right += match[1] in values
    return f1(right, found, wanted)


def _newsline(article: Article) -> Found:
    return [(found.span, found.value) for found in analyse(article).times]


def _tagger_and_dateparser(article: Article) -> Found:
    """The encoder's spans, each read by dateparser against the day of publication."""
    from dateparser.date import DateDataParser

    base = datetime.combine(article.published or date(2000, 1, 1), time())
    parser = DateDataParser(languages=["en"], settings={"RELATIVE_BASE": base})
    formats = {"year": "%Y", "month": "%Y-%m", "week": "%G-W%V"}
    found = []
    for span, _ in read(article.text).spans("time"):
        parsed = parser.get_date_data(span.of(article.text))
        if parsed.date_obj:
            found.append((span, parsed.date_obj.strftime(formats.get(parsed.period or "", "%Y-%m-%d"))))
    return found
