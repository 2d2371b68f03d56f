"""Sentences with a parse written by hand, for rules that read trees."""

from newsline.timeline.spans import Span
from newsline.timeline.words import Word

UPOS = {
    "NNP": "PROPN",
    "NN": "NOUN",
    "NNS": "NOUN",
    "VBD": "VERB",
    "PRP": "PRON",
    "PRP$": "PRON",
    "WP": "PRON",
}
LEMMAS = {"said": "say"}


def parsed(*sentences: str) -> tuple[str, list[list[Word]]]:
    """Each word is `text/tag/relation/head`, then `/PER` or the like in a name. Heads count from 1."""
    text, trees, count = "", [], 0
    for number, sentence in enumerate(sentences):
        fields = [token.split("/") for token in sentence.split()]
        words: list[Word] = []
        for form, tag, relation, _, *kind in fields:
            goes_on = bool(words) and [words[-1].entity[2:]] == kind
            entity = f"{'I' if goes_on else 'B'}-{kind[0]}" if kind else "O"
            span, lemma = Span(len(text), len(text) + len(form)), LEMMAS.get(form, form.lower())
            words.append(Word(count, number, span, form, lemma, UPOS.get(tag, "X"), tag, relation, entity))
            text, count = f"{text}{form} ", count + 1
        for word, (_, _, _, head, *_) in zip(words, fields, strict=True):
            if int(head):
                word.head = words[int(head) - 1]
                word.head.children.append(word)
        trees.append(words)
    return text, trees
