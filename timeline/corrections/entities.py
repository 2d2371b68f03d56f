"""Merging and splitting people, organisations and places."""

from collections.abc import Iterable, Sequence

from newsline.timeline.analysis import Report, locate_mention, mention_id
from newsline.timeline.coreference import Entity
from newsline.timeline.corrections.actions import ON_ENTITIES, Action, Correction
from newsline.timeline.corrections.following import Follower, Revision, up_to_date
from newsline.timeline.corrections.partition import Partition


def correct_entities(
    entities: Sequence[Entity],
    reports: Sequence[Report],
    corrections: Sequence[Correction],
    revisions: Iterable[Revision],
) -> tuple[Entity, ...]:
    corrections = [c for c in corrections if c.action in ON_ENTITIES]
    if not corrections:
        return tuple(entities)
    partition = Partition([mention_id(*mention) for mention in entity.mentions] for entity in entities)
    drafted = dict(partition.homes)
    names = {number: entity.name for number, entity in enumerate(entities)}
    touched = set()
    for correction in up_to_date(corrections, Follower(drafted, revisions)):
        touched |= {partition.find(anchors) for anchors in correction.targets}
        if correction.action is Action.MERGE_ENTITIES:
            partition.merge(*correction.targets)
        else:
            partition.split(*correction.targets)
            touched.add(len(partition.groups) - 1)
            names.setdefault(len(partition.groups) - 1, correction.text)

    texts = {report.id: report.article.text for report in reports}
    corrected = {entity.name: entity for number, entity in enumerate(entities) if number not in touched}
    for number, group in enumerate(partition.groups):
        if group and number in touched:
            parts = [entities[part] for part in sorted({drafted[member] for member in group})]
            mentions = sorted(map(locate_mention, group))
            written = "\n".join(span.of(texts[article]) for article, span in mentions).casefold()
            known = {alias for part in parts for alias in (part.name, *part.aliases)}
            aliases = sorted(alias for alias in known if alias.casefold() in written)
            name = names[number]
            while name in corrected:
                name += " (other)"
            corrected[name] = Entity(name, parts[0].kind, tuple(aliases), tuple(mentions))
    return tuple(corrected.values())
