"""Tags and dependencies on the English Web Treebank, scored as in the CoNLL 2018 shared task."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, set_f1
from newsline.ingest.encoder.reading import Reading, read
from newsline.timeline.spans import Span
from training.corpora.treebank import TreebankWord, read_treebank

Document = list[list[TreebankWord]]
Scored = dict[str, set[tuple[object, ...]]]


def running_text(document: Document) -> tuple[str, list[list[Span]]]:
    text, sentences = "", []
    for sentence in document:
        spans = []
        for word in sentence:
            spans.append(Span(len(text), len(text) + len(word.text)))
            text += word.text + " " * (word.space_after or word is sentence[-1])
        sentences.append(spans)
    return text, sentences


def add_reading(scored: Scored, number: int, reading: Reading) -> None:
    for word in reading.words:
        scored["UPOS"].add((number, word.span, word.upos))
        scored["LAS"].add((number, word.span, word.head and word.head.span, word.relation))


def run(corpora: Path, split: str) -> Iterator[Figure]:
    tags: dict[str, Counter[str]] = defaultdict(Counter)
    for word in (
        w for document in read_treebank(corpora, "train") for sentence in document for w in sentence
    ):
        tags[word.text.lower()][word.upos] += 1
    scored: list[Scored] = [defaultdict(set) for _ in range(4)]
    gold, given, raw, simple = scored
    for number, document in enumerate(read_treebank(corpora, split)):
        text, sentences = running_text(document)
        add_reading(given, number, read(text, sentences))
        add_reading(raw, number, read(text))
        for sentence, spans in zip(document, sentences, strict=True):
            for word, span, following in zip(sentence, spans, [*spans[1:], None], strict=True):
                deprel = word.deprel.partition(":")[0]
                gold["UPOS"].add((number, span, word.upos))
                gold["LAS"].add((number, span, spans[word.head - 1] if word.head else None, deprel))
                seen = tags[word.text.lower()] or Counter(["NOUN"])
                simple["UPOS"].add((number, span, seen.most_common(1)[0][0]))
                simple["LAS"].add((number, span, following, deprel))
    for name, must, baseline in (("UPOS", 95, "commonest tag"), ("LAS", 84, "next word as head")):
        floor = set_f1(simple[name], gold[name])
        yield Figure(
            f"{name}, ud-ewt {split}, gold words",
            set_f1(given[name], gold[name]),
            must,
            None,
            floor,
            baseline,
        )
        yield Figure(f"{name}, ud-ewt {split}, from raw text", set_f1(raw[name], gold[name]))
