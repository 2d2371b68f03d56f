"""A calendar, as RFC 5545 has it."""

import hashlib
import logging
from datetime import date, timedelta
from typing import IO

from icalendar import Calendar, Component, Event, Journal, vText
from sqlalchemy import Connection

from newsline.db.queries.accounts import Account, accounts, lifetime
from newsline.db.queries.changes import list_runs
from newsline.db.queries.selection import Selection
from newsline.timeline.analysis import Status
from newsline.timeline.phrasing import edtf
from newsline.ui import wording
from newsline.ui.exports.placing import known_days
from newsline.ui.text import counted, plain_line, web_link

DAY = timedelta(days=1)


def write(connection: Connection, selection: Selection, out: IO[bytes]) -> None:
    begun, changed = lifetime(connection)
    # Ids such as e41 recur in every database. A calendar must tell them apart, and know its own again.
    database = hashlib.sha256(str(begun).encode()).hexdigest()[:16]
    revision = len(list_runs(connection))  # a calendar updates an entry only to a higher one
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Newsline//Newsline//EN")
    undated, titles = 0, []
    for story, events in accounts(connection, selection):
        titles.append(_text(plain_line(story.title)))
        for account in events:
            component = _component(account)
            component.add("uid", f"{account.entry.id}-{database}@newsline")
            component.add("dtstamp", changed)
            component.add("sequence", revision)
            component.add("categories", [titles[-1]])
            calendar.add_component(component)
            undated += isinstance(component, Journal)
    about = wording.extent(selection)
    if undated:
        notice = (
            f"Journal entries, which many calendars do not show, hold {counted(undated, 'undated event')}."
        )
        logging.getLogger(__name__).warning(notice)
        about += f" {notice}"
    calendar.add("x-wr-calname", titles[0] if len(titles) == 1 else "Timeline")
    calendar.add("x-wr-caldesc", about)
    out.write(calendar.to_ical())


def _component(account: Account) -> Component:
    """Only a journal entry may be without a day."""
    entry = account.entry
    days = known_days(entry.days)
    component = Event() if days else Journal()
    if days:
        component.add("dtstart", days.first)
        if days.last < date.max:
            component.add("dtend", days.last + DAY)
        else:
            component.add("duration", days.last - days.first + DAY)
        component.add("transp", "TRANSPARENT")
        is_certain = entry.status == Status.HAPPENED and not entry.disputed and entry.days.day
        component.add(
            "status",
            "CANCELLED" if entry.status == Status.NEGATED else "CONFIRMED" if is_certain else "TENTATIVE",
        )
    component.add("summary", _text(wording.dated_headline(entry)))
    component.add("description", _text(wording.description(account)))
    component.add("x-newsline-edtf", vText(edtf(entry.days)))
    if entry.best and (link := web_link(entry.best.url)):
        component.add("url", link)
    return component


def _text(text: str) -> str:
    """icalendar takes a backslash and an N for a line break. An invisible word joiner keeps them apart."""
    return text.replace("\\N", "\\\u2060N")
