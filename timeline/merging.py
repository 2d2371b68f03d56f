"""One event from each cluster of mentions."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from newsline.timeline.analysis import EventMention, MentionId, Report, Role, Status
from newsline.timeline.coreference import Entity
from newsline.timeline.events import Development, Event
from newsline.timeline.participants import EntityIndex

PRONOUN = re.compile(r"\b(?:he|she|it|they|we|i|you|him|them|who|which|this|that)\b", re.IGNORECASE)
WORD = re.compile(r"\w{4,}")
CLEAR_LABEL_WORDS = range(4, 15)
# In an event of many mentions, an entity must take part in this share: one stray mention does not count.
ENTITY_SHARE = 0.1
FIRMNESS = (Status.BACKGROUND, Status.POSSIBLE, Status.PLANNED, Status.NEGATED, Status.HAPPENED)


class Telling(NamedTuple):
    """A mention with its article."""

    id: MentionId
    report: Report
    mention: EventMention

    @property
    def published(self) -> date:
        return self.report.article.published or date.min


def build_events(
    clusters: Iterable[Sequence[MentionId]], reports: Sequence[Report], entities: Iterable[Entity]
) -> list[Event]:
    """An event's id is the smallest of its mentions' ids."""
    tellings = {
        (key := report.mention_id(mention)): Telling(key, report, mention)
        for report in reports
        for mention in report.analysis.mentions
    }
    index = EntityIndex(entities)
    events = [_event([tellings[key] for key in cluster], index) for cluster in clusters if cluster]
    return sorted(events, key=lambda event: event.id)


def _event(tellings: list[Telling], index: EntityIndex) -> Event:
    tellings.sort(key=lambda each: (each.published, each.report.id, each.mention.span))
    statuses = list(_running_status(tellings))
    status = statuses[-1]
    best = _best(tellings, status, index)
    mentions = tuple(sorted(telling.id for telling in tellings))
    return Event(
        id=mentions[0],
        mentions=mentions,
        label=best.mention.label,
        status=status,
        sources=len({telling.report.origin for telling in tellings}),
        best_mention=best.id,
        entities=_participants(tellings, index),
        history=tuple(_history(tellings, statuses)),
    )


def _running_status(tellings: Sequence[Telling]) -> Iterator[Status]:
    """The event's status as each mention's day of publication left it."""
    status = None
    happened: set[str] = set()
    for _, group in groupby(tellings, lambda telling: telling.published):
        day = list(group)
        today = _days_status(day)
        if status == Status.HAPPENED:
            # What has happened is not planned again, and only as many sources as reported it can deny it.
            denials = {each.report.origin for each in day if each.mention.status == Status.NEGATED}
            if today == Status.NEGATED and len(denials) >= len(happened):
                status = today
        elif status is None or _overrides(day, today, status):
            status = today
        happened |= {each.report.origin for each in day if each.mention.status == Status.HAPPENED}
        yield from [status] * len(day)


def _days_status(day: Sequence[Telling]) -> Status:
    """A verb's tense says more than a noun does: "the launch" may be past or to come."""
    votes: Counter[Status] = Counter()
    for telling in day:
        if telling.mention.status == Status.NEGATED:
            votes[Status.NEGATED] += 4 if _is_plan(day) else 3
        elif telling.mention.status != Status.BACKGROUND:
            votes[telling.mention.status] += 3 if telling.mention.is_verb else 1
    if votes[Status.NEGATED] and _is_plan(day):
        return Status.NEGATED  # the report of a cancellation also recalls the plan
    return max(+votes, key=lambda status: (votes[status], FIRMNESS.index(status)), default=Status.BACKGROUND)


def _is_plan(day: Sequence[Telling]) -> bool:
    return not any(each.mention.is_verb and each.mention.status == Status.HAPPENED for each in day)


def _overrides(day: Sequence[Telling], today: Status, status: Status) -> bool:
    if today == Status.HAPPENED and _is_plan(day):
        # A bare noun shows that a plan was carried out only if nothing called it off.
        return status != Status.NEGATED
    return today != Status.BACKGROUND and (today, status) != (Status.POSSIBLE, Status.PLANNED)


def _history(tellings: Sequence[Telling], statuses: Sequence[Status]) -> Iterator[Development]:
    """The first report, and each that changed the status or gave a figure not given before."""
    seen: set[str] = set()
    last = None
    for telling, status in zip(tellings, statuses, strict=True):
        text = telling.report.article.text
        figures = tuple(each.span.of(text) for each in telling.mention.arguments if each.role == Role.FIGURE)
        is_news = status != last and (last is None or telling.mention.status == status)
        if is_news or not seen.issuperset(figure.lower() for figure in figures):
            yield Development(telling.id, telling.report.article.published, status, figures)
            seen.update(figure.lower() for figure in figures)
            last = status


def _participants(tellings: Sequence[Telling], index: EntityIndex) -> tuple[str, ...]:
    """The most often named first."""
    counts: Counter[str] = Counter()
    for telling in tellings:
        spans = [argument.span for argument in telling.mention.arguments]
        names = (entity.name for span in spans for entity in index.within(telling.report.id, span))
        counts.update(dict.fromkeys(names, 1))
    least = ENTITY_SHARE * max(counts.values(), default=0)
    return tuple(name for name, count in counts.most_common() if count >= least)


def _best(tellings: Sequence[Telling], status: Status, index: EntityIndex) -> Telling:
    """The clearest label among those that say what the others say. A tie goes to the first report."""
    if len(tellings) == 1:
        return tellings[0]
    words = {telling.id: set(WORD.findall(telling.mention.label.lower())) for telling in tellings}
    counts = Counter(word for label in words.values() for word in label)

    def merit(telling: Telling) -> float:
        own = words[telling.id]
        typical = sum(counts[word] - 1 for word in own) / (len(tellings) - 1) / (len(own) + 2)
        return 4 * (telling.mention.status == status) + 4 * typical + _clarity(telling, index)

    return max(tellings, key=merit)


def _clarity(telling: Telling, index: EntityIndex) -> float:
    mention = telling.mention
    roles = {argument.role for argument in mention.arguments}
    is_named = any(index.within(telling.report.id, argument.span) for argument in mention.arguments)
    return (
        2.0 * mention.is_verb
        + 1.0 * (len(mention.label.split()) in CLEAR_LABEL_WORDS)
        + 0.75 * len(roles & {Role.AGENT, Role.PATIENT})
        + 0.25 * len(roles & {Role.PLACE, Role.FIGURE})
        + 0.75 * is_named
        + 0.5 * (mention.sentence < 2)
        + 0.5 * mention.confidence
        - 0.5 * min(mention.depth, 3)
        - 1.5 * bool(PRONOUN.search(mention.label))
        - 0.25 * (telling.report.copy_of is not None)
    )
