"""What a pronoun or a description such as "the company" refers to."""

from collections.abc import Callable

from newsline.coref.entities import vocabulary as known
from newsline.coref.entities.naming import bare, is_bare_model_number
from newsline.coref.entities.referents import Referent
from newsline.timeline.names import model_numbers, name_key
from newsline.timeline.words import Word

# Salience, after Lappin and Leass: a subject counts most, and each sentence halves what went before.
ROLE_SALIENCE = {"nsubj": 3.0, "obj": 1.6, "iobj": 1.4}
OTHER_SALIENCE = 1.0
DECAY = 0.5
# A wrong name in a label is worse than a pronoun, so a near tie is left unresolved.
TOO_CLOSE = 0.85
PRONOUN_REACH, NEUTER_REACH, GENERAL_NOUN_REACH = 4, 1, 8  # sentences
MAX_IN_MIND = 60


class Discourse:
    """The referents met so far, as a reader goes through an article word by word."""

    def __init__(self, referent_of: dict[Word, Referent]) -> None:
        self.referent_of = referent_of
        self.salience: dict[Referent, tuple[float, int]] = {}  # with the sentence of its last mention
        self.unnamed_subject: Word | None = None  # the last subject, if it was a common noun

    def meet(self, word: Word, referent: Referent) -> None:
        role = word.head if word.deprel in ("appos", "flat") and word.head else word
        weight = ROLE_SALIENCE.get(role.relation, OTHER_SALIENCE)
        salience = self._salience(referent, word) + weight
        self.salience.pop(referent, None)
        self.salience[referent] = (salience, word.sentence)
        if len(self.salience) > MAX_IN_MIND:
            del self.salience[next(iter(self.salience))]
        self.referent_of[word] = referent
        if role.deprel.startswith("nsubj"):
            self.unnamed_subject = None

    def resolve(self, word: Word) -> Referent | None:
        form = bare(word)
        if form[:1].isdigit():
            return self._model(word) if is_bare_model_number(word) else None
        if word.upos == "NOUN":
            referent = self._description(word)
            if referent is None and word.deprel.startswith("nsubj"):
                self.unnamed_subject = word
            return referent
        if form in known.PERSONAL_PRONOUNS:
            return self._person(word)
        if form in known.NEUTER_PRONOUNS or form in known.PLURAL_PRONOUNS:
            return self._body(word)
        if form in known.SPEAKER_PRONOUNS:
            return self._speaker(word)
        if form in known.RELATIVE_PRONOUNS and word.xpos.startswith("W"):
            clause = next((above for above in word.ancestors() if above.deprel == "acl:relcl"), None)
            return self.referent_of.get(clause.head) if clause and clause.head else None
        return None

    def _model(self, word: Word) -> Referent | None:
        number = name_key(word.text)
        return self._most_salient(word, None, lambda each: number in model_numbers(each.names[0].key))

    def _person(self, word: Word) -> Referent | None:
        gender = known.gender_of(bare(word))
        unnamed = self.unnamed_subject
        if unnamed and word.sentence - unnamed.sentence <= 1 and known.gender_of(bare(unnamed)) == gender:
            return None  # "A woman was hurt. She ..."
        referent = self._most_salient(
            word, PRONOUN_REACH, lambda each: each.kind == known.PERSON and each.gender in (None, gender)
        )
        if referent:
            referent.gender = gender
        return referent

    def _body(self, word: Word) -> Referent | None:
        """ "It" and "they" are an organisation or a product only while one is the subject."""
        is_subject = word.deprel == "nsubj" and word.head is not None and word.head.upos == "VERB"
        if self.unnamed_subject or not (is_subject or word.xpos == "PRP$"):
            return None
        return self._most_salient(
            word, NEUTER_REACH, lambda each: each.kind == known.ORGANISATION or each.is_product
        )

    def _speaker(self, word: Word) -> Referent | None:
        *_, root = word, *word.ancestors()
        for verb in (root, *root.dependents("parataxis")):
            if verb.lemma in known.SPEECH_VERBS and (subject := verb.dependent("nsubj")) not in (None, word):
                return self.referent_of.get(subject) if subject else None
        return None

    def _description(self, word: Word) -> Referent | None:
        determiner, noun = word.dependent("det"), bare(word)
        if determiner is None or bare(determiner) != "the" or word.deprel == "compound":
            return None
        if any(bare(child) in known.CONTRASTS or child.upos == "PROPN" for child in word.children):
            return None
        if described := self._most_salient(word, None, lambda each: noun in each.nouns):
            return described
        if noun in known.PRODUCT_NOUNS:
            return self._most_salient(word, GENERAL_NOUN_REACH, lambda each: each.is_product)
        if kind := known.GENERAL_NOUNS.get(noun):
            return self._most_salient(word, GENERAL_NOUN_REACH, lambda each: _could_be(each, noun, kind))
        return None

    def _most_salient(
        self, word: Word, reach: int | None, fits: Callable[[Referent], bool]
    ) -> Referent | None:
        excluded = self._other_participants(word)
        candidates = [
            referent
            for referent, (_, sentence) in self.salience.items()
            if (reach is None or word.sentence - sentence <= reach)
            and referent not in excluded
            and fits(referent)
        ]
        candidates.sort(key=lambda each: -self._salience(each, word))
        scores = [self._salience(each, word) for each in candidates[:2]]
        is_close = len(scores) == 2 and scores[1] > TOO_CLOSE * scores[0]
        return candidates[0] if candidates and not is_close else None

    def _other_participants(self, word: Word) -> list[Referent | None]:
        """In "GATA sued the company", the company is not GATA."""
        if word.head is None or word.xpos == "PRP$" or bare(word).endswith("self"):
            return []
        return [self.referent_of.get(other) for other in word.head.dependents("nsubj", "obj", "obl:agent")]

    def _salience(self, referent: Referent, word: Word) -> float:
        salience, sentence = self.salience.get(referent, (0.0, word.sentence))
        return salience * DECAY ** (word.sentence - sentence)


def _could_be(referent: Referent, noun: str, kind: str) -> bool:
    """An authority or a court is not "the company"."""
    is_institution = bool(referent.nouns & (known.ORGANISATION_NOUNS - known.BUSINESS_NOUNS - {"bank"}))
    return referent.kind == kind and not (noun in known.BUSINESS_NOUNS and noun != "group" and is_institution)
