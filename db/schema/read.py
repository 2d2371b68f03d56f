"""What is read from articles. Long columns come last, so that SQLite can scan the others alone."""

from datetime import date

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from newsline.db.schema.base import CLUSTERED, Base, Deflated, Prose, refers_to


class ArticleRow(Base):
    """Only an article with a story is on show. The others await theirs, or were revised or removed."""

    __tablename__ = "articles"

    id: Mapped[str] = mapped_column(primary_key=True)
    story_id: Mapped[str | None] = mapped_column(refers_to("stories.id"), index=True)
    analysis_id: Mapped[str | None] = mapped_column(refers_to("analyses.id"), index=True)
    copy_of: Mapped[str | None]
    identity: Mapped[str] = mapped_column(index=True)  # shared by the versions of one article
    replaced_by: Mapped[str | None] = mapped_column(index=True)  # the current version
    doomed: Mapped[bool]  # to be deleted once its story has been rebuilt without it
    run_id: Mapped[int] = mapped_column(refers_to("runs.id"))
    story_name: Mapped[str | None] = mapped_column(Prose)  # given at delivery
    published: Mapped[date | None]  # the local day, after corrections
    published_at: Mapped[str | None]
    published_from: Mapped[str | None]
    delivered_published: Mapped[date | None]  # the same three, before corrections
    delivered_at: Mapped[str | None]
    delivered_from: Mapped[str | None]
    updated: Mapped[str | None]
    text_hash: Mapped[str]
    has_own_id: Mapped[bool]
    external_id: Mapped[str] = mapped_column(Prose)
    source: Mapped[str | None] = mapped_column(Prose)
    title: Mapped[str | None] = mapped_column(Prose)
    url: Mapped[str | None] = mapped_column(Prose)
    text: Mapped[str] = mapped_column(Prose)


class AnalysisRow(Base):
    """One `Analysis`, as MessagePack, for every article with this text and day."""

    __tablename__ = "analyses"

    id: Mapped[str] = mapped_column(primary_key=True)
    text_hash: Mapped[str]
    model: Mapped[str]
    content: Mapped[bytes] = mapped_column(Deflated)


class ModelFileRow(Base):
    """The trained models that articles are read with. Empty where those are the shipped ones."""

    __tablename__ = "model_files"

    name: Mapped[str] = mapped_column(primary_key=True)
    models_id: Mapped[str]
    content: Mapped[bytes]


class ProfileRow(Base):
    """What copies and stories are found by, as MessagePack."""

    __tablename__ = "profiles"

    article_id: Mapped[str] = mapped_column(refers_to("articles.id"), primary_key=True)
    published: Mapped[date | None]  # the day that it was made for
    content: Mapped[bytes]


class SentenceRow(Base):
    __tablename__ = "sentences"
    __table_args__ = (CLUSTERED,)

    article_id: Mapped[str] = mapped_column(refers_to("articles.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    start: Mapped[int]
    stop: Mapped[int]  # exclusive; "end" is reserved in SQL
    text: Mapped[str] = mapped_column(Prose)


class TimeRow(Base):
    __tablename__ = "times"
    __table_args__ = (CLUSTERED,)

    article_id: Mapped[str] = mapped_column(refers_to("articles.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    start: Mapped[int]
    stop: Mapped[int]
    text: Mapped[str] = mapped_column(Prose)
    type: Mapped[str]
    value: Mapped[str]
    mod: Mapped[str | None]
    earliest: Mapped[date | None]
    latest: Mapped[date | None]
    precision: Mapped[str]


class MentionRow(Base):
    __tablename__ = "mentions"
    __table_args__ = (Index(None, "article_id", "start"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    article_id: Mapped[str] = mapped_column(refers_to("articles.id"))
    event_id: Mapped[str] = mapped_column(refers_to("events.id"), index=True)  # the one derived column
    sentence: Mapped[int]
    start: Mapped[int]
    stop: Mapped[int]
    text: Mapped[str] = mapped_column(Prose)
    lemma: Mapped[str] = mapped_column(Prose)
    label: Mapped[str] = mapped_column(Prose)
    event_class: Mapped[str]
    axis: Mapped[str]
    status: Mapped[str]
    confidence: Mapped[float]
    speaker: Mapped[str | None] = mapped_column(Prose)
