"""Documents for the learners, from TimeML or from an analysis."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import cache

from newsline.coref.entities import article_entities
from newsline.ingest.encoder.reading import Reading
from newsline.ingest.extraction.arguments import arguments
from newsline.ingest.extraction.triggers import head_word
from newsline.ingest.features.pairs import pair_features
from newsline.ingest.features.traits import Described, describe_creation, describe_event, describe_time
from newsline.ingest.timeml.document import TimeMLDocument, time_expression
from newsline.timeline.analysis import Analysis, TimeExpression
from newsline.timeline.days import DayRange
from newsline.timeline.learning.calendar import labellers_calendar
from newsline.timeline.learning.documents import Document, Features, Kind, Node, hash_features
from newsline.timeline.learning.roles import Cast, Casting
from newsline.timeline.links import Pair
from newsline.timeline.spans import Span

CREATION_TIME = "t0"


def from_timeml(name: str, timeml: TimeMLDocument, reading: Reading) -> Document:
    """With its tags as nodes, under their ids, and its TLINKs as links."""
    events = {tag.id: (tag.span, tag.attributes.get("class", "OCCURRENCE")) for tag in timeml.events}
    created = timeml.creation_time
    times = {tag.id: time_expression(tag) for tag in timeml.times if not created or tag.id != created.id}
    creation = {created.id: time_expression(created).days} if created else {}
    return replace(_document(name, reading, events, times, creation), links=timeml.links)


def from_analysis(name: str, analysis: Analysis, reading: Reading, published: date | None) -> Document:
    """Ids are `e` and `t` with the place of a mention or a time, from 1, and `t0` for the creation time."""
    events = {f"e{n}": (mention.span, mention.event_class) for n, mention in enumerate(analysis.mentions, 1)}
    times = {f"t{n}": time for n, time in enumerate(analysis.times, 1)}
    return _document(
        name, reading, events, times, {CREATION_TIME: DayRange(published, published) if published else None}
    )


def _document(
    name: str,
    reading: Reading,
    events: Mapping[str, tuple[Span, str]],
    times: Mapping[str, TimeExpression],
    creation: Mapping[str, DayRange | None],
) -> Document:
    words = reading.words
    if not words:
        events, times = {}, {}
    created = next(iter(creation.values()), None)
    described = {node: describe_creation(days) for node, days in creation.items()}
    nodes = dict.fromkeys(creation, Node(Kind.CREATION, 0, 0, ""))
    by_sentence: dict[int, list[Described]] = defaultdict(list)
    for node, time in times.items():
        word = head_word(reading, time.span)
        described[node] = describe_time(word, time, created)
        by_sentence[word.sentence].append(described[node])
        nodes[node] = Node(Kind.TIME, time.span.start, word.sentence, word.lemma)
    for node, (span, event_class) in events.items():
        word = head_word(reading, span)
        described[node] = describe_event(word, event_class, by_sentence[word.sentence])
        nodes[node] = Node(Kind.EVENT, span.start, word.sentence, described[node].traits["lemma"])

    @cache
    def features(pair: Pair) -> Features:
        return hash_features(pair_features(described[pair[0]], described[pair[1]], words))

    @cache
    def casting() -> Casting:
        return Casting(article_entities(reading.text, reading.sentences))

    @cache
    def cast(node: str) -> Cast:
        return casting().cast(arguments(head_word(reading, events[node][0]), time_words=()))

    dated = [(node, "TIME", days) for node, days in creation.items()]
    dated += [(node, time.type, time.days) for node, time in times.items()]
    return Document(name, nodes, features, known=labellers_calendar(dated), cast=cast)
