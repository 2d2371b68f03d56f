"""An article with what a team says of it, ready for any method."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from newsline.ingest.encoder.reading import Reading, read
from newsline.ingest.features.documents import from_timeml
from newsline.ingest.timeml.corpus import Labelling
from newsline.ingest.timeml.document import TimeMLDocument
from newsline.ingest.timeml.pooling import pool
from newsline.ingest.trained.advice import places, with_advice
from newsline.timeline.articles import Article
from newsline.timeline.days import DayRange
from newsline.timeline.learning.documents import Document, completed
from newsline.timeline.learning.labels import Labels

LONGEST_ARTICLE = 100_000  # characters


class Coverage(Enum):
    """What the lack of a label means."""

    FULL = auto()  # an untagged word is no event or time, and a near pair with no link is vague
    SPARSE = auto()  # the same of words; a pair with no link has an order, but is not worth linking
    PARTIAL = auto()  # nothing
    CORRECTED = auto()  # nothing; the tags are the models' own, and links order only the starts


@dataclass(frozen=True, slots=True)
class Lesson:
    article: Article
    tags: TimeMLDocument
    reading: Reading  # by the shipped encoder
    document: Document  # its links are the ones to learn
    coverage: Coverage
    days: Mapping[str, DayRange] = field(default_factory=dict)  # on which events start, by their ids

    @classmethod
    def of(cls, name: str, article: Article, tags: TimeMLDocument, coverage: Coverage) -> "Lesson":
        reading = read(tags.text)
        document = from_timeml(name, tags, reading)
        return cls(
            article, tags, reading, completed(document) if coverage is Coverage.FULL else document, coverage
        )

    @property
    def is_whole(self) -> bool:
        return self.coverage in (Coverage.FULL, Coverage.SPARSE)

    def words(self) -> dict[str, int]:
        events, times = ({tag.id: tag.span for tag in tags} for tags in (self.tags.events, self.tags.times))
        return places(self.reading, events, times)

    def advised(self, labels: Labels, reading: Reading | None = None) -> Document:
        return with_advice(self.document, reading or self.reading, self.words(), labels)


def labelled_lesson(labellings: Sequence[Labelling], coverage: Coverage) -> Lesson:
    """Several labellings of one article are one lesson with soft labels, so a split cannot part them."""
    pooled = pool(labellings, {})
    return Lesson.of(str(labellings[0].path), pooled.article, pooled.document, coverage)
