"""Tabs and pagers. They are links, so each has an address."""

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

from newsline.db.queries.paging import Page
from newsline.ui.app.address import Address
from newsline.ui.app.markup import Content, tag


def tabs(style: str, choices: Iterable[tuple[Content, Address, bool]]) -> Markup:
    """Each choice is its name, its address, and whether it is the current one."""
    links = (
        tag("a.stay", name, href=address.href, aria_current="page" if is_current else None)
        for name, address, is_current in choices
    )
    return tag(f"nav.{style}", links)


def with_count(name: str, count: int) -> Content:
    return name, tag("span.count", f"{count:,}")


def pager(page: Page[Any], address: Address, field: str = "page") -> Markup | None:
    """Turning the view's main list goes back to the top; turning a lesser one stays put."""
    if page.last == 1:
        return None

    def turn(text: str, number: int) -> Markup:
        if number == page.number or not 1 <= number <= page.last:
            return tag("span.off", text)
        return tag("a" if field == "page" else "a.stay", text, href=address.but(**{field: number}).href)

    return tag(
        "nav.pager",
        tag("span", f"{page.skipped + 1:,}–{page.skipped + len(page.items):,} of {page.total:,}"),
        page.last > 2 and turn("First", 1),
        turn("Previous", page.number - 1),
        turn("Next", page.number + 1),
        page.last > 2 and turn("Last", page.last),
        aria_label="Pages",
    )
