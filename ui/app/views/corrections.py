"""Every correction, the latest first."""

from sqlalchemy import Connection

from newsline.db.corrections import correction_log
from newsline.db.queries.paging import slice_of
from newsline.ui.app.address import Address
from newsline.ui.app.markup import empty_state, show, tag
from newsline.ui.app.parts.filters import search_box
from newsline.ui.app.parts.log import show_corrections
from newsline.ui.app.parts.navigation import pager

PAGE = 15


def show_view(connection: Connection, address: Address) -> None:
    log = correction_log(connection)
    show(
        tag("h1", "Corrections"), tag("p.lead", "They last through later deliveries, and each can be undone.")
    )
    if not log:
        show(empty_state("No corrections yet", "Choose an event in a storyline, and press Correct."))
        return
    search_box("Search by words, author or number", address)
    words = address.text.casefold()
    found = [m for m in reversed(log) if words == m.id or words in f"{m.description} {m.author}".casefold()]
    page = slice_of(found, address.page or 1, PAGE)
    show_corrections(page.items)
    show(pager(page, address) if found else empty_state("No correction matches", "Try fewer words."))
