"""Token-based CAT XML, as in ECB+, EventStoryLine and SemEval-2015 task 4."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from lxml import etree

from training.corpora import corpus, rows


@dataclass(frozen=True, slots=True)
class Markable:
    kind: str
    words: tuple[int, ...]  # numbered through the document
    attributes: dict[str, str]

    @property
    def is_event(self) -> bool:
        return "ACTION" in self.kind


@dataclass(frozen=True, slots=True)
class CatRelation:
    kind: str
    sources: tuple[str, ...]
    target: str
    attributes: dict[str, str]


@dataclass(frozen=True, slots=True)
class CatDocument:
    name: str
    sentences: dict[int, list[str]]
    markables: dict[str, Markable]
    relations: list[CatRelation]

    def sentence_numbers(self) -> list[int]:
        return [number for number, words in self.sentences.items() for _ in words]

    def event_chains(self) -> dict[str, str]:
        """The chain of each event markable; one that corefers with nothing is its own chain."""
        chains = {key: f"{self.name}/{key}" for key, markable in self.markables.items() if markable.is_event}
        for relation in self.relations:
            if relation.kind.endswith("_COREF"):
                chain = relation.attributes.get("note") or f"{self.name}/r{relation.attributes['r_id']}"
                chains |= {source: chain for source in relation.sources if source in chains}
        return chains


def read_cat(path: Path) -> CatDocument:
    root = etree.parse(path).getroot()
    tokens = root.findall("token")
    position = {token.get("t_id"): number for number, token in enumerate(tokens)}
    sentences = {
        int(number): [(token.text or "").strip() or "-" for token in group]
        for number, group in groupby(tokens, lambda token: token.get("sentence"))
    }
    markables = {
        node.get("m_id"): Markable(
            node.tag, tuple(sorted(position[a.get("t_id")] for a in node)), dict(node.attrib)
        )
        for node in root.iterfind("Markables/*[token_anchor]")
    }
    relations = [
        CatRelation(
            node.tag, tuple(node.xpath("source/@m_id")), node.xpath("string(target/@m_id)"), dict(node.attrib)
        )
        for node in root.iterfind("Relations/*")
    ]
    return CatDocument(path.name.split(".")[0], sentences, markables, relations)


def ecb_topics(folder: Path, split: str) -> list[str]:
    return [topic for topic, name in rows(corpus(folder, "ecbplus") / "splits.tsv")[1:] if name == split]


def ecb_documents(folder: Path, topic: str) -> list[CatDocument]:
    return [read_cat(path) for path in sorted((corpus(folder, "ecbplus") / "ECB+" / topic).glob("*.xml"))]


def ecb_validated_sentences(folder: Path) -> dict[str, set[int]]:
    validated: dict[str, set[int]] = defaultdict(set)
    for [line] in rows(corpus(folder, "ecbplus") / "ECBplus_coreference_sentences.csv")[1:]:
        topic, name, sentence = line.split(",")
        validated[f"{topic}_{name}"].add(int(sentence))
    return validated
