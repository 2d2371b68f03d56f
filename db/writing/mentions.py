"""An analysis as plain rows, for the app and for reporting."""

from collections.abc import Iterator, Mapping, Sequence

from sqlalchemy import Connection

from newsline.db.bulk import Row, delete_rows, insert_rows
from newsline.db.schema import MentionRow, SentenceRow, TimeRow
from newsline.timeline.analysis import MentionId, Report
from newsline.timeline.articles import ArticleId
from newsline.timeline.days import DayRange
from newsline.timeline.events import EventId


def withdraw_readings(connection: Connection, articles: Sequence[ArticleId]) -> None:
    for column in (SentenceRow.article_id, TimeRow.article_id, MentionRow.article_id):
        delete_rows(connection, column, articles)


def add_readings(
    connection: Connection, reports: Sequence[Report], events: Mapping[MentionId, EventId]
) -> None:
    insert_rows(connection, SentenceRow, (row for report in reports for row in _sentences(report)))
    insert_rows(connection, TimeRow, (row for report in reports for row in _times(report)))
    insert_rows(connection, MentionRow, (row for report in reports for row in _mentions(report, events)))


def _sentences(report: Report) -> Iterator[Row]:
    for number, span in enumerate(report.analysis.sentences):
        text = span.of(report.article.text)
        yield {"article_id": report.id, "number": number, "start": span.start, "stop": span.end, "text": text}


def _times(report: Report) -> Iterator[Row]:
    for number, time in enumerate(report.analysis.times):
        days = time.days or DayRange()
        yield {
            "article_id": report.id,
            "number": number,
            "start": time.span.start,
            "stop": time.span.end,
            "text": time.span.of(report.article.text),
            "type": time.type,
            "value": time.value,
            "mod": time.mod,
            "earliest": days.earliest,
            "latest": days.latest,
            "precision": time.precision.value,
        }


def _mentions(report: Report, events: Mapping[MentionId, EventId]) -> Iterator[Row]:
    text = report.article.text
    for mention in report.analysis.mentions:
        name = report.mention_id(mention)
        yield {
            "id": name,
            "article_id": report.id,
            "event_id": events[name],
            "sentence": mention.sentence,
            "start": mention.span.start,
            "stop": mention.span.end,
            "text": mention.span.of(text),
            "lemma": mention.lemma,
            "label": mention.label,
            "event_class": mention.event_class,
            "axis": mention.axis.value,
            "status": mention.status.value,
            "confidence": mention.confidence,
            "speaker": mention.speaker and mention.speaker.of(text),
        }
