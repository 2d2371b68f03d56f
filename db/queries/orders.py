"""The order of the chosen events of a story."""

from collections.abc import Sequence

from sqlalchemy import Connection

from newsline.db.queries.records import story_relations
from newsline.db.queries.storylines import Entry
from newsline.timeline.events import Order, OrderBasis, Relation
from newsline.timeline.excerpts import relations_among


def storyline_relations(connection: Connection, story: str, entries: Sequence[Entry]) -> list[Relation]:
    relations = [
        Relation(
            row.source_id, row.target_id, Order(row.relation), OrderBasis(row.basis), row.interval, row.causal
        )
        for row in story_relations(connection, story)
    ]
    return relations_among([entry.id for entry in entries], relations)
