"""The address holds the view, so that it can be shared, bookmarked and gone back to."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from datetime import date
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from newsline.ui.text import printable

LONGEST_VALUE = 500
LARGEST_NUMBER = 10**9


@dataclass(frozen=True, slots=True)
class Address:
    view: str = ""
    story: str = ""
    event: str = ""
    other: str = ""  # an event to compare with
    article: str = ""
    at: int | None = None  # an offset in the article
    tab: str = ""
    text: str = ""
    about: str = ""
    source: tuple[str, ...] = ()
    status: tuple[str, ...] = ()
    start: date | None = None
    end: date | None = None
    hidden: bool = False
    show: str = ""
    lanes: str = ""
    order: str = ""
    since: int | None = None  # a run
    until: int | None = None
    page: int | None = None
    reports: int | None = None  # the page of an event's reports
    matches: int | None = None  # and of the matches between them

    @property
    def parameters(self) -> dict[str, list[str]]:
        values = {
            name: value for name, default in DEFAULTS.items() if (value := getattr(self, name)) != default
        }
        return {name: list(v) if isinstance(v, tuple) else [str(v)] for name, v in values.items()}

    @property
    def href(self) -> str:
        return f"?{urlencode(self.parameters, doseq=True)}"

    def but(self, **changes: Any) -> "Address":
        return replace(self, **changes)


DEFAULTS = {field.name: field.default for field in fields(Address)}


def parse_address(parameters: Mapping[str, list[str]]) -> Address:
    """What cannot be read is left at its default."""
    values: dict[str, Any] = {}
    for field in fields(Address):
        given = [printable(value[:LONGEST_VALUE]) for value in parameters.get(field.name, ()) if value]
        if not given:
            continue
        with suppress(ValueError):
            if field.type == int | None:
                values[field.name] = min(max(int(given[-1]), 0), LARGEST_NUMBER)
            elif field.type == date | None:
                values[field.name] = date.fromisoformat(given[-1])
            elif field.type is bool:
                values[field.name] = given[-1].lower() == "true"
            else:
                values[field.name] = given[-1] if field.type is str else tuple(dict.fromkeys(given))
    return Address(**values)


def current_address() -> Address:
    return parse_address({name: st.query_params.get_all(name) for name in st.query_params})


def go_to(address: Address) -> None:
    st.query_params.from_dict(address.parameters)


def bound(field: str, value: object) -> dict[str, Any]:
    """The arguments that make a widget show `value` and write what is chosen to a field of the address."""
    key = f"address-{field}"
    # A widget in a closed popover must be told on every run. The search box must not, as it may be in use.
    if field != "text" or st.session_state.get(key) != value:
        st.session_state[key] = value

    def follow() -> None:
        chosen = st.session_state[key]
        chosen = tuple(chosen) if isinstance(chosen, list) else chosen
        go_to(current_address().but(page=None, **{field: chosen or DEFAULTS[field]}))

    return {"key": key, "on_change": follow}
