"""What is read from one article. It is computed once and never changed."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from newsline.timeline.articles import Article, ArticleId
from newsline.timeline.days import DayRange, Precision
from newsline.timeline.spans import Span

MentionId = str


class Axis(StrEnum):
    MAIN = "main"
    INTENTION = "intention"
    OPINION = "opinion"
    HYPOTHESIS = "hypothesis"
    GENERIC = "generic"
    NEGATION = "negation"
    STATIC = "static"
    RECURRENT = "recurrent"


class Status(StrEnum):
    HAPPENED = "happened"
    PLANNED = "planned"
    POSSIBLE = "possible"
    NEGATED = "negated"  # denied, not done or called off
    BACKGROUND = "background"  # a state, a habit or a general truth


class Role(StrEnum):
    AGENT = "agent"  # who does it, whatever the voice
    PATIENT = "patient"  # to whom or what
    PLACE = "place"
    FIGURE = "figure"  # a number with what it counts: "six workers", "$310 million"
    OTHER = "other"


class ClaimKind(StrEnum):
    STATED = "stated"  # a time expression of the trigger's own clause
    CONTEXT = "context"  # a time from elsewhere in the article, or the day that the article reports on
    PUBLICATION = "publication"  # only that the event is past, or still to come, on the day of publication


@dataclass(frozen=True, slots=True)
class TimeExpression:
    span: Span
    type: str  # DATE, TIME, DURATION or SET
    value: str  # as in TimeML's TIMEX3
    mod: str | None = None
    days: DayRange | None = None  # what a reader would take it to cover, if it is on the calendar at all
    precision: Precision = Precision.OPEN


@dataclass(frozen=True, slots=True)
class DateClaim:
    """What one article gives as the day on which an event starts."""

    days: DayRange
    precision: Precision
    kind: ClaimKind
    confidence: float
    words: Span | None = None  # the time expression that gave it; None where the publication date did


@dataclass(frozen=True, slots=True)
class Argument:
    role: Role
    span: Span  # the noun phrase without its clauses
    head: Span
    lemma: str


@dataclass(frozen=True, slots=True)
class EventMention:
    span: Span  # the trigger
    sentence: int
    lemma: str  # with any particle: "call off"
    is_verb: bool
    event_class: str  # TimeML's: OCCURRENCE, REPORTING, STATE, I_ACTION, I_STATE, ASPECTUAL or PERCEPTION
    axis: Axis
    status: Status
    label: str
    confidence: float
    arguments: tuple[Argument, ...] = ()
    speaker: Span | None = None  # who said so
    governor: int | None = None  # the mention that this one hangs on in the tree: "tried" for "to escape"
    depth: int = 0  # how many clauses down it stands, not counting "X said"; 0 is a sentence's main point
    claims: tuple[DateClaim, ...] = ()  # they agree with one another; the narrowest comes first
    vector: bytes = b""  # int8, unit length at scale 127; mentions of one event lie close together
    is_recalled: bool = False  # worded as of another time than its passage: "had bought", "the crash"
    freshness: float = 0.0  # the probability that it starts on the day of publication


class PairScore(NamedTuple):
    """How the start of one mention stands to that of a later one in the text. The four shares sum to 1."""

    left: int  # positions in `Analysis.mentions`
    right: int
    before: float
    after: float
    equal: float
    vague: float
    interval: str | None = None  # includes or is_included, where the text gives it
    causes: float = 0.0  # that left causes right
    caused_by: float = 0.0
    signal: Span | None = None  # the word that states the order, such as "after"


@dataclass(frozen=True, slots=True)
class ArticleEntity:
    """A person, organisation or place, with every name, description and pronoun for it in one article."""

    name: str
    kind: str  # person, organisation, place or other
    aliases: tuple[str, ...]
    mentions: tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Analysis:
    model: str  # the version of the models that gave it
    sentences: tuple[Span, ...]
    times: tuple[TimeExpression, ...]
    mentions: tuple[EventMention, ...]  # in text order
    pairs: tuple[PairScore, ...]
    entities: tuple[ArticleEntity, ...]


@dataclass(frozen=True, slots=True)
class Report:
    """An article with its analysis, as the stages that work across articles take it."""

    id: ArticleId
    article: Article
    analysis: Analysis
    copy_of: ArticleId | None = None

    @property
    def origin(self) -> ArticleId:
        """Copies of one wire text share an origin, and so count as one source."""
        return self.copy_of or self.id

    def mention_id(self, mention: EventMention) -> MentionId:
        return mention_id(self.id, mention.span)


def mention_id(article: ArticleId, span: Span) -> MentionId:
    return f"{article}:{span.start}-{span.end}"


def locate_mention(mention: MentionId) -> tuple[ArticleId, Span]:
    article, _, offsets = mention.partition(":")
    start, _, end = offsets.partition("-")
    return article, Span(int(start), int(end))
