"""The JSON that Knight Lab's TimelineJS 3 reads. It takes every text for HTML."""

import json
from collections.abc import Iterator
from html import escape
from typing import IO

from sqlalchemy import Connection

from newsline.db.queries.accounts import Account, accounts
from newsline.db.queries.selection import Selection
from newsline.timeline.days import DayRange
from newsline.timeline.phrasing import describe_days, edtf
from newsline.ui import wording
from newsline.ui.exports.placing import known_days
from newsline.ui.text import plain_line, web_link

# TimelineJS decodes a group's name once before showing it, so escaping alone would not hold.
NO_TAGS = str.maketrans("<>", "‹›")


def write(connection: Connection, selection: Selection, out: IO[bytes]) -> None:
    """Only the title slide can do without a date, so that is where undated events are listed."""
    stories = list(accounts(connection, selection))
    slides, undated = [], []
    for story, events in stories:
        group = {"group": escape(plain_line(story.title).translate(NO_TAGS), quote=False)}
        for account in events:
            if days := known_days(account.entry.days):
                slides.append(_slide(account, days) | (group if len(stories) > 1 else {}))
            else:
                undated.append(f"<li><b>{_headline(account)}</b>{''.join(_paragraphs(account))}</li>")
    text = f"<p>{escape(wording.extent(selection))}</p><p>{wording.READING_NOTE}</p>"
    if undated:
        text += f"<h3>Undated events</h3><ul>{''.join(undated)}</ul>"
    headline = escape(plain_line(stories[0][0].title), quote=False) if len(stories) == 1 else "Timeline"
    title = {"unique_id": "title", "autolink": False, "text": {"headline": headline, "text": text}}
    out.write(json.dumps({"title": title, "events": slides}, indent=1).encode() + b"\n")


def _slide(account: Account, days: DayRange) -> dict[str, object]:
    # Like EDTF, give no day for whole months and no month for whole years.
    fields = ("year", "month", "day")[: edtf(days).partition("..")[0].count("-") + 1]
    start, end = ({field: getattr(day, field) for field in fields} for day in (days.first, days.last))
    return {
        "unique_id": account.entry.id,
        "start_date": start,
        **({} if start == end else {"end_date": end}),
        "display_date": describe_days(account.entry.days),
        "autolink": False,
        "text": {"headline": _headline(account), "text": "".join(_paragraphs(account))},
    }


def _headline(account: Account) -> str:
    return escape(wording.headline(account.entry), quote=False)


def _paragraphs(account: Account) -> Iterator[str]:
    for citation in wording.key_citations(account):
        source = escape(wording.attribution(citation), quote=False)
        if link := web_link(citation.url):
            source = f'<a href="{escape(link)}">{source}</a>'
        yield f"<p>{escape(wording.quotation(citation), quote=False)} ({source})</p>"
    for remark in wording.remarks(account):
        yield f"<p>{escape(remark, quote=False)}</p>"
