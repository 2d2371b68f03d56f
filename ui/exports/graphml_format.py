"""The events as nodes, and their order as edges."""

from datetime import date
from typing import IO

import networkx as nx
from sqlalchemy import Connection

from newsline.db.queries.orders import storyline_relations
from newsline.db.queries.selection import Selection
from newsline.db.queries.storylines import storylines
from newsline.ui import wording
from newsline.ui.exports.table import table_row
from newsline.ui.text import plain


def write(connection: Connection, selection: Selection, out: IO[bytes]) -> None:
    graph = nx.DiGraph(description=wording.extent(selection))
    for storyline in storylines(connection, selection):
        for entry in storyline.entries:
            graph.add_node(entry.id, **_attributes(table_row(storyline.story, entry)._asdict()))
        for relation in storyline_relations(connection, storyline.story.id, storyline.entries):
            fields = {name: getattr(relation, name) for name in ("relation", "basis", "interval", "causal")}
            graph.add_edge(relation.source, relation.target, **_attributes(fields))
    nx.write_graphml(graph, out)


def _attributes(fields: dict[str, object]) -> dict[str, object]:
    """GraphML has neither dates nor null."""
    return {
        name: plain(str(value)) if isinstance(value, str | date) else value
        for name, value in fields.items()
        if value is not None and value != ""
    }
