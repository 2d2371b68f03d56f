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
    relation: str = field(init=False, repr=False)  # `deprel` without its subtype

    def __post_init__(self) -> None:
        self.relation = self.deprel.partition(":")[0]

    def dependents(self, *deprels: str) -> list["Word"]:
        """Children under any of the relations. `nsubj` also takes in subtypes such as `nsubj:pass`."""
        if not self.children:
            return []
        return [child for child in self.children if child.relation in deprels or child.deprel in deprels]

    def dependent(self, *deprels: str) -> "Word | None":
        found = self.dependents(*deprels)
        return found[0] if found else None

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
