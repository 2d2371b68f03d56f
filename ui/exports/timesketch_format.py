"""JSON Lines for Timesketch, which wants an instant for every line and a word on what it means."""

import json
from datetime import UTC, date, datetime, time
from typing import IO

from sqlalchemy import Connection

from newsline.db.queries.accounts import Account, accounts
from newsline.db.queries.selection import Selection
from newsline.ui import wording
from newsline.ui.exports.table import table_row

EPOCH = date(1970, 1, 1)  # where forensic timelines keep what has no time


def write(connection: Connection, selection: Selection, out: IO[bytes]) -> None:
    for story, events in accounts(connection, selection):
        for account in events:
            entry = account.entry
            day, meaning = _instant(account)
            line = {
                "message": wording.dated_headline(entry),
                "datetime": datetime.combine(day, time(), UTC).isoformat(),
                "timestamp_desc": meaning,
                "data_type": "newsline:event",
                "tag": [entry.status, *["disputed"] * entry.disputed],
                "description": wording.description(account),
            }
            row = table_row(story, entry)._asdict()
            row["event_label"] = row.pop("label")  # Timesketch writes its own labels over this field
            line |= {name: value for name, value in row.items() if value is not None and value != ""}
            out.write(json.dumps(line, default=date.isoformat).encode() + b"\n")


def _instant(account: Account) -> tuple[date, str]:
    days = account.entry.days
    if days.day:
        return days.day, "Day of the event (time unknown)"
    if days.earliest:
        return days.earliest, "Earliest possible day"
    if days.latest:
        return days.latest, "Latest possible day"
    if account.citations and (reported := account.citations[0].published):
        return reported, "First reported (the event is undated)"
    return EPOCH, "Not a time (the event is undated)"
