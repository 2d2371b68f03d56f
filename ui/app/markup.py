"""HTML in which text stays text.

Streamlit reads Markdown in labels, captions, messages and tooltips. So those get only our own words, and
whatever comes from an article or an analyst is shown through `tag`, which escapes it.
"""

from collections.abc import Iterable

import streamlit as st
from markupsafe import Markup, escape

from newsline.ui.text import printable, web_link

# A plain `str` is text. None, False and "" are left out, so that `condition and tag(...)` works.
Content = str | bool | None | Iterable["Content"]


def tag(spec: str, *content: Content, **attributes: str | None) -> Markup:
    """`spec` is the element with its classes, as in "span.badge.disputed"."""
    name, *classes = spec.split(".")
    given = {"class": " ".join(filter(None, classes)) or None, **attributes}
    written = "".join(
        f' {key.replace("_", "-")}="{escape(printable(value))}"'
        for key, value in given.items()
        if value is not None
    )
    return Markup(f"<{name}{written}>{_html(content)}</{name}>")


def joined(content: Iterable[Content], separator: str = "") -> Markup:
    return Markup(_html(content, separator))


def _html(content: Iterable[Content], separator: str = "") -> str:
    """A page has thousands of parts, and `Markup.join` would wrap each of them again at every depth."""
    return separator.join(
        [
            part
            if isinstance(part, Markup)
            else escape(printable(part))
            if isinstance(part, str)
            else _html(part)
            for part in content
            if part and part is not True
        ]
    )


def facts(*content: Content) -> Markup:
    return tag("div.facts", joined(content, " · "))


def original_link(url: str | None) -> Markup | None:
    """None for anything but an http(s) address."""
    href = web_link(url)
    return tag("a", "Original ↗", href=href, target="_blank", rel="noopener noreferrer") if href else None


def section(title: str, *content: Content) -> Markup:
    return tag("section", tag("h3", title), content)


def empty_state(title: str, *advice: Content) -> Markup:
    return tag("div.empty", tag("strong", title), tag("p", advice))


def problem(*content: Content) -> Markup:
    return tag("div.problem", content, role="alert")


def show(*content: Content) -> None:
    st.html(tag("div.nl", content))
