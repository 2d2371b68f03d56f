"""A short label for an event, made only of the article's own words."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.arguments import core, named
from newsline.ingest.extraction.clauses import RELATIVE_PRONOUNS, is_predicate, is_verb, lexicon, markers
from newsline.ingest.extraction.negation import NOT_ONLY, is_only_delayed
from newsline.timeline.words import Word

COMFORTABLE_WORDS = 14  # details are added while the label stays within this
BARE_WORDS = 6  # below this a label takes the next detail whatever its length
SHORT_LIST_WORDS = 8
MAX_CHARACTERS = 160
MAX_NESTING = 3  # of clauses within clauses, and of "of" phrases
QUOTES = frozenset("\"“”‘'`") | {"``", "''"}
# Dropping one of these would change what the label claims.
HEDGES = lexicon(
    "not never allegedly reportedly apparently nearly almost longer hardly barely falsely"
    " wrongly probably possibly perhaps why how"
)
IDLE_ADVERBS = lexicon(
    "also then later earlier now again however too still yet already here there soon so just"
)
ASIDES = lexicon(
    "according accord despite like unlike after before since because amid following follow while such"
)
REPORTING = clauses.SAYING | lexicon("rule find conclude determine decide")
CONDITIONS = lexicon("if unless whether")


@dataclass(frozen=True, slots=True)
class Labeller:
    article: Sequence[Word]
    time_words: Container[Word]
    referents: Mapping[Word, str]  # the name that a pronoun stands for

    def label(self, trigger: Word) -> str:
        words = self._clause(trigger) if is_predicate(trigger) else self._nominal(trigger)
        label = self._spell(self._mended(words))
        if len(label) > MAX_CHARACTERS:
            label = label[:MAX_CHARACTERS].rsplit(" ", 1)[0] + " …"
        return label[:1].upper() + label[1:]

    def _mended(self, words: list[Word]) -> list[Word]:
        """With what a wrong parse left out: a small word between two others, or the last verb's object."""
        mended = words[:1]
        for previous, word in pairwise(words):
            between = self.article[previous.index + 1 : word.index]
            if (
                len(between) == 1
                and (between[0].xpos == "IN" or between[0].lemma == "no")
                and between[0].lemma != "that"
            ):
                mended += between
            mended.append(word)
        last = words[-1]
        following = self.article[last.index + 1 : last.index + 1 + SHORT_LIST_WORDS]
        if is_verb(last) and following and following[0].upos in ("DET", "PROPN"):
            phrase = list(takewhile(lambda word: self._may_be_in_object(word, last), following))
            while phrase and phrase[-1].upos not in ("NOUN", "PROPN"):
                phrase.pop()
            mended += phrase
        return list(dict.fromkeys(mended))

    def _may_be_in_object(self, word: Word, verb: Word) -> bool:
        is_nominal = (
            word.upos in ("DET", "ADJ", "NUM", "NOUN", "PROPN") or word.lemma == "of" or word.xpos == "POS"
        )
        return is_nominal and word.sentence == verb.sentence and word not in self.time_words

    def _nominal(self, noun: Word) -> list[Word]:
        """As "the evacuation of 400 residents". A bare noun takes its clause: "A fire gutted the mill"."""
        outer = noun.head if noun.deprel in ("compound", "amod") and noun.head else noun
        words = _detailed(self._phrase(outer, keep_description=True), self._details(outer))
        if sum(word.upos not in ("DET", "PUNCT", "PRON", "ADP") for word in words) >= 3:
            return words
        if (clause := outer.dependent("acl")) and is_predicate(clause):
            return _detailed(_in_order([*words, *self._subordinate(clause)]), self._details(clause))
        verb = next(filter(is_predicate, outer.ancestors()), None)
        if verb is None:
            return words
        if outer in (told := self._clause(verb)):
            return told
        path = [word for word in (outer, *outer.ancestors()) if verb in word.ancestors()]
        return _extended(self._frame(verb, 0), _in_order(w for step in path for w in self._introduced(step)))

    def _clause(self, verb: Word, nesting: int = 0) -> list[Word]:
        words = self._frame(verb, nesting)
        details = list(self._details(verb))
        inner = verb
        while complement := _verbal_complement(inner):
            words = _extended(words, self._subordinate(complement))
            details += self._details(complement)
            inner = complement
        is_afterword = (
            inner.deprel == "parataxis"
            and inner is words[-1]
            and clauses.is_past(inner)
            and inner.lemma in REPORTING
        )
        said = inner.dependent("ccomp") or (inner.head if is_afterword else None)
        if said and nesting < MAX_NESTING:
            told = self._clause(said, nesting + 1) if is_predicate(said) else self._phrase(said)
            return _extended(words, told)
        doer = clauses.subject(verb)
        return _detailed(words, [*details, *(self._details(named(doer), verbal=False) if doer else ())])

    def _frame(self, verb: Word, nesting: int) -> list[Word]:
        """Subject, verb and objects. An untensed verb takes its governor: "The union plans to strike"."""
        member = clauses.first_conjunct(verb) if clauses.shares_subject(verb) else verb
        outer = member.head
        untensed = clauses.finite_verb(verb) is None and not verb.dependent("nsubj")
        leans = member.deprel in ("xcomp", "advcl") or (member.deprel == "acl" and markers(member))
        if untensed and outer and leans and nesting < MAX_NESTING and verb.index > outer.index:
            frame = self._frame(outer, nesting + 1) if is_predicate(outer) else self._phrase(outer)
            commas = [
                w
                for w in (*outer.children, *member.children)
                if w.text == "," and w.index == member.index - 1
            ]
            return _extended(
                frame, _in_order([*commas, *member.dependents("mark", "case"), *self._predicate(verb)])
            )
        doer = verb.dependent("expl", "csubj") or clauses.subject(verb)
        opening = [word for word in verb.dependents("mark") if word.lemma in CONDITIONS]
        subject = self._phrase(doer) if doer else []
        predicate = self._predicate(verb)
        if verb.dependent("nsubj") and clauses.is_infinitive(verb):
            predicate = _in_order(
                [*predicate, *(word for word in verb.dependents("mark") if word.lemma == "to")]
            )
        if verb.dependent("expl") and (topic := verb.dependent("nsubj")):
            predicate += self._phrase(topic)
        asking = [word for word in predicate if word.xpos == "WRB"]
        antecedent = clauses.relative_object(verb)
        return _extended(
            [*opening, *asking, *subject], predicate + (self._phrase(antecedent) if antecedent else [])
        )

    def _predicate(self, verb: Word) -> list[Word]:
        words = [*clauses.auxiliaries(verb), *verb.dependents("compound:prt")]
        words += [verb] if is_verb(verb) else [*verb.dependents("case"), *self._phrase(verb)]
        for adverb in verb.dependents("advmod"):
            if self._is_not_only(adverb):
                continue
            # Next to its verb, an adverb is often the news: "fatally wounded", "not seriously hurt".
            qualifies = abs(adverb.index - verb.index) == 1 and adverb.lemma not in IDLE_ADVERBS
            if adverb.lemma in HEDGES or (qualifies and adverb not in self.time_words):
                words += [adverb, *adverb.dependents("advmod", "det", "fixed")]
        if is_only_delayed(verb):  # without its "until", "was not fined" says the opposite
            words += [
                word
                for wait in verb.dependents("obl", "advcl")
                if "until" in markers(wait)
                for word in wait.subtree()
            ]
        for thing in verb.dependents("obj", "iobj", "xcomp"):
            if thing.xpos not in RELATIVE_PRONOUNS and not is_predicate(thing):
                words += self._introduced(thing)
        return _in_order(words)

    def _is_not_only(self, adverb: Word) -> bool:
        """Either word of "not only" would turn a label round without the other, and without its "but"."""
        around = " ".join(word.lemma for word in self.article[max(adverb.index - 1, 0) : adverb.index + 2])
        return adverb.lemma in {"not", *NOT_ONLY} and any(f"not {word}" in around for word in NOT_ONLY)

    def _subordinate(self, verb: Word) -> list[Word]:
        doer = [word for own in verb.dependents("nsubj") for word in self._phrase(own)]
        return _in_order([*verb.dependents("mark", "case"), *doer, *self._predicate(verb)])

    def _phrase(self, noun: Word, *, keep_description: bool = False, nesting: int = 0) -> list[Word]:
        """A noun phrase with its "of" phrase and the rest of a short list."""
        head = noun if keep_description else named(noun)
        words = core(head)
        for inner in head.dependents("nmod"):
            if "of" in markers(inner) and inner not in self.time_words and nesting < MAX_NESTING:
                words += [*inner.dependents("case"), *self._phrase(inner, nesting=nesting + 1)]
        others = [other for other in head.dependents("conj") if not is_predicate(other)]
        listed = [
            word
            for other in others
            for word in (*(other.dependents("cc") or other.dependents("punct")[:1]), *core(other))
        ]
        negation = [word for word in head.dependents("cc:preconj") if word.lemma == "neither"]
        return _in_order(words + negation + listed * (len(listed) <= SHORT_LIST_WORDS))

    def _introduced(self, noun: Word) -> list[Word]:
        prepositions = [word for marker in noun.dependents("case", "mark") for word in marker.subtree()]
        return _in_order([*prepositions, *self._phrase(noun)])

    def _details(self, word: Word, *, verbal: bool = True) -> Iterator[list[Word]]:
        """The phrases that follow a word or its object, nearest first. Times are left to the date column."""
        hosts = [word, *(thing for thing in word.dependents("obj", "xcomp") if not is_predicate(thing))]
        phrases = [
            p
            for host in hosts
            for p in host.dependents("obl", "nmod", "advcl", "acl")
            if p.index > host.index
        ]
        for phrase in sorted(phrases, key=lambda phrase: phrase.index):
            if phrase in self.time_words or phrase.deprel == "acl:relcl" or markers(phrase) & ASIDES:
                continue
            if self.article[phrase.subtree()[0].index - 1].upos == "CCONJ":
                continue  # it opens the next clause
            if phrase.relation in ("obl", "nmod"):
                if markers(phrase) or phrase.dependent("nummod"):
                    yield self._introduced(phrase)
                    yield from self._details(phrase, verbal=False)
            elif (
                verbal
                and markers(phrase)
                and clauses.finite_verb(phrase) is None
                and not phrase.dependent("nsubj")
            ):
                yield self._subordinate(phrase)
                if complement := _verbal_complement(phrase):
                    yield self._subordinate(complement)
                yield from self._details(complement or phrase, verbal=False)

    def _spell(self, words: list[Word]) -> str:
        pieces: list[str] = []
        previous = None
        for word in words:
            if word.text in QUOTES and word.xpos != "POS":
                continue
            piece = word.text
            name = self.referents.get(word)
            # The name may be the wrong one, so it stands in brackets, as an editor's insertion does.
            if name and word.xpos == "PRP$":
                piece = piece if previous else f"[{name}]'{'' if name.endswith('s') else 's'}"
            elif (
                name
                and f"[{name}]" not in "".join(pieces)
                and all(each.text not in name.split() for each in words)
            ):
                piece = f"[{name}]"
            elif previous and word.index < previous.index and word.upos != "PROPN" and word.entity == "O":
                piece = piece.lower() if piece.istitle() and piece != "I" else piece
            has_comma = (
                previous and previous.index + 2 == word.index and self.article[word.index - 1].text == ","
            )
            if has_comma and ("," in pieces or word.xpos not in clauses.FINITE):
                pieces.append(",")  # "Parkland, Florida", but none between a subject and its verb
            touching = previous is None or previous.span.end == word.span.start or word.text == ","
            touching |= word.xpos == "POS"
            pieces.append(piece if touching else f" {piece}")
            previous = word
        return "".join(pieces).strip(" ,-–")


