"""Which entities a stretch of an article mentions."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable

from newsline.timeline.articles import ArticleId
from newsline.timeline.coreference import Entity
from newsline.timeline.spans import Span


class EntityIndex:
    def __init__(self, entities: Iterable[Entity]) -> None:
        self._mentions: dict[ArticleId, list[tuple[Span, Entity]]] = defaultdict(list)
        for entity in entities:
            for article, span in entity.mentions:
                self._mentions[article].append((span, entity))
        for mentions in self._mentions.values():
            mentions.sort(key=lambda mention: (mention[0], mention[1].name))
        self._starts = {key: [span.start for span, _ in found] for key, found in self._mentions.items()}

    def mentions(self, article: ArticleId, span: Span) -> list[tuple[Span, Entity]]:
        """Those that overlap the span, in text order."""
        if not (starts := self._starts.get(article)):
            return []
        first, last = max(bisect_left(starts, span.start) - 1, 0), bisect_left(starts, span.end)
        return [found for found in self._mentions[article][first:last] if found[0].end > span.start]

    def within(self, article: ArticleId, span: Span) -> list[Entity]:
        return [entity for _, entity in self.mentions(article, span)]
