"""The storyline on a time axis. `data/chart.js` draws it."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

import streamlit as st

from newsline.db.queries.storylines import Entry
from newsline.timeline.analysis import Status
from newsline.timeline.days import DayRange
from newsline.timeline.events import DateBasis
from newsline.ui.app.address import Address
from newsline.ui.app.assets import asset
from newsline.ui.app.parts.events import attestation, basis_name, basis_of, is_firm, when
from newsline.ui.text import one_line

LANES = {"threads": "By thread", "names": "By name", "none": "One lane"}
MOST_LANES = 4  # besides the rest and the undated
REST, UNDATED = "Other events", "No date given"
EPOCH = date(1970, 1, 1)

_chart = st.components.v2.component("newsline_chart", css=asset("chart.css"), js=asset("chart.js"))


def show_chart(events: Sequence[Entry], address: Address, chosen: str) -> None:
    placed = [event for event in events if event.days != DayRange()]
    if not placed:
        return
    threads = Counter(event.thread for event in placed if event.thread)
    has_threads = sum(count > 1 for count in threads.values()) > 1
    current = address.lanes if address.lanes in LANES else "threads" if has_threads else "names"
    lanes = lanes_of(placed, current)
    data = {
        "lanes": [
            {"name": one_line(name), "events": [_mark(event, address) for event in members]}
            for name, members in lanes.items()
        ],
        "chosen": chosen,
        "modes": [
            {"name": name, "href": address.but(lanes=mode).href, "current": mode == current}
            for mode, name in LANES.items()
            if has_threads or mode != "threads"
        ],
    }
    _chart(data=data, key="chart")


def lanes_of(events: Sequence[Entry], mode: str) -> dict[str, list[Entry]]:
    """The fullest lanes in the order in which they begin, then the rest, then the undated."""

    def candidates(event: Entry) -> Sequence[str]:
        """The one that has most to do with it comes first."""
        if mode == "none":
            return ()
        return event.entities if mode == "names" else [event.thread] if event.thread else ()

    dated = [event for event in events if basis_of(event) != DateBasis.NONE]
    counts = Counter(name for event in dated for name in candidates(event)[:1])
    kept = [name for name, count in counts.most_common(MOST_LANES) if count > 1]
    lanes: dict[str, list[Entry]] = {}
    rest: list[Entry] = []
    for event in dated:
        name = next((name for name in candidates(event) if name in kept), None)
        (rest if name is None else lanes.setdefault(name, [])).append(event)
    lanes.setdefault(REST if lanes else "Events", []).extend(rest)
    lanes.setdefault(UNDATED, []).extend(event for event in events if basis_of(event) == DateBasis.NONE)
    return {name: members for name, members in lanes.items() if members}


def _mark(event: Entry, address: Address) -> dict[str, object]:
    first, last = event.days.earliest, event.days.latest
    styles = {
        "soft": not is_firm(event),
        "disputed": event.disputed,
        "unreal": event.status != Status.HAPPENED,
    }
    return {
        "id": event.id,
        "label": one_line(event.label),
        "detail": f"{when(event.days)} · {basis_name(event)} · {attestation(event)}",
        "start": first and (first - EPOCH).days,
        "end": last and (last - EPOCH).days + 1,
        "weight": event.sources + event.salience,
        "styles": [style for style, applies in styles.items() if applies],
        "href": address.but(event=event.id, reports=None).href,
    }
