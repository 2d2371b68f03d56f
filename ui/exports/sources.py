"""Numbered citations: one number an article, in the order in which they are first cited."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from newsline.db.queries.citations import Citation
from newsline.timeline.articles import ArticleId
from newsline.ui.text import plain_line, web_link
from newsline.ui.wording import day_text


class Reference(NamedTuple):
    number: int
    text: str
    link: str | None


class Sources:
    def __init__(self) -> None:
        self._numbers: dict[ArticleId, int] = {}
        self._unlisted: list[Citation] = []

    def number(self, citation: Citation) -> int:
        if citation.article not in self._numbers:
            self._numbers[citation.article] = len(self._numbers) + 1
            self._unlisted.append(citation)
        return self._numbers[citation.article]

    def numbers(self, citations: Iterable[Citation]) -> list[int]:
        return sorted({self.number(citation) for citation in citations})

    def take_references(self) -> Iterator[Reference]:
        """For the articles first cited since the last call."""
        cited, self._unlisted = self._unlisted, []
        for citation in cited:
            link = web_link(citation.url)
            yield Reference(self._numbers[citation.article], self._describe(citation, link), link)

    def _describe(self, citation: Citation, link: str | None) -> str:
        names = [citation.source, citation.title and f"“{citation.title}”", day_text(citation.published)]
        text = f"{', '.join(filter(None, names))}. Delivered as {citation.external_id}."
        if citation.copy_of:
            original = self._numbers.get(citation.copy_of)
            text += f" A copy of {f'source {original}' if original else 'another article'}."
        return plain_line(f"{text} {citation.url}" if citation.url and not link else text)
