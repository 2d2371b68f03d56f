"""What follows from the articles and the corrections. It is rebuilt story by story."""

from datetime import date

from sqlalchemy import JSON, Index, text
from sqlalchemy.orm import Mapped, mapped_column

from newsline.db.schema.base import CLUSTERED, Base, Deflated, Prose, refers_to


class StoryRow(Base):
    __tablename__ = "stories"

    id: Mapped[str] = mapped_column(primary_key=True)
    fingerprint: Mapped[str]  # of what it was built from
    entities_digest: Mapped[str]
    run_id: Mapped[int] = mapped_column(refers_to("runs.id"))  # the last that rebuilt it
    articles: Mapped[int]
    sources: Mapped[int]
    events: Mapped[int]
    disputes: Mapped[int]
    first_published: Mapped[date | None]
    last_published: Mapped[date | None]
    solver_status: Mapped[str]
    solver_gap: Mapped[float]
    title: Mapped[str] = mapped_column(Prose)
    drafted_title: Mapped[str] = mapped_column(Prose)  # before corrections


class DraftRow(Base):
    """A story's `Draft`, as MessagePack."""

    __tablename__ = "drafts"

    story_id: Mapped[str] = mapped_column(refers_to("stories.id"), primary_key=True)
    content: Mapped[bytes] = mapped_column(Deflated)


class EventRow(Base):
    __tablename__ = "events"
    __table_args__ = (
        Index(None, "story_id", "rank"),
        Index(
            None, "story_id", "disputed", sqlite_where=text("disputed = 1"), postgresql_where=text("disputed")
        ),
        # The few events that a short view chooses from.
        Index(
            "ix_events_worth_a_row",
            "story_id",
            sqlite_where=text("pinned = 1 OR rank IS NOT NULL"),
            postgresql_where=text("pinned OR rank IS NOT NULL"),
        ),
    )

    id: Mapped[str] = mapped_column(primary_key=True)
    story_id: Mapped[str] = mapped_column(refers_to("stories.id"))
    position: Mapped[int]
    salience: Mapped[float]
    rank: Mapped[int | None]  # before hiding and pinning; null for what is not worth a row
    status: Mapped[str]
    earliest: Mapped[date | None]
    latest: Mapped[date | None]
    precision: Mapped[str]
    basis: Mapped[str]
    disputed: Mapped[bool]
    edtf: Mapped[str]  # the bounds as text, for the reporting views
    date_text: Mapped[str]
    sources: Mapped[int]
    best_mention_id: Mapped[str | None]
    earliest_from: Mapped[str | None]  # the event that the bound was taken over from
    latest_from: Mapped[str | None]
    hidden: Mapped[bool]
    pinned: Mapped[bool]
    verified: Mapped[bool]
    digest: Mapped[bytes]  # of all that is stored of it, but for its place in the list and its marks
    thread: Mapped[str | None] = mapped_column(Prose)
    label: Mapped[str] = mapped_column(Prose)
    drafted_label: Mapped[str] = mapped_column(Prose)  # before corrections


