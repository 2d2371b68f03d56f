"""Sentences from articles, with the words that matter marked and a way back to the article."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby

from markupsafe import Markup

from newsline.db.queries.citations import Citation
from newsline.ingest.inserts import OMISSION, inserts
from newsline.timeline.analysis import locate_mention
from newsline.timeline.spans import Span
from newsline.ui.app.address import Address
from newsline.ui.app.markup import Content, facts, joined, original_link, tag
from newsline.ui.wording import day_text

Mark = tuple[Span, Callable[[str], Markup]]
TRIGGER, TIME, SIGNAL = partial(tag, "mark"), partial(tag, "mark.time"), partial(tag, "mark.signal")
CONTEXT = 260  # characters on either side of the marked words
LONGEST_WORD = 30


def marked(text: str, start: int, marks: Iterable[Mark]) -> Markup:
    """`text` begins at `start` of its article. A mark that overlaps an earlier one or the edge is dropped."""
    parts: list[str] = []
    done = 0
    for span, wrap in sorted(marks, key=lambda mark: mark[0]):
        first, last = span.start - start, span.end - start
        if first >= done and last <= len(text):
            parts += [text[done:first], wrap(text[first:last])]
            done = last
    return joined([*parts, text[done:]])


def excerpt(text: str, start: int, marks: Sequence[Mark], context: int) -> Content:
    """The marks with so many characters around them, and no word of a usual length cut in two."""
    first = max(0, min(span.start for span, _ in marks) - start - context)
    last = max(span.end for span, _ in marks) - start + context
    first = text.rfind(" ", max(0, first - LONGEST_WORD), first) + 1 or max(0, first - LONGEST_WORD)
    gap = text.find(" ", last, last + LONGEST_WORD)
    last = last + LONGEST_WORD if gap < 0 else gap
    return first > 0 and "… ", marked(text[first:last], start + first, marks), last < len(text) and "\xa0…"


def span_in_article(citation: Citation) -> Span:
    return locate_mention(citation.mention)[1]


def sentence_span(citation: Citation) -> Span:
    start = span_in_article(citation).start - citation.trigger.start
    return Span(start, start + len(citation.sentence))


def sentence(citation: Citation, *more: Mark) -> Markup:
    whole, text = sentence_span(citation), citation.sentence
    marks: list[Mark] = [
        (span_in_article(citation), TRIGGER),
        *(mark for mark in more if whole.covers(mark[0])),
        *((Span(whole.start + start, whole.start + end), _omitted) for start, end in inserts(text)),
    ]
    return tag("blockquote", excerpt(text, whole.start, marks, CONTEXT))


def _omitted(words: str) -> Markup:
    return tag("span.off", OMISSION)


def place_of(citation: Citation) -> Address:
    return Address("article", article=citation.article, at=span_in_article(citation).start)


def attribution(citation: Citation, *, with_source: bool = True) -> Markup:
    title = citation.title or (citation.source and "Read the article") or citation.external_id
    return facts(
        with_source and citation.source,
        day_text(citation.published),
        tag("a", title, href=place_of(citation).href),
        citation.copy_of and tag("span", "wire copy", title="It repeats another article, and counts once."),
        original_link(citation.url),
    )


def quote(citation: Citation, *more: Mark) -> Markup:
    return tag("figure", sentence(citation, *more), attribution(citation))


def by_source(citations: Sequence[Citation]) -> Content:
    return [
        tag(
            "div.source",
            tag("h4", source or "Source not named"),
            (tag("figure", sentence(c), attribution(c, with_source=False)) for c in reports),
        )
        for source, reports in groupby(citations, key=lambda citation: citation.source)
    ]
