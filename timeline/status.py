"""An event's status, as it follows the reporting from day to day."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from newsline.timeline.analysis import ClaimKind, EventMention, MentionId, Report, Status

# A morning's "will vote" and an evening's "voted" share a day, but one misread tense among many is no news.
PLANS_PER_REPORT = 4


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
    status, due = Status.BACKGROUND, date.max
    witnesses: set[str] = set()
    nouns = Counter(each.mention.status for each in tellings if not each.mention.is_verb)
    is_mostly_past = nouns[Status.HAPPENED] > PLANS_PER_REPORT * nouns[Status.PLANNED]
    for published, group in groupby(tellings, lambda telling: telling.published):
        day = list(group)
        told = [each for each in day if not (each.is_tenseless or (is_mostly_past and each.is_vague_plan))]
        today = _days_status(Counter(each.mention.status for each in told))
        if witnesses:
            # What has happened is not planned again, and it takes as many sources as reported it to deny it.
            deniers = {each.report.origin for each in told if each.mention.status == Status.NEGATED}
            if today == Status.HAPPENED or (today == Status.NEGATED and len(deniers) >= len(witnesses)):
                status = today
        elif today != Status.BACKGROUND:
            status = Status.PLANNED if (status, today) == (Status.PLANNED, Status.POSSIBLE) else today
        elif len(told) < len(day) and (
            status == Status.BACKGROUND or _shows_done(day, status, due < published)
        ):
            status = Status.HAPPENED
        if today == Status.HAPPENED:
            witnesses |= {each.report.origin for each in told if each.mention.status == Status.HAPPENED}
        plans = [last for each in told if each.mention.status == Status.PLANNED for last in each.stated_days]
        due = max(plans, default=due)
        yield from [status] * len(day)


def _days_status(votes: Counter[Status]) -> Status:
    """The report of a cancellation also recalls the plan, so "called off" outweighs "was due"."""
    happened = votes[Status.HAPPENED]
    if happened >= max(votes[Status.NEGATED], votes[Status.PLANNED] / PLANS_PER_REPORT, 1):
        return Status.HAPPENED
    if votes[Status.NEGATED] * PLANS_PER_REPORT >= max(votes[Status.PLANNED] + votes[Status.POSSIBLE], 1):
        return Status.NEGATED
    return next((each for each in (Status.PLANNED, Status.POSSIBLE) if votes[each]), Status.BACKGROUND)


def _shows_done(day: Sequence[Telling], status: Status, is_overdue: bool) -> bool:
    """Nouns alone show that a plan was carried out if its day has passed or they date it in the past."""
    is_dated = any(last < each.published for each in day if each.is_tenseless for last in each.stated_days)
    return status != Status.NEGATED and (is_overdue or is_dated)
