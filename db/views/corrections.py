"""Views of what analysts have said."""

from sqlalchemy import case, exists, select
from sqlalchemy.orm import aliased

from newsline.db.schema import CorrectionRow, EventCorrectionRow
from newsline.timeline.corrections.actions import ON_EVENTS

_undo = aliased(CorrectionRow, name="undo")
_has_landed = exists().where(EventCorrectionRow.correction_id == CorrectionRow.id)
_state = case(
    (_undo.id.is_not(None), "undone"),
    (_has_landed.where(EventCorrectionRow.conflict.is_not(None)), "set aside"),
    (CorrectionRow.action.in_(sorted(action.value for action in ON_EVENTS)) & ~_has_landed, "dormant"),
    else_="in force",
)

CORRECTIONS = select(
    CorrectionRow.id.label("correction_id"),
    CorrectionRow.run_id.label("run"),
    CorrectionRow.made_at,
    CorrectionRow.author,
    CorrectionRow.action,
    CorrectionRow.description,
    CorrectionRow.text,
    CorrectionRow.earliest,
    CorrectionRow.latest,
    _state.label("state"),
    CorrectionRow.undoes,
    _undo.id.label("undone_by"),
).outerjoin_from(CorrectionRow, _undo, _undo.undoes == CorrectionRow.id)

EVENT_CORRECTIONS = select(
    EventCorrectionRow.event_id, EventCorrectionRow.story_id, EventCorrectionRow.correction_id
)
