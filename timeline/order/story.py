"""A story's events as numbered points, with the mentions that speak for each."""

from collections.abc import Iterable
from typing import NamedTuple

from newsline.timeline.analysis import EventMention, MentionId, Report, Status
from newsline.timeline.events import Event

# What is so, as against what is planned, imagined or denied.
MAIN_AXIS = frozenset({Status.HAPPENED, Status.BACKGROUND})


def axis(status: Status) -> Status:
    return Status.HAPPENED if status in MAIN_AXIS else status


class Witness(NamedTuple):
    id: MentionId
    mention: EventMention
    report: Report
    point: int


class Story:
    """Everything is sorted, so that the order of the input does not matter."""

    def __init__(self, events: Iterable[Event], reports: Iterable[Report]) -> None:
        self.events = sorted(events, key=lambda event: event.id)
        self.points = {event.id: point for point, event in enumerate(self.events)}
        point_of = {mention: point for point, event in enumerate(self.events) for mention in event.mentions}
        # For each event its mentions, the earliest published first.
        self.witnesses: list[list[Witness]] = [[] for _ in self.events]
        # For each report its mentions, with None for one that belongs to no event.
        self.reports: list[tuple[Report, list[Witness | None]]] = []
        for report in sorted(reports, key=_by_publication):
            found: list[Witness | None] = []
            for mention in report.analysis.mentions:
                name = report.mention_id(mention)
                witness = Witness(name, mention, report, point_of[name]) if name in point_of else None
                found.append(witness)
                if witness:
                    self.witnesses[witness.point].append(witness)
            self.reports.append((report, found))


def _by_publication(report: Report) -> tuple[bool, str, bool, str]:
    article = report.article
    return article.published is None, str(article.published), report.copy_of is not None, report.id
