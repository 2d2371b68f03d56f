"""One event from each cluster of mentions."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from newsline.timeline.analysis import ClaimKind, MentionId, Report, Role, Status
from newsline.timeline.coreference import Entity
from newsline.timeline.events import Development, Event
from newsline.timeline.participants import EntityIndex
from newsline.timeline.status import Telling, running_status

PRONOUN = re.compile(r"\b(?:he|she|it|they|we|i|you|him|them|who|which|this|that)\b", re.IGNORECASE)
WORD = re.compile(r"\w{4,}")
CLEAR_LABEL_WORDS = range(4, 15)
# In an event of many mentions, an entity must take part in this share: one stray mention does not count.
ENTITY_SHARE = 0.1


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
    statuses = list(running_status(tellings))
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


def _history(tellings: Sequence[Telling], statuses: Sequence[Status]) -> Iterator[Development]:
    """The first report, and each that changed the status or gave a figure not given before."""
    seen: set[str] = set()
    last = None
    for telling, status in zip(tellings, statuses, strict=True):
        figures = _figures(telling)
        is_news = status != last and (last is None or telling.mention.status == status)
        if is_news or not seen.issuperset(figure.lower() for figure in figures):
            yield Development(telling.id, telling.report.article.published, status, figures)
            seen.update(figure.lower() for figure in figures)
            last = status


def _figures(telling: Telling) -> tuple[str, ...]:
    text = telling.report.article.text
    return tuple(each.span.of(text) for each in telling.mention.arguments if each.role == Role.FIGURE)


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

    counted = [telling for telling in tellings if _figures(telling)]
    latest = {_figures(each) for each in counted if each.published == counted[-1].published}

    def merit(telling: Telling) -> float:
        own = words[telling.id]
        typical = sum(counts[word] - 1 for word in own) / (len(tellings) - 1) / (len(own) / 2 + 4)
        figures = _figures(telling)
        is_outdated = bool(figures) and figures not in latest
        return (
            4 * (telling.mention.status == status)
            + 4 * typical
            - 1.5 * is_outdated
            + _clarity(telling, index)
        )

    return max(tellings, key=merit)


def _clarity(telling: Telling, index: EntityIndex) -> float:
    mention = telling.mention
    roles = {argument.role for argument in mention.arguments}
    text = telling.report.article.text
    main = [argument.head for argument in mention.arguments if argument.role in (Role.AGENT, Role.PATIENT)]
    # A label has a name in the place of "he", and it may be the wrong one.
    is_guessed = any(PRONOUN.fullmatch(head.of(text)) for head in main)
    capitalised = [head for head in main if head.of(text)[0].isupper()]
    is_named = not is_guessed and any(index.within(telling.report.id, head) for head in capitalised)
    return (
        2.0 * mention.is_verb
        + 1.0 * (len(mention.label.split()) in CLEAR_LABEL_WORDS)
        + 0.75 * len(roles & {Role.AGENT, Role.PATIENT})
        + 0.5 * len(roles & {Role.PLACE, Role.FIGURE})
        + 1.0 * is_named
        + 1.0 * (mention.sentence < 2)
        + 0.5 * bool(telling.stated_days)
        + 0.5 * any(claim.kind == ClaimKind.STATED and claim.days.day for claim in mention.claims)
        + 0.15 * min(len(WORD.findall(mention.label)), 7)
        + 0.5 * mention.confidence
        - 0.75 * min(mention.depth, 2)
        - 1.5 * bool(PRONOUN.search(mention.label))
        - 1.0 * is_guessed
        - 0.25 * (telling.report.copy_of is not None)
    )
