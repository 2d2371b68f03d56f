"""An event's status, as it follows the reporting from day to day."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from newsline.timeline.analysis import ClaimKind, EventMention, MentionId, Report, Status
from newsline.timeline.articles import ArticleId

# One mention that brings news outweighs this many that repeat the old, and no more: it may be misread.
OUTWEIGHS = 4


class Telling(NamedTuple):
    """A mention with its article."""

    id: MentionId
    report: Report
    mention: EventMention

    @property
    def published(self) -> date:
        return self.report.article.published or date.min

    @property
    def stated_days(self) -> list[date]:
        """The last day of each date that its own clause gives."""
        return [claim.days.last for claim in self.mention.claims if claim.kind == ClaimKind.STATED]

    @property
    def is_tenseless(self) -> bool:
        """ "The vote" passes for having happened only because nothing says otherwise."""
        return self.mention.status == Status.HAPPENED and not self.mention.is_verb

    @property
    def is_vague_plan(self) -> bool:
        """A noun that reads as still to come, with no date to show it."""
        return self.mention.status == Status.PLANNED and not self.mention.is_verb and not self.stated_days


def running_status(tellings: Sequence[Telling]) -> Iterator[Status]:
    """For each telling, in order of publication, the status that its day left the event in."""
    nouns = Counter(each.mention.status for each in tellings if not each.mention.is_verb)
    is_mostly_past = nouns[Status.HAPPENED] > OUTWEIGHS * nouns[Status.PLANNED]
    course = Course()
    for _, group in groupby(tellings, lambda telling: telling.published):
        day = list(group)
        told = [each for each in day if not (each.is_tenseless or (is_mostly_past and each.is_vague_plan))]
        course.follow(told, [each for each in day if each.is_tenseless])
        yield from [course.status] * len(day)


class Course:
    """What the reporting so far has established."""

    def __init__(self) -> None:
        self.status = Status.BACKGROUND
        self._due = date.max
        self._sources: dict[Status, set[ArticleId]] = defaultdict(set)
        self._recalling: set[ArticleId] = set()  # the sources of bare nouns since the last news

    def follow(self, told: Sequence[Telling], tenseless: Sequence[Telling]) -> None:
        """Take in one day's mentions."""
        today = _days_status(Counter(each.mention.status for each in told))
        self._sources[today] |= {each.report.origin for each in told if each.mention.status == today}
        plans = [last for each in told if each.mention.status == Status.PLANNED for last in each.stated_days]
        self._due = max(plans, default=self._due)
        if today != Status.BACKGROUND:
            self._recalling.clear()
            if self._gives_way_to(today):
                self.status = today
        elif tenseless:
            self._recalling |= {each.report.origin for each in tenseless}
            if self._is_shown_done(tenseless):
                self.status = Status.HAPPENED

    def _gives_way_to(self, news: Status) -> bool:
        """What has happened is not planned again, and it takes as many sources as reported it to deny it."""
        witnesses = len(self._sources[Status.HAPPENED])
        if news == Status.NEGATED:
            return len(self._sources[news]) >= witnesses
        return news == Status.HAPPENED or (
            not witnesses and (self.status, news) != (Status.PLANNED, Status.POSSIBLE)
        )

    def _is_shown_done(self, nouns: Sequence[Telling]) -> bool:
        """Nouns alone show that a plan was carried out if its day has passed or they date it in the past."""
        if self.status == Status.NEGATED:
            return len(self._recalling) > OUTWEIGHS * len(self._sources[Status.NEGATED])
        is_dated = any(last < each.published for each in nouns for last in each.stated_days)
        return self.status == Status.BACKGROUND or is_dated or self._due < nouns[0].published


def _days_status(votes: Counter[Status]) -> Status:
    """The report of a cancellation also recalls the plan, so "called off" outweighs "was due"."""
    happened = votes[Status.HAPPENED]
    if happened >= max(votes[Status.NEGATED], votes[Status.PLANNED] / OUTWEIGHS, 1):
        return Status.HAPPENED
    if votes[Status.NEGATED] * OUTWEIGHS >= max(votes[Status.PLANNED] + votes[Status.POSSIBLE], 1):
        return Status.NEGATED
    return next((each for each in (Status.PLANNED, Status.POSSIBLE) if votes[each]), Status.BACKGROUND)
