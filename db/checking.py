"""Everything that must hold in a database, in time that grows in step with its size."""

from collections.abc import Iterator

from sqlalchemy import Connection, func, select

from newsline.db.bulk import table_of
from newsline.db.schema import (
    ArticleRow,
    Base,
    CorrectionRow,
    DateEvidenceRow,
    EventCorrectionRow,
    EventRow,
    MentionRow,
    MergeLinkRow,
    OrderEvidenceRow,
    RelationRow,
    SentenceRow,
    StoryRow,
    TimeRow,
)
from newsline.timeline.consistency import Placed, order_faults
from newsline.timeline.corrections.actions import Action
from newsline.timeline.days import DayRange
from newsline.timeline.events import DateBasis

# These lack a declared key, whose index would cost more than all the rest of the row.
MENTION_REFERENCES = (
    (EventRow, "best_mention_id"),
    (DateEvidenceRow, "mention_id"),
    (OrderEvidenceRow, "source_mention_id"),
    (OrderEvidenceRow, "target_mention_id"),
    (MergeLinkRow, "left_id"),
    (MergeLinkRow, "right_id"),
)


def find_faults(connection: Connection) -> Iterator[str]:
    if connection.dialect.name == "sqlite":
        yield from (
            f"the file is damaged: {line}"
            for (line,) in connection.exec_driver_sql("PRAGMA quick_check")
            if line != "ok"
        )
    yield from _dangling_references(connection)
    yield from _events_astray(connection)
    yield from _corrections_not_held(connection)
    for story in connection.scalars(select(StoryRow.id).order_by(StoryRow.id)).all():
        yield from _wrong_offsets(connection, story)
        yield from _wrong_order(connection, story)


def _dangling_references(connection: Connection) -> Iterator[str]:
    references = [
        (key.parent, key.column) for table in Base.metadata.sorted_tables for key in table.foreign_keys
    ]
    references += [(table_of(model).c[name], table_of(MentionRow).c.id) for model, name in MENTION_REFERENCES]
    for column, target in sorted(references, key=lambda pair: str(pair[0])):
        dangling = column.is_not(None) & ~select(target).where(target == column).exists()
        count, example = connection.execute(select(func.count(), func.min(column)).where(dangling)).one()
        if count:
            yield f"{count} rows of {column} refer to no row of {target.table.name}, such as {example}"


def _events_astray(connection: Connection) -> Iterator[str]:
    mentioned = select(MentionRow.id).where(MentionRow.event_id == EventRow.id).exists()
    for event in connection.scalars(
        select(EventRow.id).where(~mentioned, EventRow.basis != DateBasis.ANALYST)
    ):
        yield f"event {event} has no mention"
    mentions = (
        select(MentionRow.id, EventRow.id)
        .join_from(MentionRow, EventRow)
        .join(ArticleRow, ArticleRow.id == MentionRow.article_id)
    )
    for mention, event in connection.execute(
        mentions.where(ArticleRow.story_id.is_distinct_from(EventRow.story_id))
    ):
        yield f"mention {mention} is not in the story of its event {event}"


def _corrections_not_held(connection: Connection) -> Iterator[str]:
    query = (
        select(
            CorrectionRow.id,
            CorrectionRow.earliest,
            CorrectionRow.latest,
            EventRow.id,
            EventRow.earliest,
            EventRow.latest,
        )
        .join_from(EventCorrectionRow, CorrectionRow)
        .join(EventRow, EventRow.id == EventCorrectionRow.event_id)
        .where(CorrectionRow.action.in_([Action.DATE, Action.ADD]), EventCorrectionRow.conflict.is_(None))
    )
    for correction, first, last, event, earliest, latest in connection.execute(query):
        if not DayRange(first, last).covers(DayRange(earliest, latest)):
            yield f"the dates of {event} are not those of correction {correction}"


def _wrong_offsets(connection: Connection, story: str) -> Iterator[str]:
    texts = dict(
        connection.execute(select(ArticleRow.id, ArticleRow.text).where(ArticleRow.story_id == story)).all()
    )
    for model in (SentenceRow, TimeRow, MentionRow):
        query = select(model.article_id, model.start, model.stop, model.text).join(ArticleRow)
        for article, start, stop, text in connection.execute(query.where(ArticleRow.story_id == story)):
            if texts[article][start:stop] != text:
                yield f'the offsets {start}-{stop} in article {article} do not hold "{text[:60]}"'


def _wrong_order(connection: Connection, story: str) -> Iterator[str]:
    rows = select(EventRow.id, EventRow.position, EventRow.earliest, EventRow.latest).where(
        EventRow.story_id == story
    )
    events = {
        id: Placed(position, DayRange(first, last)) for id, position, first, last in connection.execute(rows)
    }
    relations = select(RelationRow.source_id, RelationRow.target_id, RelationRow.relation).join(
        EventRow, EventRow.id == RelationRow.source_id
    )
    yield from order_faults(
        events, connection.execute(relations.where(EventRow.story_id == story, ~RelationRow.overruled))
    )
