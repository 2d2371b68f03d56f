"""Questions about a word's clause that the rules share."""

from newsline.timeline.names import word_set
from newsline.timeline.words import Word


def lexicon(words: str) -> frozenset[str]:
    """A set of lemmas; an underscore joins a verb to its particle."""
    return frozenset(word.replace("_", " ") for word in word_set(words))


SAYING = lexicon(
    "say tell report add announce state note claim allege confirm acknowledge admit disclose reveal write"
    " explain insist argue testify warn declare assert contend maintain recall comment tweet respond reply"
    " stress suggest indicate show hear concede estimate complain remark continue emphasize point_out"
)
RELATIVE_PRONOUNS = ("WP", "WDT")
FINITE = ("VBD", "VBZ", "VBP", "MD")
OBJECTS = ("obj", "nsubj:pass")
CLAUSE_RELATIONS = lexicon("ccomp xcomp advcl acl csubj parataxis")


def full_lemma(word: Word) -> str:
    particle = word.dependent("compound:prt")
    return f"{word.lemma} {particle.lemma}" if particle else word.lemma


def is_verb(word: Word) -> bool:
    return word.xpos.startswith("VB") or word.upos == "VERB"


def is_predicate(word: Word) -> bool:
    return is_verb(word) or word.dependent("cop") is not None


def first_conjunct(word: Word) -> Word:
    while word.deprel == "conj" and word.head is not None:
        word = word.head
    return word


def shares_subject(word: Word) -> Word | None:
    """The earlier conjunct whose subject a verb takes: "left" in "she left and never returned"."""
    if word.deprel == "conj" and word.head and not word.dependent("nsubj", "csubj", "expl"):
        return word.head if is_predicate(word.head) else None
    return None


def auxiliaries(word: Word) -> list[Word]:
    """A verb's own, or its first conjunct's: "will" for "closed" in "will be sold and closed"."""
    own = [aux for aux in word.dependents("aux", "cop") if aux.index < word.index or aux.deprel == "cop"]
    if not own and word.xpos in ("VB", "VBN", "VBG") and (earlier := shares_subject(word)):
        return auxiliaries(earlier)
    return own


def finite_verb(word: Word) -> Word | None:
    """The word that carries the clause's tense."""
    return next((w for w in (*auxiliaries(word), word) if w.xpos in FINITE), None)


def modal(word: Word) -> str | None:
    return next((aux.lemma for aux in auxiliaries(word) if aux.xpos == "MD"), None)


def is_perfect(word: Word) -> bool:
    return any(aux.lemma == "have" for aux in auxiliaries(word))


def is_past(word: Word) -> bool:
    finite = finite_verb(word)
    return finite is not None and (finite.xpos == "VBD" or (finite.xpos != "MD" and is_perfect(word)))


def is_past_perfect(word: Word) -> bool:
    return any(aux.lemma == "have" and aux.xpos == "VBD" for aux in auxiliaries(word))


def is_simple_present(word: Word) -> bool:
    return word.xpos in ("VBZ", "VBP")


def is_passive(word: Word) -> bool:
    if word.xpos != "VBN":
        return word.dependent("aux:pass") is not None
    helpers = auxiliaries(word)
    return not helpers or helpers[-1].lemma in ("be", "get")


def is_definite(noun: Word) -> bool:
    return any(det.lemma not in ("a", "an", "any", "some") for det in noun.dependents("det", "nmod:poss"))


def markers(word: Word) -> set[str]:
    """The prepositions and conjunctions that introduce a word's phrase or clause."""
    if own := word.dependents("mark", "case"):
        return {marker.lemma for marker in own}
    earlier = shares_subject(word)
    return markers(earlier) if earlier else set()


def adverbs(word: Word) -> set[str]:
    return {adverb.lemma for adverb in word.dependents("advmod")}


def is_infinitive(word: Word) -> bool:
    return "to" in markers(word) and is_verb(word) and word.xpos != "VBG" and finite_verb(word) is None


def subject(word: Word) -> Word | None:
    """The grammatical subject, also where the clause leaves it to be understood."""
    own = word.dependent("nsubj")
    clause = first_conjunct(word)
    if own is not None:
        relative = own.xpos in RELATIVE_PRONOUNS and clause.head and clause.relation == "acl"
        return clause.head if relative else own
    if earlier := shares_subject(word):
        return _stray_subject(word, earlier) or subject(earlier)
    if word.head is None:
        return None
    if word.deprel == "xcomp":
        return word.head.dependent("obj", "iobj") or subject(word.head)
    if word.deprel == "acl" and not markers(word):
        return word.head
    return subject(word.head) if word.deprel == "advcl" and finite_verb(word) is None else None


def _stray_subject(verb: Word, earlier: Word) -> Word | None:
    """In "one was killed and six were hurt", the parser may hang "six" on the first verb."""
    joint = verb.dependent("cc")
    between = (each for each in earlier.children if joint and joint.index < each.index < verb.index)
    return next((each for each in between if each.xpos.startswith(("NN", "CD")) and not markers(each)), None)


def relative_object(verb: Word) -> Word | None:
    """The noun that is the object of its own relative clause: "the paper (that) he submitted"."""
    clause = first_conjunct(verb)
    doer, thing = verb.dependent("nsubj"), verb.dependent("obj", "ccomp", "xcomp")
    if clause.deprel != "acl:relcl" or doer is None or doer.xpos in RELATIVE_PRONOUNS or is_passive(verb):
        return None
    if thing is not None:
        return clause.head if thing.xpos in RELATIVE_PRONOUNS else None
    adverbial = any(word.xpos == "WRB" or markers(word) for word in verb.children if word.index < doer.index)
    return None if adverbial else clause.head


def is_saying(word: Word) -> bool:
    """A verb of saying together with what is said."""
    if not is_verb(word) or full_lemma(word) not in SAYING:
        return False
    return word.lemma in ("say", "tell") or bool(word.dependent("ccomp")) or word.deprel == "parataxis"


def saying_of(word: Word) -> Word | None:
    """The verb of saying, or the source after "according to", that a word is reported under."""
    for inner in (word, *word.ancestors()):
        for child in inner.children:
            trailing = child.deprel == "parataxis" and is_saying(child) and not child.dependent("ccomp")
            if child is not word and (trailing or not markers(child).isdisjoint(("accord", "according"))):
                return child
        if inner.deprel == "ccomp" and inner.head and is_saying(inner.head):
            return inner.head
    return None


def governor(word: Word, *deprels: str) -> Word | None:
    """The word that this one, or the list it is in, hangs on by one of the relations."""
    member = word if word.dependent("nsubj") else first_conjunct(word)
    if member.deprel in deprels:
        return member.head
    # "the strike, which was cancelled"
    passive = (clause for clause in word.dependents("acl") if is_passive(clause))
    return next(passive, None) if "nsubj:pass" in deprels else None


def depth(word: Word) -> int:
    """How far a word stands from its sentence's main point, which "X said" only frames."""
    steps = 0
    for inner in (word, *word.ancestors()):
        if inner.head is not None and not (inner.deprel == "ccomp" and is_saying(inner.head)):
            steps += inner.relation in CLAUSE_RELATIONS
    return steps + (not is_verb(word) and word.head is not None)
