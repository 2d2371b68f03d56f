"""The subject of a story that has outgrown any one headline."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from newsline.coref.stories.lexicon import rarity
from newsline.coref.stories.terms import Kind, keys_of, stem
from newsline.timeline.analysis import Report, Role
from newsline.timeline.spans import Span

LEAD = 700  # characters
COMMON = 0.15  # the share of articles that must open with a phrase or a name
CONTEXT = 40  # characters
TELLING = 1.5  # a rarity that "the" and "his" stay below
ARTICLES = ("a", "an", "the")
_TWO_WORDS = re.compile(r"(?<![\w'’-])([^\W\d_]+) ([a-z]+)$")


def subject_of(reports: Sequence[Report]) -> str | None:
    """Such as "Oil spill: BP and Gulf of Mexico": the phrase and the names that most articles open with."""
    phrase = next(iter(_common(reports, _phrases) or _common(reports, _nouns)), "")
    cast: list[str] = []
    for name in _common(reports, _names):
        if keys_of(name).isdisjoint(keys_of(", ".join([phrase, *cast]))):
            cast.append(name)
    if not phrase and len(cast) < 2:
        return None
    return ": ".join(filter(None, (phrase[:1].upper() + phrase[1:], " and ".join(cast[:2]))))


def _common(reports: Sequence[Report], find: Callable[[Report], Iterator[tuple[str, Span]]]) -> list[str]:
    """The commonest first. A teaser that many pages open with has one context, and so counts once."""
    uses = dict.fromkeys(
        (words, report.article.text[max(span.start - CONTEXT, 0) : span.end])
        for report in reports
        for words, span in dict(find(report)).items()
    )
    counts = Counter(words for words, _ in uses)
    return [words for words, count in counts.most_common() if count > COMMON * len(reports)]


def _names(report: Report) -> Iterator[tuple[str, Span]]:
    for entity in report.analysis.entities:
        if entity.kind != "other":
            yield from ((entity.name, span) for span in entity.mentions if span.start < LEAD)


def _nouns(report: Report) -> Iterator[tuple[str, Span]]:
    for mention in report.analysis.mentions:
        if not mention.is_verb and mention.span.start < LEAD:
            yield mention.lemma, mention.span


def _phrases(report: Report) -> Iterator[tuple[str, Span]]:
    """The lead's common nouns that name an event or undergo one, each with the word before it."""
    named = [span for _, span in _names(report)]
    for mention in report.analysis.mentions:
        if mention.span.start > LEAD:
            break
        things = [each.head for each in mention.arguments if each.role is not Role.AGENT]
        for noun in things if mention.is_verb else [mention.span, *things]:
            found = _TWO_WORDS.search(report.article.text, max(noun.start - CONTEXT, 0), noun.end)
            is_telling = found and rarity(Kind.WORD, stem(found[1].lower())) > TELLING
            if (
                found
                and is_telling
                and found[1].lower() not in ARTICLES
                and not any(map(noun.overlaps, named))
            ):
                yield found[0], noun
