"""Events and times as a graph, reduced to the edges that no others imply."""

import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import networkx as nx
import streamlit as st
from sqlalchemy import Connection, Row

from newsline.db.queries.order_evidence import relations_among
from newsline.db.queries.storylines import Entry
from newsline.timeline.days import DayRange
from newsline.timeline.events import Order
from newsline.ui.app.address import Address
from newsline.ui.app.markup import show, tag
from newsline.ui.app.parts.events import is_firm, when
from newsline.ui.text import one_line

LEGEND = {
    "stated": "Read from an article",
    "chosen": "Chosen as the best fit",
    "entailed": "Follows from the dates",
    "analyst": "Set by hand",
    "overruled": "Overruled",
}
SETTINGS = """
bgcolor=transparent; nodesep=0.22; ranksep=0.32;
node [shape=box, style="rounded,filled", fontname=Helvetica, fontsize=10, margin="0.1,0.06", height=0.3];
edge [arrowsize=0.65];
"""


def show_diagram(
    connection: Connection, events: Sequence[Entry], chosen: str, leads_to: Callable[[Entry], Address]
) -> None:
    relations = relations_among(connection, [event.id for event in events])
    lines = [*(_node(event, chosen, leads_to(event)) for event in events), *_edges(events, relations)]
    keys = (tag(f"span.key.{style}", name) for style, name in LEGEND.items())
    show(
        tag(
            "div.legend",
            tag("span", "Arrows point to what starts later; a plain line joins what starts together."),
            keys,
        )
    )
    with st.container(key="diagram", horizontal_alignment="center"):
        st.graphviz_chart(f"digraph {{{SETTINGS}{chr(10).join(lines)}}}")


def dot_string(text: str) -> str:
    """Graphviz reads backslashes and entities even between quotes."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
    return '"' + escaped.replace("\n", "\\n") + '"'


def _node(event: Entry, chosen: str, address: Address) -> str:
    label = textwrap.fill(one_line(event.label), 26, max_lines=3, placeholder=" …")
    styles = f"{'current' if event.id == chosen else ''} {'disputed' if event.disputed else ''}"
    return (
        f'{event.id} [label={dot_string(label)}, class="event {styles}", URL={dot_string(address.href)}, '
        f"tooltip={dot_string(when(event.days))}];"
    )


def _edges(events: Sequence[Entry], relations: Sequence[Row[Any]]) -> Iterator[str]:
    dated: dict[DayRange, list[str]] = defaultdict(list)
    for event in events:
        if is_firm(event):
            dated[event.days].append(event.id)
    for number, (days, members) in enumerate(dated.items()):
        yield f'time{number} [label={dot_string(when(days))}, class=time, tooltip=" ", height=0.24];'
        yield f"{{rank=same; time{number}; {members[0]};}}"
        for member in members:
            yield f'time{number} -> {member} [class=dating, dir=none, tooltip=" "];'
    for source, target, style in essential_edges(events, relations):
        together = ", dir=none, constraint=false" if "together" in style else ""
        loose = ", constraint=false" if style == "overruled" else ""
        yield f'{source} -> {target} [class="{style}", tooltip=" "{together}{loose}];'


def essential_edges(events: Sequence[Entry], relations: Sequence[Row[Any]]) -> Iterator[tuple[str, str, str]]:
    """Each with its style. What an analyst said and what was overruled are always kept."""
    held = [row for row in relations if not row.overruled]
    together = nx.Graph()
    together.add_nodes_from(event.id for event in events)
    together.add_edges_from(
        (row.source_id, row.target_id, {"basis": row.basis}) for row in held if row.relation == Order.EQUAL
    )
    moments = {event: min(group) for group in nx.connected_components(together) for event in group}
    before = [(r.source_id, r.target_id, r.basis) for r in held if r.relation == Order.BEFORE]
    by_date = [(a.id, b.id, "entailed") for a in events for b in events if a.days.last < b.days.first]
    # Of several edges between two moments, the last stays: one with a quote before one from the calendar.
    order = nx.DiGraph((moments[a], moments[b], {"edge": (a, b, basis)}) for a, b, basis in by_date + before)
    kept = {order.edges[edge]["edge"] for edge in nx.transitive_reduction(order).edges}
    yield from sorted(kept | {edge for edge in before if edge[2] == "analyst"})
    for a, b, data in nx.minimum_spanning_edges(together):
        yield a, b, f"{data['basis']} together"
    yield from ((row.source_id, row.target_id, "overruled") for row in relations if row.overruled)