class DateEvidenceRow(Base):
    __tablename__ = "date_evidence"
    __table_args__ = (CLUSTERED,)

    event_id: Mapped[str] = mapped_column(refers_to("events.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    mention_id: Mapped[str]
    earliest: Mapped[date | None]
    latest: Mapped[date | None]
    precision: Mapped[str]
    kind: Mapped[str]
    confidence: Mapped[float]
    accepted: Mapped[bool]
    words_start: Mapped[int | None]  # the time expression, in the mention's article
    words_stop: Mapped[int | None]


class DevelopmentRow(Base):
    __tablename__ = "developments"
    __table_args__ = (CLUSTERED,)

    event_id: Mapped[str] = mapped_column(refers_to("events.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    mention_id: Mapped[str]
    published: Mapped[date | None]
    status: Mapped[str]
    figures: Mapped[str] = mapped_column(Prose)  # joined by "; "


class RelationRow(Base):
    __tablename__ = "relations"
    __table_args__ = (CLUSTERED,)

    source_id: Mapped[str] = mapped_column(refers_to("events.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    target_id: Mapped[str] = mapped_column(refers_to("events.id"), index=True)
    relation: Mapped[str]
    basis: Mapped[str]
    interval: Mapped[str | None]
    causal: Mapped[bool]
    overruled: Mapped[bool]  # articles said so and the solver rejected it: no part of the order
    correction_id: Mapped[str | None]


class OrderEvidenceRow(Base):
    """The votes for the relation with this `source_id` and `relation_number`."""

    __tablename__ = "order_evidence"
    __table_args__ = (CLUSTERED,)

    source_id: Mapped[str] = mapped_column(refers_to("events.id"), primary_key=True)
    relation_number: Mapped[int] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    source_mention_id: Mapped[str]
    target_mention_id: Mapped[str]
    relation: Mapped[str]
    kind: Mapped[str]
    weight: Mapped[float]
    signal_start: Mapped[int | None]
    signal_stop: Mapped[int | None]


class MergeLinkRow(Base):
    __tablename__ = "merge_links"

    story_id: Mapped[str] = mapped_column(refers_to("stories.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    left_id: Mapped[str] = mapped_column(index=True)  # mentions
    right_id: Mapped[str] = mapped_column(index=True)
    probability: Mapped[float]
    merged: Mapped[bool]  # by the model; an analyst may have decided otherwise since
    doubt: Mapped[str | None] = mapped_column(Prose)
    reasons: Mapped[list[tuple[str, float]]] = mapped_column(JSON)


class EntityRow(Base):
    __tablename__ = "entities"

    id: Mapped[str] = mapped_column(primary_key=True)
    story_id: Mapped[str] = mapped_column(refers_to("stories.id"), index=True)
    kind: Mapped[str]
    mentions: Mapped[int]
    name: Mapped[str] = mapped_column(Prose)


class EntityNameRow(Base):
    """The keys by which an entity is found, each with the name or alias that gave it."""

    __tablename__ = "entity_names"
    __table_args__ = (CLUSTERED,)

    entity_id: Mapped[str] = mapped_column(refers_to("entities.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(index=True)  # hashed, as PostgreSQL cannot index long text
    name: Mapped[str] = mapped_column(Prose)


class EntityMentionRow(Base):
    __tablename__ = "entity_mentions"
    __table_args__ = (CLUSTERED,)

    entity_id: Mapped[str] = mapped_column(refers_to("entities.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    article_id: Mapped[str] = mapped_column(refers_to("articles.id"), index=True)
    start: Mapped[int]
    stop: Mapped[int]


class EventEntityRow(Base):
    __tablename__ = "event_entities"
    __table_args__ = (CLUSTERED,)

    event_id: Mapped[str] = mapped_column(refers_to("events.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    entity_id: Mapped[str] = mapped_column(refers_to("entities.id"), index=True)


class EventCorrectionRow(Base):
    """The events that a correction in force has landed on."""

    __tablename__ = "event_corrections"

    correction_id: Mapped[str] = mapped_column(refers_to("corrections.id"), primary_key=True)
    event_id: Mapped[str] = mapped_column(refers_to("events.id"), primary_key=True, index=True)
    story_id: Mapped[str] = mapped_column(refers_to("stories.id"), index=True)
    conflict: Mapped[str | None]  # if it is set aside, the ids of those that it contradicts


class RetiredIdRow(Base):
    """The id of an event or a story that is no more."""

    __tablename__ = "retired_ids"

    id: Mapped[str] = mapped_column(primary_key=True)
    successor: Mapped[str | None] = mapped_column(index=True)
    member: Mapped[str]  # one of its mentions or articles, by which it can come back
    article_id: Mapped[str] = mapped_column(index=True)  # the member's


class ChangeRow(Base):
    __tablename__ = "changes"
    __table_args__ = (Index(None, "story_id", "run_id", "kind"), CLUSTERED)

    run_id: Mapped[int] = mapped_column(refers_to("runs.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    event_id: Mapped[str]  # it may have been retired since, and so may the story
    story_id: Mapped[str]
    label: Mapped[str] = mapped_column(Prose)
    detail: Mapped[str]


class CounterRow(Base):
    """Sequences that both kinds of database can have, and that a copy takes along."""

    __tablename__ = "counters"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[int]
