"""What each mention says of its participants and surroundings, as numbered words and entities."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from newsline.coref.entities.vocabulary import PLACE, PLURAL_PRONOUNS, gender_of
from newsline.coref.events import lexicon
from newsline.coref.stories.terms import NUMBER_WORDS
from newsline.timeline.analysis import Argument, EventMention, Report, Role
from newsline.timeline.coreference import Entity
from newsline.timeline.names import name_key, word_set
from newsline.timeline.participants import EntityIndex
from newsline.timeline.spans import Span

TOKEN = re.compile(r"\d+(?: ?[.,] ?\d{3}\b)*(?:\.\d+)?|[^\W\d_]+")
WINDOW = 14  # content words on each side of a trigger
NEARNESS = [0.8**distance for distance in range(WINDOW + 1)]
NAME_REACH = 3
MODIFIER_REACH = 25  # characters before a trigger
MAX_SENTENCE_CHARACTERS = 600
INDEFINITE = re.compile(r"\ban? (?:[\w-]+ ){0,2}$", re.IGNORECASE)
POSSESSIVE = re.compile(r"['’]s?$|^(?:his|her|its)$", re.IGNORECASE)
NO_ENTITY = -1
SEVERAL = PLURAL_PRONOUNS | word_set("people children men women both two three four five six others several")


@dataclass(frozen=True, slots=True)
class Participant:
    entity: int
    words: list[int]
    text: str  # with a name in the place of a pronoun or a description
    is_told: bool = False  # even if only by a pronoun that stands for no name
    gender: str | None = None
    is_several: bool = False


@dataclass(frozen=True, slots=True)
class Profile:
    agent: Participant
    patient: Participant
    owner: Participant  # of a noun: "Krell's dismissal"
    place: int
    entities: list[int]  # of every argument
    argument_words: list[int]
    argument_text: str
    nearby: dict[int, float]  # words, weighted by their nearness to the trigger
    nearby_names: list[int]  # the words of names among the nearest
    figures: list[int]
    ordinal: str | None
    is_contrasted: bool
    is_indefinite: bool
    time_value: str | None  # of the nearest date in the sentence, even one that is not on the calendar

    @property
    def theme(self) -> Participant:
        """The mill, in both "the mill closed" and "Norquist closed the mill"."""
        parts = self.patient, self.agent, self.owner
        return max(parts, key=lambda each: (bool(each.text), each.is_told))


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    starts: list[int]
    words: list[int]  # the content words, with the names that its pronouns stand for
    entities: list[int]
    names: set[int]  # those of its words that belong to a name


class Profiler:
    """Numbers the words and entities of one story."""

    def __init__(self, entities: Sequence[Entity]) -> None:
        self.words: dict[str, int] = defaultdict(count().__next__)
        self.entities = {entity.name: number for number, entity in enumerate(entities)}
        self._index = EntityIndex(entities)
        self._names: dict[str, list[int]] = {}

    def sentences(self, report: Report) -> Iterator[Sentence]:
        text = report.article.text
        for span in report.analysis.sentences:
            placed = list(self._tokens(text, span))
            mentions = self._index.mentions(report.id, span)
            for mention, entity in mentions:
                if mention.of(text).islower() or mention.end - mention.start < 5:
                    placed += [(mention.start, word) for word in self._name_words(entity)[-2:]]
            placed = sorted(set(placed))
            yield Sentence(
                span.of(text)[:MAX_SENTENCE_CHARACTERS],
                [start for start, _ in placed],
                [word for _, word in placed],
                [self.entities[entity.name] for _, entity in mentions],
                {word for _, entity in mentions for word in self._name_words(entity)},
            )

    def profile(self, report: Report, mention: EventMention, sentence: Sentence) -> Profile:
        text = report.article.text
        parts = [(argument, self._participant(report, argument)) for argument in mention.arguments]
        by_role = {argument.role: part for argument, part in reversed(parts)}
        named = [each for argument, _ in parts for each in self._index.within(report.id, argument.span)]
        places = [
            entity
            for argument, _ in parts
            if argument.role == Role.PLACE or not mention.is_verb
            for entity in self._index.within(report.id, argument.span)
            if entity.kind == PLACE
        ]
        before = text[max(mention.span.start - MODIFIER_REACH, 0) : mention.span.start]
        modifiers = before.lower().split()[-3:]
        argument_text = " ".join(argument.span.of(text) for argument, _ in parts).lower()
        marks = [*modifiers, *argument_text.split()]
        counted = TOKEN.findall(" ".join([*modifiers[-2:], argument_text]))
        nearby = _nearby(sentence, mention.span)
        nobody = Participant(NO_ENTITY, [], "")
        return Profile(
            agent=by_role.get(Role.AGENT, nobody),
            patient=by_role.get(Role.PATIENT, nobody),
            owner=nobody
            if mention.is_verb
            else next((part for argument, part in parts if _owns(argument, mention, text)), nobody),
            place=self.entities[places[0].name] if places else NO_ENTITY,
            entities=[self.entities[entity.name] for entity in named],
            argument_words=[word for _, part in parts for word in part.words],
            argument_text=" ".join(part.text for _, part in parts),
            nearby=nearby,
            nearby_names=[word for word in sentence.names if nearby.get(word, 0) >= NEARNESS[NAME_REACH]],
            figures=[self.words[term] for word in counted if (term := _term(word))[0].isdigit()],
            ordinal=next((word for word in marks if word in lexicon.ORDINALS), None),
            is_contrasted=not lexicon.CONTRASTS.isdisjoint(modifiers) or "another" in marks,
            is_indefinite=not mention.is_verb and bool(INDEFINITE.search(before)),
            time_value=_time_value(report, mention),
        )

    def _participant(self, report: Report, argument: Argument) -> Participant:
        text = argument.span.of(report.article.text)
        words = [word for _, word in self._tokens(report.article.text, argument.span)]
        head = argument.head.of(report.article.text).lower()
        is_several = (
            head in SEVERAL or (head.endswith("s") and head != argument.lemma.lower()) or " and " in text
        )
        sort = True, gender_of(head), is_several
        if named := self._index.within(report.id, argument.head):
            entity = named[0]
            written = f"{entity.name} {text}" if words and text.islower() else entity.name
            return Participant(self.entities[entity.name], words + self._name_words(entity), written, *sort)
        return Participant(NO_ENTITY, words, text if words else "", *sort)

    def _name_words(self, entity: Entity) -> list[int]:
        if entity.name not in self._names:
            self._names[entity.name] = [self.words[_term(word)] for word in name_key(entity.name).split()]
        return self._names[entity.name]

    def _tokens(self, text: str, span: Span) -> Iterator[tuple[int, int]]:
        for match in TOKEN.finditer(text, *span):
            if (word := match[0].lower()) not in lexicon.FUNCTION_WORDS:
                yield match.start(), self.words[_term(word)]


def _owns(argument: Argument, mention: EventMention, text: str) -> bool:
    return argument.span.start < mention.span.start and bool(POSSESSIVE.search(argument.span.of(text)))


@lru_cache(maxsize=1 << 16)
def _term(word: str) -> str:
    if word[0].isdigit():
        return word.replace(",", "").replace(" ", "")
    return str(NUMBER_WORDS[word]) if word in NUMBER_WORDS else lexicon.stem(word)


def _nearby(sentence: Sentence, trigger: Span) -> dict[int, float]:
    first, after = (bisect_left(sentence.starts, offset) for offset in trigger)
    nearby: dict[int, float] = {}
    for side in (
        sentence.words[max(first - WINDOW, 0) : first][::-1],
        sentence.words[after : after + WINDOW],
    ):
        for word, weight in zip(side, NEARNESS, strict=False):
            nearby[word] = max(weight, nearby.get(word, 0.0))
    return nearby


def _time_value(report: Report, mention: EventMention) -> str | None:
    sentence, times = report.analysis.sentences[mention.sentence], report.analysis.times
    first, last = (bisect_left(times, offset, key=lambda time: time.span.start) for offset in sentence)
    dates = [time for time in times[first:last] if time.type in ("DATE", "TIME") and "REF" not in time.value]
    nearest = min(dates, key=lambda time: abs(time.span.start - mention.span.start), default=None)
    return nearest.value.partition("T")[0] if nearest else None