def _verbal_complement(verb: Word) -> Word | None:
    """As "to strike" after "plans", or "serving" straight after "began"."""
    for clause in verb.dependents("xcomp", "advcl"):
        if is_predicate(clause) and (clause.deprel == "xcomp" or clause.index == verb.index + 1):
            return clause
    return None


def _detailed(words: list[Word], details: Iterable[list[Word]]) -> list[Word]:
    """Each detail goes after the word that it follows in the text, or else at the end. A label that ends on
    a verb or a bare noun takes what directly follows: "plans to vote" on what, "in connection" with what?"""
    for detail in details:
        if fresh := [word for word in detail if word not in words]:
            is_open = is_verb(words[-1]) or [word.upos for word in words[-2:]] == ["ADP", "NOUN"]
            is_awaited = is_open and fresh[0].index == words[-1].index + 1
            if len(words) >= BARE_WORDS and len(words) + len(fresh) > COMFORTABLE_WORDS and not is_awaited:
                break
            cut = next((n for n, word in enumerate(words, 1) if word.index == fresh[0].index - 1), len(words))
            words = words[:cut] + fresh + words[cut:]
    return words


def _extended(words: list[Word], more: list[Word]) -> list[Word]:
    return list(dict.fromkeys([*words, *more]))


def _in_order(words: Iterable[Word]) -> list[Word]:
    return sorted(set(words), key=lambda word: word.index)
