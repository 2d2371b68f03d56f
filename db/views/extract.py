"""The rows of the views that concern the events of a selection."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Row

from newsline.db.bulk import batches
from newsline.db.queries.selection import Selection
from newsline.db.queries.storylines import chosen_events
from newsline.db.schema import CorrectionRow
from newsline.db.views import View
from newsline.db.views.corrections import EVENT_CORRECTIONS


class Extract:
    def __init__(self, connection: Connection, selection: Selection) -> None:
        self._connection = connection
        self._takes_every_story = selection == Selection(limit=selection.limit, hidden=selection.hidden)
        self._takes_hidden = selection.hidden
        self._stories: list[str] = []
        self._events: dict[str, int] = {}  # each with its place in the extract
        for story, rows in chosen_events(connection, selection):
            self._stories.append(story.id)
            self._events.update({row.id: place for place, row in enumerate(rows, len(self._events))})

    def rows(self, view: View) -> Iterator[Row[Any]]:
        """Story by story and event by event, in the same order from either kind of database."""
        columns = view.query.selected_columns
        query = view.query.order_by(*(columns[name] for name in view.key))
        lead = view.key[0]
        if lead == "correction_id":
            yield from self._corrections(view)
        elif lead.endswith("event_id"):
            for batch in batches(self._events):
                found = self._connection.execute(query.where(columns[lead].in_(batch)))
                for row in sorted(found, key=lambda row: self._events[getattr(row, lead)]):
                    if "target_event_id" not in columns or row.target_event_id in self._events:
                        yield row
        else:
            for story in self._stories:
                yield from self._connection.execute(query.where(columns.story_id == story))

    def _corrections(self, view: View) -> Iterator[Row[Any]]:
        """Those on the chosen events and, where no filter is set, those that bear on no event."""
        links = self._connection.execute(EVENT_CORRECTIONS).all()
        linked = {link.correction_id for link in links}
        chosen = {link.correction_id for link in links if link.event_id in self._events}
        for row in self._connection.execute(view.query.order_by(CorrectionRow.run_id)):
            # A note that was taken back is as private as a hidden event, and its undo repeats it.
            is_shown = self._takes_hidden or (row.state == "in force" and not row.undoes)
            is_general = row.correction_id not in linked and self._takes_every_story
            if row.correction_id in chosen or (is_general and is_shown):
                yield row
