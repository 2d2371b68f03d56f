"""The UD English Web Treebank."""

from dataclasses import dataclass
from pathlib import Path

from training.corpora import corpus


@dataclass(frozen=True, slots=True)
class TreebankWord:
    text: str
    lemma: str
    upos: str
    xpos: str
    head: int  # counted from 1 within the sentence; 0 is the root
    deprel: str
    space_after: bool


def read_treebank(folder: Path, split: str) -> list[list[list[TreebankWord]]]:
    """Documents, each a list of sentences."""
    documents: list[list[list[TreebankWord]]] = []
    path = corpus(folder, "ud-ewt") / f"en_ewt-ud-{split}.conllu"
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        if "# newdoc" in block:
            documents.append([])
        sentence = []
        joined_until, space_after_joined = 0, True
        for line in block.split("\n"):
            if line.startswith("#"):
                continue
            number, text, lemma, upos, xpos, _, head, deprel, _, misc = line.split("\t")
            space = "SpaceAfter=No" not in misc
            if "-" in number:
                joined_until, space_after_joined = int(number.split("-")[1]), space
            elif "." not in number:
                if int(number) <= joined_until:
                    space = int(number) == joined_until and space_after_joined
                sentence.append(TreebankWord(text, lemma, upos, xpos, int(head), deprel, space))
        documents[-1].append(sentence)
    return documents
