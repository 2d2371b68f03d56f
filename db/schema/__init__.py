"""The tables, in three layers: what is read from articles, what analysts say, and what is derived."""

from newsline.db.schema.base import Base
from newsline.db.schema.derived import (
    ChangeRow,
    CounterRow,
    DateEvidenceRow,
    DevelopmentRow,
    DraftRow,
    EntityMentionRow,
    EntityNameRow,
    EntityRow,
    EventCorrectionRow,
    EventEntityRow,
    EventRow,
    MergeLinkRow,
    OrderEvidenceRow,
    RelationRow,
    RetiredIdRow,
    StoryRow,
)
from newsline.db.schema.read import AnalysisRow, ArticleRow, MentionRow, ProfileRow, SentenceRow, TimeRow
from newsline.db.schema.said import CorrectionRow, RunRow

__all__ = [
    "AnalysisRow",
    "ArticleRow",
    "Base",
    "ChangeRow",
    "CorrectionRow",
    "CounterRow",
    "DateEvidenceRow",
    "DevelopmentRow",
    "DraftRow",
    "EntityMentionRow",
    "EntityNameRow",
    "EntityRow",
    "EventCorrectionRow",
    "EventEntityRow",
    "EventRow",
    "MentionRow",
    "MergeLinkRow",
    "OrderEvidenceRow",
    "ProfileRow",
    "RelationRow",
    "RetiredIdRow",
    "RunRow",
    "SentenceRow",
    "StoryRow",
    "TimeRow",
]
