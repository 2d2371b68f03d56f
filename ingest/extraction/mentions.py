"""Put together all that an article says of each of its events."""

from collections.abc import Mapping, Sequence
from datetime import date

from newsline.ingest.encoder.reading import Reading
from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.anchors import Anchoring, is_recalled
from newsline.ingest.extraction.arguments import arguments, speaker
from newsline.ingest.extraction.axes import standing
from newsline.ingest.extraction.labels import Labeller
from newsline.ingest.extraction.triggers import confidence, event_class
from newsline.ingest.extraction.vectors import mention_vectors
from newsline.timeline.analysis import ArticleEntity, Axis, EventMention, Status, TimeExpression
from newsline.timeline.spans import Span
from newsline.timeline.words import Word

THIRD_PERSON = frozenset(("he", "she", "him", "it", "his", "her", "its"))


def describe_mentions(
    reading: Reading,
    triggers: Sequence[tuple[Word, Span]],
    times: Sequence[TimeExpression],
    entities: Sequence[ArticleEntity],
    *,
    published: date | None,
) -> tuple[EventMention, ...]:
    # A duration stays in labels and arguments: "sentenced to six years".
    time_words = {
        word
        for time in times
        if time.type in ("DATE", "TIME") or time.days
        for word in reading.words_in(time.span)
    }
    standings = {word: standing(reading, word) for word, _ in triggers}
    statuses = {word: found.status for word, found in standings.items()}
    anchoring = Anchoring(reading, statuses, times, time_words=time_words, published=published)
    labeller = Labeller(reading.words, time_words, _referents(reading, entities))
    position = {word: number for number, (word, _) in enumerate(triggers)}
    roles = [arguments(word, time_words=time_words) for word, _ in triggers]
    vectors = mention_vectors(reading, [word for word, _ in triggers], roles)
    mentions = []
    for (word, span), own, vector in zip(triggers, roles, vectors, strict=True):
        axis, status = standings[word]
        if status in (Status.HAPPENED, Status.BACKGROUND) and anchoring.is_dated_ahead(word):
            status = Status.PLANNED
        elif status is Status.BACKGROUND and axis is Axis.MAIN and anchoring.has_own_day(word):
            status = Status.HAPPENED  # the historic present of a chronology
        mentions.append(
            EventMention(
                span=span,
                sentence=word.sentence,
                lemma=clauses.full_lemma(word),
                is_verb=clauses.is_verb(word),
                event_class=event_class(reading, word),
                axis=axis,
                status=status,
                label=labeller.label(word),
                confidence=confidence(reading, word),
                arguments=own,
                speaker=speaker(word),
                governor=next((position[outer] for outer in word.ancestors() if outer in position), None),
                depth=clauses.depth(word),
                claims=anchoring.claims(word),
                vector=vector,
                is_recalled=is_recalled(word),
                freshness=round(reading.share("day", word, "same"), 2),
            )
        )
    return tuple(mentions)


def _referents(reading: Reading, entities: Sequence[ArticleEntity]) -> Mapping[Word, str]:
    return {
        reading.word_at(span.start): entity.name
        for entity in entities
        for span in entity.mentions
        if span.of(reading.text).lower() in THIRD_PERSON and not _is_in_a_title(reading, span)
    }


def _is_in_a_title(reading: Reading, span: Span) -> bool:
    """As in "The Room Where It Happened"."""
    word = reading.word_at(span.start)
    return word.text.istitle() and word is not reading.sentences[word.sentence][0]
