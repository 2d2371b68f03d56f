"""One event as rows: its own, and those of its evidence and of the relations that start from it."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import msgspec

from newsline.db.bulk import Row
from newsline.db.schema import (
    Base,
    DateEvidenceRow,
    DevelopmentRow,
    EventEntityRow,
    OrderEvidenceRow,
    RelationRow,
)
from newsline.db.writing.entities import entity_id
from newsline.timeline.drafts import Assembly
from newsline.timeline.events import Event, EventId, Relation
from newsline.timeline.phrasing import describe_days, edtf

# The rows that belong to an event, by the column that says so.
DETAILS = (
    DateEvidenceRow.event_id,
    DevelopmentRow.event_id,
    EventEntityRow.event_id,
    RelationRow.source_id,
    OrderEvidenceRow.source_id,
)


@dataclass(frozen=True, slots=True)
class StoryRows:
    story: str
    ids: Mapping[EventId, EventId]  # from the assembly's to the lasting ones
    entities: Mapping[str, str]  # from names to ids
    outgoing: Mapping[EventId, Sequence[tuple[Relation, bool]]]  # each with whether it was overruled

    @classmethod
    def of(cls, story: str, assembly: Assembly, ids: Mapping[EventId, EventId]) -> "StoryRows":
        outgoing = defaultdict(list)
        for relations, overruled in (
            (assembly.ordering.relations, False),
            (assembly.ordering.overruled, True),
        ):
            for relation in relations:
                outgoing[relation.source].append((relation, overruled))
        entities = {entity.name: entity_id(story, entity.name) for entity in assembly.entities}
        return cls(story, ids, entities, outgoing)

    def digest(self, event: Event) -> bytes:
        """Equal digests mean equal rows, so most events of a rebuilt story are never turned into any."""
        relations = self.outgoing[event.id]
        neighbours = [event.earliest_from, event.latest_from, *(relation.target for relation, _ in relations)]
        content = (
            (self.story, event.label, event.status, event.sources, event.best_mention, event.entities),
            (event.history, event.days, event.precision, event.basis, event.disputed, event.date_evidence),
            (relations, [neighbour and self.ids[neighbour] for neighbour in neighbours]),
        )
        return hashlib.blake2b(msgspec.msgpack.encode(content), digest_size=8).digest()

    def own(self, event: Event, digest: bytes) -> Row:
        return {
            "id": self.ids[event.id],
            "story_id": self.story,
            **layout(event),
            "status": event.status.value,
            "earliest": event.days.earliest,
            "latest": event.days.latest,
            "precision": event.precision.value,
            "basis": event.basis.value,
            "disputed": event.disputed,
            "edtf": edtf(event.days),
            "date_text": describe_days(event.days),
            "sources": event.sources,
            "best_mention_id": event.best_mention or next(iter(event.mentions), None),
            "earliest_from": event.earliest_from and self.ids[event.earliest_from],
            "latest_from": event.latest_from and self.ids[event.latest_from],
            "hidden": False,
            "pinned": False,
            "verified": False,
            "digest": digest,
            "label": event.label,
            "drafted_label": event.label,
        }

    def details(self, event: Event) -> Iterator[tuple[type[Base], Row]]:
        id = self.ids[event.id]
        for number, evidence in enumerate(event.date_evidence):
            claim = evidence.claim
            start, stop = claim.words or (None, None)
            row: Row = {
                "event_id": id,
                "number": number,
                "mention_id": evidence.mention,
                "earliest": claim.days.earliest,
                "latest": claim.days.latest,
                "precision": claim.precision.value,
                "kind": claim.kind.value,
                "confidence": claim.confidence,
                "accepted": evidence.accepted,
                "words_start": start,
                "words_stop": stop,
            }
            yield DateEvidenceRow, row
        for number, development in enumerate(event.history):
            row = {
                "event_id": id,
                "number": number,
                "mention_id": development.mention,
                "published": development.published,
                "status": development.status.value,
                "figures": "; ".join(development.figures),
            }
            yield DevelopmentRow, row
        for number, name in enumerate(event.entities):
            yield EventEntityRow, {"event_id": id, "number": number, "entity_id": self.entities[name]}
        for number, (relation, overruled) in enumerate(self.outgoing[event.id]):
            yield from self._relation(number, relation, overruled)

    def _relation(self, number: int, relation: Relation, overruled: bool) -> Iterator[tuple[type[Base], Row]]:
        source = self.ids[relation.source]
        row: Row = {
            "source_id": source,
            "number": number,
            "target_id": self.ids[relation.target],
            "relation": relation.relation.value,
            "basis": relation.basis.value,
            "interval": relation.interval,
            "causal": relation.causal,
            "overruled": overruled,
            "correction_id": relation.correction,
        }
        yield RelationRow, row
        for place, vote in enumerate(relation.evidence):
            start, stop = vote.signal or (None, None)
            row = {
                "source_id": source,
                "relation_number": number,
                "number": place,
                "source_mention_id": vote.source,
                "target_mention_id": vote.target,
                "relation": vote.relation.value,
                "kind": vote.kind,
                "weight": vote.weight,
                "signal_start": start,
                "signal_stop": stop,
            }
            yield OrderEvidenceRow, row


def layout(event: Event) -> Row:
    """What shifts for many events whenever one of them changes."""
    return {
        "position": event.position,
        "salience": event.salience,
        "rank": event.rank,
        "thread": event.thread,
    }
