"""Lessons from the dates and orders that analysts have corrected."""

from dataclasses import replace
from itertools import permutations

from newsline.db.articles import story_members
from newsline.db.database import Database
from newsline.db.vouched import Vouched, vouched
from newsline.ingest.timeml.document import Tag, TimeMLDocument, timex_attributes
from newsline.ingest.training.lessons import LONGEST_ARTICLE, Coverage, Lesson
from newsline.timeline.analysis import Report
from newsline.timeline.links import Link
from newsline.timeline.spans import Span


def corrected_articles(database: Database) -> list[tuple[Report, Vouched]]:
    with database.reading() as connection:
        said = vouched(connection)
        return [
            (member.report(), said[member.id])
            for story in sorted({one.story for one in said.values()})
            for member in story_members(connection, story)
            if member.id in said and len(member.article.text) <= LONGEST_ARTICLE
        ]


def corrected_lesson(report: Report, said: Vouched) -> Lesson:
    """Two events that analysts put on different days are thereby ordered too."""
    article, analysis = report.article, report.analysis
    ids = {mention.span: f"e{n}" for n, mention in enumerate(analysis.mentions, 1)}
    by_days = [(a, b) for a, b in permutations(said.days, 2) if said.days[a].last < said.days[b].first]
    tags = TimeMLDocument(
        article.external_id,
        article.title,
        Tag("t0", Span(0, 0), {"type": "DATE", "value": str(article.published)})
        if article.published
        else None,
        article.text,
        events=[Tag(ids[m.span], m.span, {"class": m.event_class}) for m in analysis.mentions],
        times=[Tag(f"t{n}", time.span, timex_attributes(time)) for n, time in enumerate(analysis.times, 1)],
        links=[Link(ids[a], ids[b], "BEFORE") for a, b in sorted({*said.orders, *by_days})],
    )
    lesson = Lesson.of(report.id, article, tags, Coverage.CORRECTED)
    return replace(lesson, days={ids[span]: days for span, days in said.days.items()})
