"""One page that needs no network. It reads and prints without its script, which only filters."""

import base64
import hashlib
from importlib.resources import files
from typing import IO

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup
from sqlalchemy import Connection

from newsline.db.queries.accounts import accounts
from newsline.db.queries.selection import Selection
from newsline.timeline.phrasing import describe_days, edtf
from newsline.ui import wording
from newsline.ui.exports.axis import Axis
from newsline.ui.exports.sources import Sources
from newsline.ui.text import plain

# Should any markup ever get through, it can neither run nor fetch anything.
NOTHING_ELSE = "default-src 'none'; base-uri 'none'; form-action 'none'"


def write(connection: Connection, selection: Selection, out: IO[bytes]) -> None:
    page, style, script = (
        (files(__package__) / "data" / f"page.{suffix}").read_text("utf-8")
        for suffix in ("html", "css", "js")
    )
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    stories = list(accounts(connection, selection))
    events = [account for _, found in stories for account in found]
    pieces = environment.from_string(page).generate(
        style=Markup(style),
        script=Markup(script),
        policy=f"{NOTHING_ELSE}; style-src {_digest(style)}; script-src {_digest(script)}",
        title=stories[0][0].title if len(stories) == 1 else "Timeline",
        extent=wording.extent(selection),
        stories=stories,
        statuses=sorted({account.entry.status for account in events}),
        outlets=sorted({c.source for account in events for c in account.citations if c.source}),
        sources=Sources(),
        axis_for=Axis.fitting,
        wording=wording,
        describe_days=describe_days,
        edtf=edtf,
    )
    out.writelines(plain(piece).encode() for piece in pieces)


def _digest(content: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(content.encode()).digest()).decode()}'"
