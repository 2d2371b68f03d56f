"""Which tags of two labellings stand on the same words."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from newsline.ingest.timeml.document import Tag, TimeMLDocument
from newsline.timeline.spans import Span


def laid_over(document: TimeMLDocument, text: str) -> TimeMLDocument:
    """The document on a text that differs from its own in white space at most. No tag ends in any."""
    own, other = ([n for n, letter in enumerate(t) if not letter.isspace()] for t in (document.text, text))

    def moved(tags: Sequence[Tag]) -> list[Tag]:
        ranks = ((tag, bisect_left(own, tag.span.start), bisect_left(own, tag.span.end)) for tag in tags)
        return [replace(tag, span=Span(other[a], other[b - 1] + 1)) for tag, a, b in ranks if a < b]

    return replace(document, text=text, events=moved(document.events), times=moved(document.times))


def match_tags(found: Sequence[Tag], wanted: Sequence[Tag]) -> list[tuple[Tag, Tag]]:
    """One to one, among tags that overlap. Those whose ends are closest are paired first."""
    wanted = sorted(wanted, key=lambda tag: tag.span)
    starts, reaches = [t.span.start for t in wanted], list(accumulate((t.span.end for t in wanted), max))
    options = sorted(
        (abs(tag.span.start - starts[place]) + abs(tag.span.end - wanted[place].span.end), number, place)
        for number, tag in enumerate(found)
        for place in range(bisect_right(reaches, tag.span.start), bisect_left(starts, tag.span.end))
        if tag.span.overlaps(wanted[place].span)
    )
    partners: dict[int, int] = {}
    taken = set()
    for _, number, place in options:
        if number not in partners and place not in taken:
            partners[number] = place
            taken.add(place)
    return [(found[number], wanted[partners[number]]) for number in sorted(partners)]
