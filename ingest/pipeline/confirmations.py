"""Corrections that move nothing today, and keep later deliveries and models from undoing what is right."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from newsline.db.corrections import Statement
from newsline.db.queries.storylines import entry
from newsline.ingest.pipeline import statements
from newsline.timeline.corrections.actions import Action


def keep_together(connection: Connection, event: str, mentions: Sequence[str]) -> Statement:
    """The opposite of splitting these mentions off."""
    found, split = entry(connection, event), statements.split_event(connection, event, mentions)
    description = f'{found.id} "{found.label}" keeps {", ".join(split.targets[0])}'
    return replace(split, action=Action.MERGE, description=description)


def keep_apart(connection: Connection, first: str, second: str) -> Statement:
    """The opposite of merging the two."""
    merge = statements.merge_events(connection, first, second)
    one, other = entry(connection, first), entry(connection, second)
    description = f'{one.id} "{one.label}" is not {other.id} "{other.label}"'
    return replace(merge, action=Action.SPLIT, description=description)
