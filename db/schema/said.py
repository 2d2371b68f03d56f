"""What people did. Corrections are only ever added."""

from datetime import date, datetime

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from newsline.db.schema.base import Base, Prose, refers_to


class CorrectionRow(Base):
    __tablename__ = "corrections"

    id: Mapped[str] = mapped_column(primary_key=True)
    run_id: Mapped[int] = mapped_column(refers_to("runs.id"), unique=True)  # also their order
    action: Mapped[str]
    author: Mapped[str] = mapped_column(Prose)
    made_at: Mapped[datetime]
    undoes: Mapped[str | None] = mapped_column(unique=True)
    earliest: Mapped[date | None]
    latest: Mapped[date | None]
    text: Mapped[str] = mapped_column(Prose)
    description: Mapped[str] = mapped_column(Prose)  # in the ids and labels of its day
    targets: Mapped[list[list[str]]] = mapped_column(JSON)


class RunRow(Base):
    __tablename__ = "runs"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    kind: Mapped[str]  # ingest, correction or removal
    started_at: Mapped[datetime]
    finished_at: Mapped[datetime | None]
