"""Views of what the articles say of each event."""

from sqlalchemy import func, select

from newsline.db.schema import ArticleRow, DateEvidenceRow, EventRow, MentionRow, SentenceRow, TimeRow
from newsline.db.views.stories import CITED
from newsline.timeline.analysis import ClaimKind

ITS_SENTENCE = (SentenceRow.article_id == MentionRow.article_id) & (SentenceRow.number == MentionRow.sentence)

EVIDENCE = (
    select(
        MentionRow.event_id,
        ArticleRow.story_id,
        MentionRow.id.label("mention_id"),
        MentionRow.text.label("words"),
        SentenceRow.text.label("sentence"),
        MentionRow.status,
        MentionRow.speaker,
        *CITED,
        ArticleRow.copy_of,
        MentionRow.start.label("start_offset"),
        MentionRow.stop.label("end_offset"),
    )
    .join_from(MentionRow, ArticleRow)
    .join(SentenceRow, ITS_SENTENCE)
    .where(ArticleRow.story_id.is_not(None))
)

_date_words = (
    select(func.min(TimeRow.text))
    .where(TimeRow.article_id == MentionRow.article_id, TimeRow.start == DateEvidenceRow.words_start)
    .scalar_subquery()
)

DISPUTES = (
    select(
        DateEvidenceRow.event_id,
        EventRow.story_id,
        EventRow.label,
        DateEvidenceRow.number.label("claim"),
        DateEvidenceRow.earliest,
        DateEvidenceRow.latest,
        DateEvidenceRow.precision,
        _date_words.label("date_words"),
        DateEvidenceRow.accepted,
        SentenceRow.text.label("sentence"),
        MentionRow.speaker,
        *CITED,
        ArticleRow.copy_of,
        DateEvidenceRow.mention_id,
    )
    .join_from(DateEvidenceRow, EventRow)
    .join(MentionRow, MentionRow.id == DateEvidenceRow.mention_id)
    .join(ArticleRow, ArticleRow.id == MentionRow.article_id)
    .join(SentenceRow, ITS_SENTENCE)
    .where(EventRow.disputed, DateEvidenceRow.kind == ClaimKind.STATED.value)
)
