"""Views of events, those who take part in them, and their order."""

from sqlalchemy import func, select
from sqlalchemy.orm import aliased

from newsline.db.schema import (
    ArticleRow,
    EntityRow,
    EventEntityRow,
    EventRow,
    MentionRow,
    RelationRow,
    SentenceRow,
    StoryRow,
)
from newsline.db.views.evidence import ITS_SENTENCE
from newsline.db.views.stories import CITED

_report, _reporter = aliased(MentionRow, name="report"), aliased(ArticleRow, name="reporter")
_first_reported = (
    select(func.min(_reporter.published))
    .join_from(_report, _reporter)
    .where(_report.event_id == EventRow.id)
    .scalar_subquery()
)

EVENTS = (
    select(
        EventRow.id.label("event_id"),
        EventRow.story_id,
        StoryRow.title.label("story_title"),
        EventRow.position,
        EventRow.label,
        EventRow.status,
        EventRow.date_text,
        EventRow.earliest,
        EventRow.latest,
        EventRow.edtf,
        EventRow.precision,
        EventRow.basis,
        EventRow.disputed,
        EventRow.sources,
        _first_reported.label("first_reported"),
        EventRow.salience,
        EventRow.rank,
        EventRow.thread,
        EventRow.hidden,
        EventRow.pinned,
        EventRow.verified,
        SentenceRow.text.label("sentence"),
        *CITED,
    )
    .join_from(EventRow, StoryRow)
    .outerjoin(MentionRow, MentionRow.id == EventRow.best_mention_id)
    .outerjoin(ArticleRow, ArticleRow.id == MentionRow.article_id)
    .outerjoin(SentenceRow, ITS_SENTENCE)
)

PARTICIPANTS = select(
    EventEntityRow.event_id, EntityRow.story_id, EventEntityRow.entity_id, EntityRow.name, EntityRow.kind
).join_from(EventEntityRow, EntityRow)

_source, _target = aliased(EventRow, name="source_event"), aliased(EventRow, name="target_event")
_pairs = (
    select(
        _source.story_id,
        RelationRow.source_id.label("source_event_id"),
        _source.label.label("source_label"),
        RelationRow.relation,
        RelationRow.target_id.label("target_event_id"),
        _target.label.label("target_label"),
    )
    .join_from(RelationRow, _source, _source.id == RelationRow.source_id)
    .join(_target, _target.id == RelationRow.target_id)
)

RELATIONS = _pairs.add_columns(
    RelationRow.basis,
    RelationRow.interval.label("interval_relation"),  # "interval" is a keyword of PostgreSQL
    RelationRow.causal,
    RelationRow.correction_id,
).where(~RelationRow.overruled)

OVERRULED = _pairs.where(RelationRow.overruled)
