"""The chronology that md and docx both print, as paragraphs of plain runs."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection

from newsline.db.queries.accounts import Account, accounts
from newsline.db.queries.citations import Citation
from newsline.db.queries.selection import Selection
from newsline.timeline.days import DayRange
from newsline.timeline.phrasing import describe_days
from newsline.ui import wording
from newsline.ui.exports.sources import Sources
from newsline.ui.text import plain_line

TITLE = "Chronology"
CORROBORATIONS = 2  # further independent sources that are quoted; the rest are only cited
LONG_SENTENCE = 250  # characters


class Role(Enum):
    TITLE = auto()
    STORY = auto()
    PART = auto()
    PROSE = auto()
    EVENT = auto()
    DETAIL = auto()
    QUOTE = auto()
    REFERENCE = auto()


class Strong(NamedTuple):
    """Never an article's words."""

    text: str


class Link(NamedTuple):
    url: str


class Cite(NamedTuple):
    number: int


Run = str | Strong | Link | Cite


class Paragraph(NamedTuple):
    role: Role
    runs: Sequence[Run]  # a reference begins with its `Cite`


def outline(connection: Connection, selection: Selection) -> Iterator[Paragraph]:
    yield Paragraph(Role.TITLE, [TITLE])
    yield Paragraph(Role.PROSE, [wording.extent(selection)])
    yield Paragraph(Role.PROSE, [wording.READING_NOTE])
    sources = Sources()
    story = None
    for story, events in accounts(connection, selection):
        yield Paragraph(Role.STORY, [plain_line(story.title)])
        yield Paragraph(Role.PROSE, [f"Story {story.id}: {wording.story_extent(story, len(events))}"])
        dated = [account for account in events if account.entry.days != DayRange()]
        undated = [account for account in events if account.entry.days == DayRange()]
        for heading, part in (("Events", dated), ("Undated events", undated)):
            if part:
                yield Paragraph(Role.PART, [heading])
            for account in part:
                yield from _event(account, sources)
        if references := list(sources.take_references()):
            yield Paragraph(Role.PART, ["Sources"])
        for number, text, link in references:
            address: list[Run] = [" ", Link(link)] if link else []
            yield Paragraph(Role.REFERENCE, [Cite(number), f" {text}", *address])
    if story is None:
        yield Paragraph(Role.PROSE, ["No event matches."])


def _event(account: Account, sources: Sources) -> Iterator[Paragraph]:
    def cite(citations: Iterable[Citation]) -> list[Run]:
        return list(_ranges(sources.numbers(citations)))

    entry, quoted = account.entry, _quoted(account)
    when = describe_days(entry.days)
    caveats = wording.caveats(entry)
    opening = f"{when} ({', '.join(caveats)})" if caveats else when
    heading = Strong(f"{opening[0].upper()}{opening[1:]}:")
    yield Paragraph(Role.EVENT, [heading, f" {plain_line(entry.label)}", *cite(quoted)])
    yield Paragraph(Role.DETAIL, [f"Event {entry.id}: {'; '.join(wording.facts(entry))}."])
    if account.rival_dates:
        runs: list[Run] = [Strong(f"{wording.rival_heading(entry)}:")]
        for place, rival in enumerate(account.rival_dates):
            runs += [f"{';' * bool(place)} {describe_days(rival.days)}", *cite(rival.citations)]
        yield Paragraph(Role.DETAIL, [*runs, "."])
    for citation in quoted:
        yield Paragraph(Role.QUOTE, [wording.quotation(citation), *cite([citation])])
    heard = {citation.article for citation in quoted}
    if others := [citation for citation in account.citations if citation.article not in heard]:
        yield Paragraph(Role.DETAIL, ["Also reported in", *cite(others), "."])
    for note in entry.notes:
        yield Paragraph(Role.DETAIL, [Strong("Note:"), f" {plain_line(note)}"])
    for amendment in account.amendments:
        yield Paragraph(Role.DETAIL, [wording.amendment_text(amendment)])


def _ranges(numbers: Sequence[int]) -> Iterator[Run]:
    """Such as " [2] [3] [7]–[40]"."""
    for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in run)
        yield from (" ", Cite(first))
        if rest:
            yield from ("–" if len(rest) > 1 else " ", Cite(rest[-1]))


def _quoted(account: Account) -> list[Citation]:
    quoted = wording.key_citations(account)
    heard = {citation.copy_of or citation.article for citation in quoted}
    others: dict[str, Citation] = {}

    def remoteness(citation: Citation) -> tuple[bool, bool]:
        """A sentence in the same words, and of a usual length, needs the least context."""
        best = quoted[0]
        differs = citation.trigger.of(citation.sentence) != best.trigger.of(best.sentence)
        return differs, len(citation.sentence) > LONG_SENTENCE

    for citation in sorted(account.citations, key=remoteness):
        if (origin := citation.copy_of or citation.article) not in heard:
            others.setdefault(origin, citation)
    return quoted + list(others.values())[:CORROBORATIONS]
