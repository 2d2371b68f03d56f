"""TimeML's tense and aspect of an event's word."""

from newsline.ingest.extraction import clauses
from newsline.timeline.words import Word


def tense(word: Word) -> str:
    if modal := clauses.modal(word):
        return "FUTURE" if modal in ("will", "shall") else "NONE"
    if finite := clauses.finite_verb(word):
        return "PAST" if finite.xpos == "VBD" else "PRESENT"
    return {"VB": "INFINITIVE", "VBG": "PRESPART", "VBN": "PASTPART"}.get(word.xpos, "NONE")


def aspect(word: Word) -> str:
    is_progressive = word.xpos == "VBG" and clauses.finite_verb(word) is not None
    return "_".join(["PERFECTIVE"] * clauses.is_perfect(word) + ["PROGRESSIVE"] * is_progressive) or "NONE"
