"""Which mentions report one event."""

from collections import defaultdict
from collections.abc import Sequence

from newsline.timeline.analysis import Report, Role
from newsline.timeline.coreference import Coreference, Entity, MergeLink, Reason
from newsline.timeline.participants import EntityIndex


def merge_mentions(reports: Sequence[Report], entities: Sequence[Entity]) -> Coreference:
    """Mentions with one lemma and the same main participant are one event."""
    index = EntityIndex(entities)
    groups: dict[object, list[str]] = defaultdict(list)
    for report in reports:
        for mention in report.analysis.mentions:
            key: object = report.mention_id(mention)
            for argument in mention.arguments:
                if argument.role in (Role.AGENT, Role.PATIENT) and mention.event_class != "REPORTING":
                    named = index.within(report.id, argument.head)
                    key = (mention.lemma, named[0].name if named else argument.lemma)
            groups[key].append(report.mention_id(mention))
    clusters = sorted(tuple(sorted(group)) for group in groups.values())
    reasons = (Reason("the same word and main participant", 1.1),)
    links = [MergeLink(first, other, 0.75, reasons, True) for first, *rest in clusters for other in rest]
    return Coreference(tuple(clusters), tuple(links))
