"""Events and times as a graph, reduced to the edges that no others imply."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import networkx as nx
import streamlit as st
from sqlalchemy import Row

from newsline.db.queries.storylines import Entry
from newsline.timeline.events import Order
from newsline.ui.app.address import Address
from newsline.ui.app.markup import facts, joined, show, tag
from newsline.ui.app.parts.events import event_link, is_firm, when
from newsline.ui.text import one_line

LEGEND = {
    "stated": "Read from an article",
    "chosen": "Chosen as the best fit",
    "entailed": "Follows from the dates",
    "analyst": "Set by hand",
    "overruled": "Overruled",
}
WIDEST = 6  # events side by side; a wider graph is turned to run from left to right
ROW, SHORTEST_LINE = 90, 26  # characters of the labels that stand side by side, and of one
SETTINGS = """
bgcolor=transparent; nodesep=0.22; ranksep=0.32;
node [shape=box, style="rounded,filled", fontname=Helvetica, fontsize=10, margin="0.1,0.06", height=0.3];
edge [arrowsize=0.65];
"""


def show_diagram(
    events: Sequence[Entry], relations: Sequence[Row[Any]], chosen: str, leads_to: Callable[[Entry], Address]
) -> None:
    edges = list(essential_edges(events, relations))
    linked = {chosen, *(end for edge in edges for end in edge[:2])}
    drawn = [event for event in events if event.id in linked or is_firm(event)]
    order = nx.DiGraph((a, b) for a, b, style in edges if not _is_loose(style))
    order.add_nodes_from(event.id for event in drawn)
    widths = [len(generation) for generation in nx.topological_generations(order)]
    line = max(SHORTEST_LINE, ROW // max(widths, default=1))
    lines = [
        f"rankdir={'LR' if max(widths, default=0) > max(WIDEST, len(widths)) else 'TB'};",
        *(node for event in drawn for node in _nodes(event, chosen, leads_to(event), line)),
        *(_edge(*edge) for edge in edges),
    ]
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
    if apart := [event_link(event) for event in events if event not in drawn]:
        show(facts(("Not ordered against these: ", joined(apart, "; "))))


def dot_string(text: str) -> str:
    """Graphviz reads backslashes and entities even between quotes."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
    return '"' + escaped.replace("\n", "\\n") + '"'


def _nodes(event: Entry, chosen: str, address: Address, line: int) -> Iterator[str]:
    """The event, and beside it the time that an article or an analyst gives it."""
    label = textwrap.fill(one_line(event.label), line, max_lines=3, placeholder=" …")
    # Graphviz would write a second space as one that divides no classes.
    styles = " ".join(["event", *["current"] * (event.id == chosen), *["disputed"] * event.disputed])
    yield (
        f'{event.id} [label={dot_string(label)}, class="{styles}", URL={dot_string(address.href)}, '
        f"tooltip={dot_string(when(event.days))}];"
    )
    if is_firm(event):
        yield f'time_{event.id} [label={dot_string(when(event.days))}, class=time, tooltip=" ", height=0.24];'
        # The unseen cluster keeps any other event from coming between the two.
        yield f'subgraph cluster_{event.id} {{peripheries=0; margin=0; tooltip=" ";'
        yield f'{{rank=same; time_{event.id} -> {event.id} [class=dating, dir=none, tooltip=" "];}}}}'


def _edge(source: str, target: str, style: str) -> str:
    direction, constraint = "none" if "together" in style else "forward", str(not _is_loose(style)).lower()
    return f'{source} -> {target} [class="{style}", tooltip=" ", dir={direction}, constraint={constraint}];'


def _is_loose(style: str) -> bool:
    """Such an edge has no say in what is drawn above what."""
    return "together" in style or style == "overruled"


def essential_edges(events: Sequence[Entry], relations: Sequence[Row[Any]]) -> Iterator[tuple[str, str, str]]:
    """Each with its style. What an analyst said is always kept."""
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
    # Where the opposite order won, its own edge shows that there was a choice.
    settled = {frozenset((row.source_id, row.target_id)) for row in held}
    for row in relations:
        if row.overruled and frozenset((row.source_id, row.target_id)) not in settled:
            yield row.source_id, row.target_id, "overruled"
