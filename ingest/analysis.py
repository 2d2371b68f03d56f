"""Analyse one article: its sentences, times, entities, events and their order."""

from collections.abc import Sequence

from newsline.coref.entities import article_entities
from newsline.ingest.encoder.reading import Reading, read
from newsline.ingest.extraction.arguments import extent
from newsline.ingest.extraction.mentions import describe_mentions
from newsline.ingest.extraction.pairs import score_pairs
from newsline.ingest.extraction.triggers import find_triggers, head_word
from newsline.ingest.inserts import without_inserts
from newsline.ingest.readers.furniture import furniture
from newsline.ingest.times import find_times
from newsline.ingest.trained import SHIPPED, Models
from newsline.timeline.analysis import Analysis, TimeExpression
from newsline.timeline.articles import Article
from newsline.timeline.spans import Span

__all__ = ["analyse", "interpret"]


def analyse(
    article: Article,
    *,
    triggers: Sequence[Span] | None = None,
    times: Sequence[TimeExpression] | None = None,
    models: Models = SHIPPED,
) -> Analysis:
    """Triggers or times that are given are taken as they are, instead of being looked for."""
    reading = read(article.text, graphs=models.graphs)
    return interpret(reading, article, triggers=triggers, times=times, models=models)


def interpret(
    reading: Reading,
    article: Article,
    *,
    triggers: Sequence[Span] | None = None,
    times: Sequence[TimeExpression] | None = None,
    models: Models = SHIPPED,
) -> Analysis:
    """`analyse`, for a caller that has the encoder's reading already."""
    text = without_inserts(article.text)
    if not reading.words:
        return Analysis(models.version, (), (), (), (), ())
    if times is None:
        times = find_times(text, reading.sentences, reading.spans("time"), article.published)
    if triggers is None:
        found = find_triggers(reading, excluded=[*furniture(text), *(time.span for time in times)])
    else:
        found = [(head_word(reading, span), span) for span in sorted(set(triggers))]
    entities = article_entities(text, reading.sentences)
    mentions = describe_mentions(reading, found, times, entities, published=article.published)
    analysis = Analysis(
        model=models.version,
        sentences=tuple(map(extent, reading.sentences)),
        times=tuple(times),
        mentions=mentions,
        pairs=score_pairs(reading, [word for word, _ in found], mentions),
        entities=entities,
    )
    if learner := models.order:
        from newsline.ingest.trained.order import reordered

        return reordered(analysis, reading, article.published, learner)
    return analysis
