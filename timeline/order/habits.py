"""Votes of the verb-order prior on events that share a participant but no source."""

from collections import defaultdict
from collections.abc import Iterator

from newsline.timeline.analysis import Status
from newsline.timeline.order.story import Story, Witness
from newsline.timeline.prior import verb_order

LEAST_SHARE = 0.8
REACH = 6  # each event meets only the next few of its participant, so the work stays linear


def habitual_orders(story: Story) -> Iterator[tuple[Witness, Witness, float]]:
    """The first reports of two events in their usual order, with its share."""
    prior = verb_order()
    for one, other in _strangers(story):
        share = prior.share_before(one.mention.lemma, other.mention.lemma)
        if share >= LEAST_SHARE:
            yield one, other, share
        elif 1 - share >= LEAST_SHARE:
            yield other, one, 1 - share


def _strangers(story: Story) -> Iterator[tuple[Witness, Witness]]:
    by_entity = defaultdict(list)
    for _, witnesses in story.reports:
        for witness in filter(None, witnesses):
            event = story.events[witness.point]
            if event.status is Status.HAPPENED and witness is story.witnesses[witness.point][0]:
                for entity in event.entities:
                    by_entity[entity].append(witness)
    origins = [{witness.report.origin for witness in witnesses} for witnesses in story.witnesses]
    for firsts in by_entity.values():
        for place, one in enumerate(firsts):
            for other in firsts[place + 1 : place + 1 + REACH]:
                if origins[one.point].isdisjoint(origins[other.point]):
                    yield one, other
