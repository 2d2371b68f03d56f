"""The chronology in CommonMark."""

import re
from typing import IO

from sqlalchemy import Connection

from newsline.db.queries.selection import Selection
from newsline.ui.exports.outline import Cite, Link, Role, Run, Strong, outline

PREFIXES = {
    Role.TITLE: "# ",
    Role.STORY: "## ",
    Role.PART: "### ",
    Role.EVENT: "- ",
    Role.DETAIL: "  ",
    Role.QUOTE: "  > ",
}
# An article's words never begin a block, so only inline markup matters: CommonMark's, and the mathematics,
# attributes and bare addresses of its common extensions.
MARKUP = re.compile(r"[\\`*_\[\]<>#|~$^{}@]|:(?=//)|(?<=www)\.|&(?=#?\w+;)")
# Older dialects take no backslash before these.
ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def write(connection: Connection, selection: Selection, out: IO[bytes]) -> None:
    for role, runs in outline(connection, selection):
        out.write(f"{PREFIXES.get(role, '')}{''.join(map(_markdown, runs))}\n\n".encode())


def _markdown(run: Run) -> str:
    match run:
        case Strong(text):
            return f"**{text}**"
        case Link(url):
            return f"<{url}>"
        case Cite(number):
            return f"[{number}]"
        case _:
            return MARKUP.sub(lambda sign: ENTITIES.get(sign[0], f"\\{sign[0]}"), run)
