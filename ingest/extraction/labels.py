"""A short label for an event, made only of the article's own words."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass

from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.arguments import core, named
from newsline.ingest.extraction.clauses import is_verb, lexicon, markers
from newsline.timeline.words import Word

COMFORTABLE_WORDS = 13  # details are added while the label stays within this
BARE_WORDS = 5  # below this a label takes the next detail whatever its length
MAX_CHARACTERS = 160
QUOTES = frozenset("\"“”‘'`") | {"``", "''"}
KEPT_ADVERBS = lexicon(
    "not never allegedly reportedly nearly almost longer back away down up out off home dead"
)
ASIDES = lexicon(
    "according accord despite like unlike after before since because amid following follow during"
)


@dataclass(frozen=True, slots=True)
class Labeller:
    text: str
    time_words: Container[Word]
    referents: Mapping[Word, str]  # the name that a pronoun stands for

    def label(self, trigger: Word) -> str:
        words = (
            self._clause(trigger) if is_verb(trigger) or trigger.dependent("cop") else self._nominal(trigger)
        )
        label = self._spell(words)
        if len(label) > MAX_CHARACTERS:
            label = label[:MAX_CHARACTERS].rpartition(" ")[0] + " …"
        return label[:1].upper() + label[1:]

    def _nominal(self, noun: Word) -> list[Word]:
        """ "the evacuation of 400 residents"; a bare noun is told with its clause: "A fire destroyed the mill"."""
        outer = noun.head if noun.deprel in ("compound", "amod") and noun.head else noun
        words = self._detailed(self._phrase(outer), self._details(outer))
        if sum(word.upos not in ("DET", "PUNCT", "PRON", "ADP") for word in words) >= 3:
            return words
        if clause := outer.dependent("acl"):
            told = [word for word in self._predicate(clause, whole=True) if word.index > words[-1].index]
            return self._detailed(words + told, self._details(clause))
        verb = next((word for word in outer.ancestors() if is_verb(word) or word.dependent("cop")), None)
        if verb is None:
            return words
        told = self._clause(verb)
        if outer in told:
            return told
        path = [word for word in (outer, *outer.ancestors()) if verb in word.ancestors()]
        return _in_order(
            [*self._clause(verb, bare=True), *(w for step in path for w in self._introduced(step))]
        )

    def _clause(self, verb: Word, *, bare: bool = False) -> list[Word]:
        outer = verb.head
        untensed = clauses.finite_verb(verb) is None and not verb.dependent("nsubj")
        if (
            untensed
            and outer
            and (verb.deprel in ("xcomp", "advcl") or (verb.deprel == "acl" and markers(verb)))
        ):
            # "The union plans to strike", "A tank exploded, injuring six"
            governing = is_verb(outer) or outer.dependent("cop")
            frame = self._clause(outer, bare=True) if governing else self._phrase(outer)
            commas = [
                word
                for word in (*outer.children, *verb.children)
                if word.text == "," and word.index == verb.index - 1
            ]
            own = [*commas, *verb.dependents("mark"), *self._predicate(verb)]
            words = [word for word in frame if word not in own] + _in_order(own)
        else:
            doer = clauses.subject(verb) or verb.dependent("expl")
            predicate = self._predicate(verb)
            if (
                verb.deprel == "acl:relcl"
                and outer
                and doer is not outer
                and not verb.dependent("obj", "ccomp", "xcomp")
            ):
                gap = not any(
                    word.xpos == "WRB" or markers(word) for word in verb.children if word.index < verb.index
                )
                predicate += self._phrase(outer) if gap and not clauses.is_passive(verb) else []
            subject = self._phrase(doer) if doer else []
            opening = [word for word in verb.dependents("mark") if word.lemma in ("if", "unless", "whether")]
            words = opening + subject + [word for word in predicate if word not in subject]
        if bare:
            return words
        if said := verb.dependent("ccomp"):
            return words + [word for word in self._said(said) if word not in words]
        details = list(self._details(verb))
        inner = verb
        while (inner := inner.dependent("xcomp")) is not None:  # type: ignore[assignment]
            words += [
                w for w in _in_order([*inner.dependents("mark"), *self._predicate(inner)]) if w not in words
            ]
            details += self._details(inner)
        return self._detailed(words, iter(details))

    def _said(self, clause: Word) -> list[Word]:
        return self._clause(clause) if is_verb(clause) or clause.dependent("cop") else self._phrase(clause)

    def _predicate(self, verb: Word, *, whole: bool = False) -> list[Word]:
        words = [*clauses.auxiliaries(verb), *verb.dependents("compound:prt")]
        words += [verb] if is_verb(verb) else self._introduced(verb)
        for adverb in verb.dependents("advmod"):
            words += adverb.subtree() if adverb.lemma in KEPT_ADVERBS else []
        relative = []
        for thing in verb.dependents("obj", "iobj", *(["nsubj"] if whole else [])):
            antecedent = clauses.first_conjunct(verb).head
            if thing.xpos in clauses.RELATIVE_PRONOUNS and antecedent and not whole:
                relative = self._phrase(antecedent)
            elif thing not in self.time_words or not markers(thing):
                words += self._phrase(thing)
        return _in_order(words) + relative

    def _phrase(self, noun: Word) -> list[Word]:
        """A noun phrase with its "of" phrase and the rest of a short list."""
        head = named(noun)
        words = [
            word for word in core(head) if word not in self.time_words or word.head is head or word is head
        ]
        words = core(head) if len(words) < len(core(head)) else words
        for inner in head.dependents("nmod"):
            if "of" in markers(inner) and inner not in self.time_words and len(words) < COMFORTABLE_WORDS:
                words += self._introduced(inner)
        others = [
            other for other in head.dependents("conj") if not is_verb(other) and not other.dependent("cop")
        ]
        if len(others) == 1:
            words += [*others[0].dependents("cc"), *core(others[0])]
        return _in_order(words)

    def _introduced(self, noun: Word) -> list[Word]:
        prepositions = [word for marker in noun.dependents("case") for word in marker.subtree()]
        return _in_order([*prepositions, *self._phrase(noun)])

    def _details(self, word: Word) -> Iterator[list[Word]]:
        """The phrases that may follow, nearest first. Times are left to the date column."""
        hosts = [word, *word.dependents("obj")]
        phrases = [noun for host in hosts for noun in host.dependents("obl", "nmod", "advcl", "acl")]
        for phrase in sorted(phrases, key=lambda phrase: (phrase.index < word.index, phrase.index)):
            if (
                phrase in self.time_words
                or phrase.deprel in ("nmod:poss", "acl:relcl")
                or markers(phrase) & ASIDES
            ):
                continue
            if clauses.relation(phrase) in ("obl", "nmod"):
                if phrase.xpos not in clauses.RELATIVE_PRONOUNS:
                    yield self._introduced(phrase)
            elif markers(phrase) and clauses.finite_verb(phrase) is None and phrase.index > word.index:
                yield _in_order([*phrase.dependents("mark"), *self._predicate(phrase)])

    def _detailed(self, words: list[Word], details: Iterator[list[Word]]) -> list[Word]:
        for detail in details:
            if fresh := [word for word in detail if word not in words]:
                if len(words) >= BARE_WORDS and len(words) + len(fresh) > COMFORTABLE_WORDS:
                    break
                later = next(
                    (n for n, word in enumerate(words) if n and words[n - 1].index == fresh[0].index - 1),
                    None,
                )
                cut = len(words) if later is None else later
                words = words[:cut] + fresh + words[cut:]
        return words

    def _spell(self, words: list[Word]) -> str:
        pieces: list[str] = []
        told: set[str] = set()
        previous = None
        for word in words:
            if word.text in QUOTES and word.xpos != "POS":
                continue
            piece = word.text
            if (name := self.referents.get(word)) and name not in told:
                piece = f"{name}'s" if word.xpos == "PRP$" else name
            elif word.index and previous and word.upos == "DET" and word.text.istitle():
                piece = piece.lower()
            told |= {name} if name else set()
            touching = previous is not None and (previous.span.end == word.span.start or word.text == ",")
            pieces.append(piece if touching or not pieces else f" {piece}")
            previous = word
        return "".join(pieces).strip(" ,-–")


def _in_order(words: list[Word]) -> list[Word]:
    return sorted(set(words), key=lambda word: word.index)
