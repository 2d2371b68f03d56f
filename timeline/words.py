"""Words with their tags and dependencies."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from newsline.timeline.spans import Span


@dataclass(slots=True, eq=False)
class Word:
    """A node of a Universal Dependencies tree. Words compare by identity, and no stage changes one."""

    index: int  # through the whole article
    sentence: int
    span: Span
    text: str
    lemma: str  # in lower case
    upos: str
    xpos: str  # the Penn tag, which carries tense
    deprel: str
    entity: str = "O"  # B- or I- with PER, ORG, LOC or MISC
    head: "Word | None" = field(default=None, repr=False)
    children: list["Word"] = field(default_factory=list, repr=False)  # in text order

    def dependents(self, *deprels: str) -> list["Word"]:
        """Children under any of the relations. `nsubj` also takes in subtypes such as `nsubj:pass`."""
        return [c for c in self.children if c.deprel in deprels or c.deprel.partition(":")[0] in deprels]

    def dependent(self, *deprels: str) -> "Word | None":
        return next(iter(self.dependents(*deprels)), None)

    def ancestors(self) -> Iterator["Word"]:
        word = self.head
        while word is not None:
            yield word
            word = word.head

    def subtree(self) -> list["Word"]:
        found = [self]
        for word in found:
            found.extend(word.children)
        return sorted(found, key=lambda word: word.index)
