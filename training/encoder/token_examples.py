"""Examples from the corpora that come already split into words."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise
from pathlib import Path

from newsline.ingest.encoder.labels import DEPRELS
from newsline.ingest.tokens import MAX_SENTENCE_WORDS
from newsline.ingest.training.encoder.examples import Example
from training.corpora import cat, corpus
from training.corpora.treebank import read_treebank

BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]"}
TDG_SHARED_WITH_OTHER_CORPORA = ('id="30414"', 'id="176786"')
TDG_ERA = {"before": "past", "overlap": "present", "after": "future"}
TDG_ANCHOR_REACH = 4  # sentences


def example_of(sentences: list[list[str]]) -> Example:
    step = MAX_SENTENCE_WORDS
    return Example(
        [words[first : first + step] for words in sentences for first in range(0, len(words), step)]
    )


def treebank_examples(folder: Path, split: str) -> Iterator[Example]:
    for document in read_treebank(folder, split):
        sentences = [sentence for sentence in document if len(sentence) <= MAX_SENTENCE_WORDS]
        example = Example([[word.text for word in sentence] for sentence in sentences])
        for sentence, first in zip(sentences, accumulate(map(len, sentences), initial=0), strict=False):
            for number, word in enumerate(sentence, first):
                example.tag("upos", number, word.upos)
                example.tag("xpos", number, word.xpos)
                example.arcs[number] = (
                    first + word.head - 1 if word.head else number,
                    DEPRELS.index(word.deprel),
                )
        yield example


def wikigold_examples(folder: Path) -> Iterator[Example]:
    text = (corpus(folder, "ner") / "wikigold" / "wikigold.conll.txt").read_text(encoding="utf-8")
    for article in text.split("-DOCSTART- O"):
        sentences = [[line.split() for line in block.splitlines() if line] for block in article.split("\n\n")]
        example = example_of([[word for word, _ in sentence] for sentence in sentences])
        tags = [tag for sentence in sentences for _, tag in sentence]
        example.tag_outside("entity", range(len(tags)))
        for tag, run in groupby(range(len(tags)), tags.__getitem__):
            if tag != "O":
                example.tag_span("entity", list(run), tag[2:])
        if tags:
            yield example


def omnitemp_examples(folder: Path) -> Iterator[Example]:
    for path in sorted((corpus(folder, "omnitemp") / "train").glob("*.json")):
        record = json.loads(path.read_text(encoding="utf-8"))
        tokens = record["tokens"]
        cuts = [0, *(number + 1 for number, token in enumerate(tokens[:-1]) if token == "."), len(tokens)]
        example = example_of([tokens[first:last] for first, last in pairwise(cuts)])
        word = {mention["m_id"]: mention["tokens_ids"][0] for mention in record["allMentions"]}
        for pair in record["allPairs"]:
            label = pair["_relation"].replace("uncertain", "vague")
            example.relate("start", word[pair["_firstId"]], word[pair["_secondId"]], label)
        yield example


def tdg_examples(folder: Path, split: str) -> Iterator[Example]:
    for block in (corpus(folder, "tdg") / f"{split}.txt").read_text(encoding="utf-8").strip().split("\n\n"):
        head, edges = block.split("\nEDGE_LIST\n")
        title, *lines = head.split("\n")
        if not any(mark in title for mark in TDG_SHARED_WITH_OTHER_CORPORA):
            sentences = [[BRACKETS.get(word, word) for word in line.split()] for line in lines[1:]]
            yield tdg_example(sentences, [line.split("\t") for line in edges.splitlines()])


def tdg_example(sentences: list[list[str]], edges: list[list[str]]) -> Example:
    """The corpus's sentence 0, the date, is left out: the product never reads one."""
    example = example_of(sentences)
    firsts = [0, *accumulate(map(len, sentences), initial=0)]

    def sentence(node: str) -> int:
        return int(node.split("_")[0])

    def word(node: str) -> int:
        return firsts[sentence(node)] + int(node.split("_")[2])

    times = {child: parent for child, kind, parent, _ in edges if kind == "Timex" and sentence(child) > 0}
    words = [text.lower() for line in sentences for text in line]
    for child, kind, parent, relation in edges:
        if kind != "Event" or sentence(child) <= 0 or sentence(parent) < 0:
            continue
        if sentence(parent) > 0 and parent not in times:
            if relation in ("before", "after") and abs(sentence(child) - sentence(parent)) > 1:
                example.relate("start", word(child), word(parent), relation)
            continue
        if sentence(parent) == 0:
            example.tag("era", word(child), TDG_ERA[relation])
        for time in times:
            if time == parent:
                example.relate("within", word(child), word(time), "yes" if relation == "included" else "no")
            elif abs(sentence(time) - sentence(child)) <= TDG_ANCHOR_REACH and (
                sentence(parent) == 0 or words[word(time)] != words[word(parent)]
            ):
                example.relate("within", word(child), word(time), "no")
    return example


def storyline_examples(folder: Path) -> Iterator[Example]:
    """Which time holds which event, in the EventStoryLine topics that ECB+ trains on."""
    for topic in cat.ecb_topics(folder, "train"):
        for path in sorted(
            (corpus(folder, "eventstoryline") / "annotated_data" / "v1.5" / topic).glob("*.xml")
        ):
            document = cat.read_cat(path)
            example = example_of(list(document.sentences.values()))
            marks = document.markables
            holders: dict[str, set[str]] = defaultdict(set)
            for link in document.relations:
                if link.kind == "TLINK" and link.attributes.get("relType") and link.target in marks:
                    inside = link.attributes["relType"] in ("CONTAINS", "BEGUN_ON", "BEGINS_ON")
                    holders[link.target] |= {
                        marks[s].attributes.get("value", "") for s in link.sources if inside and s in marks
                    }
            times = [
                mark
                for mark in marks.values()
                if mark.kind in ("TIME_DATE", "TIME_OF_THE_DAY") and mark.attributes.get("DCT") != "TRUE"
            ]
            for key, values in holders.items():
                for time in times:
                    value = time.attributes.get("value", "")[:10]
                    if marks[key].is_event and value[:4].isdigit():
                        label = "yes" if any(held.startswith(value) for held in values) else "no"
                        example.relate("within", marks[key].words[0], time.words[-1], label)
            if example.pairs:
                yield example


def ecb_examples(folder: Path, topic: str) -> Iterator[Example]:
    """Each run of validated sentences, with its triggers and their chains."""
    validated = cat.ecb_validated_sentences(folder)
    for document in cat.ecb_documents(folder, topic):
        example = Example(list(document.sentences.values()))
        example.tag_outside("action", range(example.length))
        for key, chain in document.event_chains().items():
            words = document.markables[key].words
            example.tag_span("action", words, "ACTION")
            example.chains |= dict.fromkeys(words, chain)
        kept = [
            number in validated[document.name] and len(words) <= MAX_SENTENCE_WORDS
            for number, words in document.sentences.items()
        ]
        for keep, run in groupby(range(len(kept)), kept.__getitem__):
            if keep:
                numbers = list(run)
                yield example.excerpt(numbers[0], numbers[-1] + 1)
