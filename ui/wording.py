"""What the exports, the app and the commands say of events, sources and stories, in the same words."""

import math
from collections.abc import Iterator
from datetime import date

from newsline.db.queries.accounts import Account, Amendment
from newsline.db.queries.citations import Citation
from newsline.db.queries.selection import Selection
from newsline.db.queries.stories import Story
from newsline.db.queries.storylines import Entry
from newsline.ingest.inserts import OMISSION, without_inserts
from newsline.timeline.analysis import Status
from newsline.timeline.days import DayRange
from newsline.timeline.events import DateBasis
from newsline.timeline.phrasing import describe_days
from newsline.ui.text import counted, plain_line, web_link

STATUSES: dict[str, str] = {Status.NEGATED: "negated: denied, not done or called off"}
BASES: dict[str, str] = {
    DateBasis.STATED: "date stated",
    DateBasis.INFERRED: "date inferred",
    DateBasis.ANALYST: "dated by an analyst",
    DateBasis.NONE: "no date given",
}
READING_NOTE = (
    "A date says when an event started. A month, a year or a range means one unknown day within it; “by” and "
    "“from” give only one limit. A stated date stands in a source, and an inferred one follows from the "
    "context, the order of events or the day of publication. Copies of one text count as one source. "
    "Events, their wording and their dates were extracted by software: check the quoted sentences before "
    "relying on any that is not marked verified."
)


def caveats(entry: Entry) -> list[str]:
    """What a reader who sees only the label must not miss."""
    status = [] if entry.status == Status.HAPPENED else [entry.status]
    return status + ["date disputed"] * entry.disputed


def headline(entry: Entry) -> str:
    """Such as "[planned] Workers will strike"."""
    return "".join(f"[{caveat}] " for caveat in caveats(entry)) + plain_line(entry.label)


def dated_headline(entry: Entry) -> str:
    """For a place on a calendar, which would pass for the very day."""
    return headline(entry) if entry.days.day else f"({describe_days(entry.days)}) {headline(entry)}"


def facts(entry: Entry) -> list[str]:
    basis = DateBasis.NONE if entry.days == DayRange() else entry.basis
    return [
        STATUSES.get(entry.status, entry.status),
        "date disputed" if entry.disputed else BASES[basis],
        counted(entry.sources, "source") if entry.best else "added by an analyst",
        *["verified"] * entry.verified,
        *["hidden by an analyst"] * entry.hidden,
    ]


def rival_heading(entry: Entry) -> str:
    return "Sources disagree on the date" if entry.disputed else "Other dates given, and set aside"


def day_text(day: date | None) -> str:
    return describe_days(DayRange(day, day))


def attribution(citation: Citation) -> str:
    return f"{plain_line(citation.source or citation.external_id)}, {day_text(citation.published)}"


def amendment_text(amendment: Amendment) -> str:
    made = day_text(amendment.made_at.date())
    return plain_line(f"Correction {amendment.id} ({amendment.author}, {made}): {amendment.description}")


def key_citations(account: Account) -> list[Citation]:
    """The sentences that a row cannot do without: the best, and those behind its date or dates and status."""
    sides = [rival.citations[0] for rival in account.rival_dates] if account.entry.disputed else []
    wanted = [account.entry.best, account.date_from, account.status_from, *sides]
    return list({(c.article, c.sentence): c for c in wanted if c}.values())


def remarks(account: Account) -> Iterator[str]:
    """All but the quotations, for formats that name a source in place."""
    entry = account.entry
    yield f"When: {describe_days(entry.days)}. {'; '.join(facts(entry)).capitalize()}."
    if account.rival_dates:
        sides = (
            f"{describe_days(rival.days)} ({'; '.join(dict.fromkeys(map(attribution, rival.citations)))})"
            for rival in account.rival_dates
        )
        yield f"{rival_heading(entry)}: {', '.join(sides)}."
    yield from (f"Note: {plain_line(note)}" for note in entry.notes)
    yield from map(amendment_text, account.amendments)


def quotation(citation: Citation) -> str:
    return f"“{plain_line(without_inserts(citation.sentence, OMISSION))}”"


def around_trigger(citation: Citation) -> tuple[str, str, str]:
    """The sentence to quote: before its trigger, the trigger, and after it."""
    sentence, trigger = citation.sentence, citation.trigger
    before, after = (
        without_inserts(part, OMISSION) for part in (sentence[: trigger.start], sentence[trigger.end :])
    )
    return before, trigger.of(sentence), after


def description(account: Account) -> str:
    quoted = (
        " ".join(filter(None, [quotation(c), f"({attribution(c)})", web_link(c.url)]))
        for c in key_citations(account)
    )
    return "\n".join([*remarks(account), *quoted])


def published_span(story: Story) -> str:
    return describe_days(DayRange(story.first_published, story.last_published))


def shortfall(story: Story) -> str:
    """Of an order that is not proved to be the best. Rounded up, since "0.0%" would say that it is."""
    return f"within {max(math.ceil(story.solver_gap * 1000), 1) / 10}% of the best fit"


def story_extent(story: Story, shown: int) -> str:
    articles = counted(story.articles, "article")
    text = f"{shown:,} of {counted(story.events, 'event')}, from {articles} ({published_span(story)})."
    if story.solver_status != "optimal":
        text += f" The order is {shortfall(story)} to the articles, and not proved to be the best."
    return text


def extent(selection: Selection) -> str:
    """Which events an export holds, so that nobody takes a part for the whole."""
    filters = [
        selection.about and f"about “{selection.about}”",
        selection.text and f"with “{selection.text}” in the label",
        selection.start and f"that may have started on or after {day_text(selection.start)}",
        selection.end and f"that may have started on or before {day_text(selection.end)}",
        selection.sources and f"reported by {' or '.join(selection.sources)}",
        selection.statuses and f"with the status {' or '.join(selection.statuses)}",
    ]
    listed = "events" if selection.events is None else f"events on a list of {len(set(selection.events)):,}"
    events = " ".join([listed, ", ".join(text for text in filters if text)]).strip()
    chosen = (
        f"All {events}"
        if selection.limit is None
        else f"The main {events}, at most {selection.limit:,} a story"
    )
    return plain_line(
        f"{chosen}. What analysts have hidden is {'included' if selection.hidden else 'left out'}."
    )
