"""SemEval-2015 task 4: Wikinews articles, and a timeline for each of a few entities."""

import re
from dataclasses import dataclass
from datetime import date
from difflib import get_close_matches
from pathlib import Path

from lxml import etree

from newsline.timeline.articles import Article
from newsline.timeline.spans import Span
from training.corpora import corpus, rows
from training.corpora.cat import read_cat
from training.corpora.chains import lay_out


@dataclass(frozen=True, slots=True)
class TimelineDocument:
    article: Article
    sentences: dict[int, Span]
    triggers: list[Span]  # those that Track B gives

    def name(self, trigger: Span) -> str:
        """As the gold timelines write a mention: document, sentence and words."""
        sentence = next(number for number, span in self.sentences.items() if span.overlaps(trigger))
        return f"{self.article.external_id}-{sentence}-{trigger.of(self.article.text).replace(' ', '_')}"


def timeline_documents(folder: Path, part: str) -> list[TimelineDocument]:
    """Sentence 1 is the date line, which is left out."""
    root = corpus(folder, "semeval2015-task4") / part
    published = {
        tree.findtext("DOCID"): date.fromisoformat(tree.xpath("string(DCT/TIMEX3/@value)")[:10])
        for tree in map(etree.parse, (root / "corpus_trackA_TimeML").iterdir())
    }
    documents = []
    for document in map(read_cat, sorted((root / "corpus_trackB_CAT").iterdir())):
        kept = {number: words for number, words in document.sentences.items() if number != 1}
        text, laid = lay_out(kept.values())
        words = (word for word, sentence in enumerate(document.sentence_numbers()) if sentence != 1)
        places = dict(zip(words, (span for sentence in laid for span in sentence), strict=True))
        marks = [mark.words for mark in document.markables.values() if mark.kind == "EVENT_MENTION"]
        key = re.split("[_-]", document.name)[0]
        documents.append(
            TimelineDocument(
                Article(text, key, " ".join(kept[0]), published=published[key]),
                {number: Span(own[0].start, own[-1].end) for number, own in zip(kept, laid, strict=True)},
                sorted({Span(places[mark[0]].start, places[mark[-1]].end) for mark in marks}),
            )
        )
    return documents


def gold_timelines(folder: Path, part: str) -> dict[str, list[list[str]]]:
    """By entity, the rows: position, anchor and mentions. A heading may misspell the name that is listed."""
    root = corpus(folder, "semeval2015-task4") / part
    listed = [name.strip() for [name] in rows(next(root.glob("list_target_entities*")))]
    paths = sorted((root / "TimeLines_Gold_Standard").iterdir())
    return {
        get_close_matches(heading[0], listed)[0]: [
            [cell.strip() for cell in row if cell.strip()] for row in body if len(row) > 2
        ]
        for heading, *body in map(rows, paths)
    }
