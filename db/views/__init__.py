"""The reporting views, which docs/sql.md describes. Others' queries rest on them: only ever add a column."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Select

from newsline.db.views import corrections, events, evidence, stories


@dataclass(frozen=True, slots=True)
class View:
    name: str
    query: Select[*tuple[Any, ...]]
    key: tuple[str, ...]  # the columns that tell its rows apart


VIEWS = {
    view.name: view
    for view in (
        View("report_stories", stories.STORIES, ("story_id",)),
        View("report_articles", stories.ARTICLES, ("article_id",)),
        View("report_entities", stories.ENTITIES, ("entity_id",)),
        View("report_events", events.EVENTS, ("event_id",)),
        View("report_participants", events.PARTICIPANTS, ("event_id", "entity_id")),
        View("report_relations", events.RELATIONS, ("source_event_id", "target_event_id", "relation")),
        View("report_overruled", events.OVERRULED, ("source_event_id", "target_event_id", "relation")),
        View("report_evidence", evidence.EVIDENCE, ("event_id", "mention_id")),
        View("report_disputes", evidence.DISPUTES, ("event_id", "claim")),
        View("report_corrections", corrections.CORRECTIONS, ("correction_id",)),
        View("report_event_corrections", corrections.EVENT_CORRECTIONS, ("event_id", "correction_id")),
    )
}
