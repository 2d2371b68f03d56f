"""Articles whose event mentions are labelled with their chains: ECB+, GVC and the invented stories."""

import json
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from newsline.timeline.articles import Article
from newsline.timeline.spans import Span
from training.corpora import cat, corpus, rows

Item = TypeVar("Item")
INVENTED = Path(__file__).parents[1] / "data" / "stories.txt"
TAGGED = re.compile(r"([\w-]+)\{(\w)\}")


@dataclass(frozen=True, slots=True)
class Chained:
    article: Article
    story: str
    chains: dict[Span, str]
    labelled: tuple[Span, ...]  # the stretches in which mentions were looked for


def lay_out(sentences: Iterable[Sequence[str]]) -> tuple[str, list[list[Span]]]:
    """Tokens as a text of one paragraph a sentence, and the place of each token."""
    text, places = "", []
    for sentence in sentences:
        places.append(own := list[Span]())
        for token in sentence:
            own.append(Span(len(text), len(text) + len(token)))
            text += f"{token} "
        text = f"{text[:-1]}\n\n"
    return text, places


def first_run(numbers: Sequence[int], places: Mapping[int, Span] | Sequence[Span]) -> Span:
    """Of a mention in two parts, such as "checked herself in", the first."""
    run = [number for step, number in enumerate(numbers) if number == numbers[0] + step]
    return Span(places[run[0]].start, places[run[-1]].end)


def ecb_chained(folder: Path, split: str) -> Iterator[Chained]:
    """With the mentions of the validated sentences. The address that opens some documents is left out."""
    validated = cat.ecb_validated_sentences(folder)
    for topic in cat.ecb_topics(folder, split):
        for document in cat.ecb_documents(folder, topic):
            kept = {n: words for n, words in document.sentences.items() if "http" not in words[0]}
            text, laid = lay_out(kept.values())
            numbers = document.sentence_numbers()
            words = (word for word, sentence in enumerate(numbers) if sentence in kept)
            places = dict(zip(words, (span for sentence in laid for span in sentence), strict=True))
            checked = validated[document.name] & kept.keys()
            chains = {
                first_run(document.markables[key].words, places): chain
                for key, chain in document.event_chains().items()
                if numbers[document.markables[key].words[0]] in checked
            }
            labelled = [
                Span(own[0].start, own[-1].end) for n, own in zip(kept, laid, strict=True) if n in checked
            ]
            story = f"{topic}{'plus' * document.name.endswith('plus')}"
            yield Chained(Article(text, document.name, has_own_id=True), story, chains, tuple(labelled))


def gvc_chained(folder: Path) -> Iterator[Chained]:
    """The dev split. Sentence 0 of a document is its date and sentence 1 its title."""
    root = corpus(folder, "gvc") / "dev"
    mentions = defaultdict(list)
    for mention in json.loads((root / "event_mentions.json").read_text(encoding="utf-8")):
        mentions[mention["conll_doc_key"]].append(mention)
    tokens = [row for row in rows(root / "dataset.conll") if len(row) == 5]
    for key, lines in groupby(tokens, lambda row: row[0]):
        sentences = {int(n): [row[3] for row in group] for n, group in groupby(lines, lambda row: row[1])}
        [published] = sentences.pop(0)
        text, laid = lay_out(sentences.values())
        places = dict(zip(sentences, laid, strict=True))
        chains = {
            first_run(each["tokens_number"], places[each["sent_id"]]): each["coref_chain"]
            for each in mentions[key]
        }
        title = text.partition("\n")[0]
        article = Article(text, key, title, published=date.fromisoformat(published), has_own_id=True)
        yield Chained(article, key.split("/")[1], chains, (Span(0, len(text)),))


def invented_chained() -> Iterator[Chained]:
    """Only the mentions that corefer are marked."""
    for story, block in enumerate(INVENTED.read_text(encoding="utf-8").strip().split("\n\n")[1:]):
        for number, line in enumerate(block.splitlines()):
            published, marked = line.split(" ", 1)
            chains = {
                Span(match.start() - 3 * before, match.end(1) - 3 * before): f"{story}/{match[2]}"
                for before, match in enumerate(TAGGED.finditer(marked))
            }
            text = TAGGED.sub(r"\1", marked)
            article = Article(text, f"{story}/{number}", published=date.fromisoformat(published))
            yield Chained(article, f"invented {story}", chains, (Span(0, len(text)),))


def grouped(pairs: Iterable[tuple[Hashable, Item]]) -> list[list[Item]]:
    groups = defaultdict(list)
    for key, item in pairs:
        groups[key].append(item)
    return list(groups.values())
