"""Time expressions: found by a grammar, sifted by vetoes, and resolved by tense and reference time."""

from collections.abc import Iterator, Sequence
from datetime import date

from newsline.ingest.times.candidates import Candidate, Paragraph, Source
from newsline.ingest.times.ranges import complete_ranges
from newsline.ingest.times.resolution import Resolver
from newsline.ingest.times.vetoes import VETOES
from newsline.ingest.tokens import paragraphs
from newsline.timeline.analysis import TimeExpression
from newsline.timeline.spans import Span
from newsline.timeline.words import Word


def find_times(
    text: str,
    sentences: Sequence[Sequence[Word]],
    proposed: Sequence[tuple[Span, str]],
    published: date | None,
) -> list[TimeExpression]:
    """The expressions in text order, none overlapping. A tagger's `proposed` spans settle doubtful cases."""
    source = Source(sentences, [span for span, _ in proposed])
    found = complete_ranges(
        [
            candidate
            for span in paragraphs(text)
            for rivals in Paragraph(text, span, source).candidates()
            for candidate in sorted(_winners(rivals), key=lambda winner: winner.first)
        ]
    )
    return [
        TimeExpression(
            candidate.span, meaning.type, meaning.value, meaning.mod, meaning.days, meaning.precision
        )
        for candidate, meaning in zip(found, Resolver(found, published).meanings(), strict=True)
    ]


def _winners(rivals: list[Candidate]) -> Iterator[Candidate]:
    taken: set[int] = set()
    for candidate in rivals:
        places = range(candidate.first, candidate.last)
        if taken.isdisjoint(places) and (
            candidate.symbol == "LOOSE_END" or not any(veto(candidate) for veto in VETOES)
        ):
            taken.update(places)
            yield candidate
