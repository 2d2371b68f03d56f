"""One event, and the evidence for all that is said of it."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup
from sqlalchemy import Connection

from newsline.db.corrections import LogEntry
from newsline.db.queries.date_evidence import Claim, bound_trails, date_claims, updates
from newsline.db.queries.merge_evidence import match_page, report_page
from newsline.db.queries.order_evidence import Step, chain_between, neighbours, steps_along
from newsline.db.queries.paging import Page
from newsline.db.queries.storylines import Entry, entries
from newsline.timeline.corrections.actions import Action
from newsline.timeline.events import DateBasis, Order
from newsline.ui.app.address import Address
from newsline.ui.app.dialogs.events import compare_form
from newsline.ui.app.markup import Content, facts, joined, section, show, tag
from newsline.ui.app.parts.actions import corrections_of, show_event_actions
from newsline.ui.app.parts.dates import claim_quotes, decisive, other_dates, rivals, show_rivals
from newsline.ui.app.parts.events import (
    STATUS_NAMES,
    attestation,
    badge,
    badges,
    basis_name,
    dated_link,
    notes,
    when,
)
from newsline.ui.app.parts.export import only, show_export
from newsline.ui.app.parts.finding import event_if_any, event_named, story_named
from newsline.ui.app.parts.heading import name_page, show_way_back
from newsline.ui.app.parts.log import moment_text, show_corrections
from newsline.ui.app.parts.matches import likelihood, match_evidence
from newsline.ui.app.parts.navigation import pager
from newsline.ui.app.parts.order import chain, grounds, passage_quote
from newsline.ui.app.parts.quotes import by_source, place_of
from newsline.ui.wording import day_text

REPORTS, MATCHES, NEIGHBOURS, UPDATES, QUOTED = 10, 4, 4, 8, 2


def show_view(connection: Connection, address: Address) -> None:
    event = event_named(connection, address.event)
    corrections = corrections_of(connection, event)
    claims = date_claims(connection, event)
    name_page(event.label)
    show_way_back(story_named(connection, event.story), "storyline", event.id)
    names = [
        tag("a", name, href=Address("storyline", event.story, about=name).href) for name in event.entities
    ]
    show(
        tag("h1", event.label, badges(event)),
        facts(
            tag("strong", when(event.days)),
            basis_name(event),
            attestation(event),
            joined(names, ", "),
        ),
        notes(event),
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        show_event_actions(event, corrections)
        st.space("stretch")
        show_export(
            event.label, "This event, with its evidence.", only(event.story, [event.id], hidden=event.hidden)
        )
    with st.container():
        if other := event_if_any(connection, address.other):
            show(_comparison(connection, event, other))
        # A much reported event always has a stray date or two, which should not head its page.
        if (competing := rivals(event, claims)) and (event.disputed or address.tab == "dates"):
            show(section("Competing dates"))
            rows = len(competing) if address.tab == "dates" else 1
            show_rivals(connection, event, competing, rows=rows, quoted=QUOTED)
    left, right = st.columns(2, gap="large")
    with left:
        reports = report_page(connection, event, address.reports or 1, REPORTS)
        told = by_source(reports.items) or tag("p", "No article reports it. It was added by hand.")
        show(
            section("What the articles say", told, pager(reports, address, "reports")),
            _updates(connection, event),
            _matches(connection, event, address, corrections),
        )
    with right:
        around = neighbours(connection, event.id, NEIGHBOURS)
        graph = tag("a", "See the graph", href=Address("graph", event.story, event.id).href)
        show(
            section("Why this date", _why_date(connection, event, claims, corrections)),
            section(
                "Before and after",
                _neighbours("Before it", around.before, event),
                _neighbours("After it", around.after, event),
                not (around.before.total or around.after.total)
                and tag("p", "No article orders it against another event."),
                facts(graph),
            ),
        )
        if st.button("Compare with any other event", icon=":material/swap_vert:", size="small"):
            compare_form(event)
        if corrections:
            show(section("Corrections"))
            show_corrections(reversed(corrections))


def _why_date(
    connection: Connection, event: Entry, claims: Sequence[Claim], corrections: list[LogEntry]
) -> Content:
    by_hand = [made for made in corrections if made.action in (Action.DATE, Action.ADD)]
    if event.basis == DateBasis.ANALYST and by_hand:
        made = by_hand[-1]
        own: Content = tag("p", f"{made.author} set it on {moment_text(made.made_at)} ({made.id}).")
    elif event.disputed:
        own = tag("p", "The sources disagree, so the range covers the date of each side.")
    else:
        own = claim_quotes(connection, decisive(event.days, claims), QUOTED)
    trails = bound_trails(connection, event.id)
    bounds = (
        trails.after
        and (
            tag("h4", f"Not before {day_text(event.days.earliest)}"),
            _chain(connection, [*reversed(trails.after), event.id]),
        ),
        trails.before
        and (
            tag("h4", f"Not after {day_text(event.days.latest)}"),
            _chain(connection, [event.id, *trails.before]),
        ),
    )
    set_aside = [claim for claim in claims if not claim.accepted and not event.disputed]
    return (
        joined([own, bounds])
        or tag("p", "No article dates it, or orders it against an event that has a date."),
        bool(set_aside) and other_dates("Set aside", set_aside, event),
    )


def _chain(connection: Connection, trail: list[str]) -> Markup:
    events = entries(connection, trail)
    return chain([events[id] for id in trail], steps_along(connection, trail))


def _comparison(connection: Connection, event: Entry, other: Entry) -> Markup:
    trail = chain_between(connection, event, other) if other.id != event.id else None
    unordered = tag(
        "p", "Neither the articles nor the dates order this event against ", dated_link(other), "."
    )
    return tag("div.card", section("Which came first", _chain(connection, trail) if trail else unordered))


def _neighbours(title: str, page: Page[Step], event: Entry) -> Content:
    def other(step: Step) -> Entry:
        return step.source if step.target.id == event.id else step.target

    def line(step: Step) -> Markup:
        summary = (
            dated_link(other(step)),
            step.relation is Order.EQUAL and badge("At the same time"),
            step.overruled and badge("Overruled", "warning"),
            facts(grounds(step)),
        )
        if step.passage is None:
            return tag("div.line.plain", summary)
        return tag("details", tag("summary", summary), passage_quote(step.passage))

    more = page.total - len(page.items)
    return page.total > 0 and (
        tag("h4", title),
        map(line, sorted(page.items, key=lambda step: other(step).position)),
        more > 0 and facts(f"And {more:,} more."),
    )


def _matches(connection: Connection, event: Entry, address: Address, corrections: list[LogEntry]) -> Content:
    page = match_page(connection, event.id, address.matches or 1, MATCHES)
    by_hand = [
        tag("p", f"{m.author} merged reports by hand ({m.id}).")
        for m in corrections
        if m.action is Action.MERGE
    ]
    lines = [
        tag(
            "details",
            tag(
                "summary",
                joined(
                    [f"{c.source or c.external_id}, {day_text(c.published)}" for c in (m.left, m.right)],
                    " and ",
                ),
                m.doubt and badge("Doubtful", "warning"),
                facts(likelihood(m), m.doubt),
            ),
            match_evidence(m),
        )
        for m in page.items
    ]
    return bool(lines or by_hand) and section(
        "Why these are one event", by_hand, lines, pager(page, address, "matches")
    )


def _updates(connection: Connection, event: Entry) -> Content:
    found = updates(connection, event.id, UPDATES)
    rows = [
        tag(
            "tr",
            tag("td.when", day_text(update.citation.published)),
            tag("td", joined([STATUS_NAMES.get(update.status, update.status), update.figures], ": ")),
            tag("td", tag("a", update.citation.source or "Article", href=place_of(update.citation).href)),
        )
        for update in found
    ]
    return len(rows) > 1 and section("How the reports changed", tag("table.list", tag("tbody", rows)))
