"""Column types that behave alike on SQLite and PostgreSQL."""

import zlib
from datetime import UTC, datetime
from typing import Any, ClassVar

from sqlalchemy import DateTime, Dialect, Double, ForeignKey, LargeBinary, MetaData, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase

# Ids sort by code point on every server, whatever its locale.
Name = Text().with_variant(Text(collation="C"), "postgresql")
# Words keep the server's collation, under which letters beyond ASCII have a case.
Prose = Text()


class Moment(TypeDecorator[datetime]):
    """Stored as UTC without a zone, since SQLite would drop it."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Deflated(TypeDecorator[bytes]):
    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: bytes | None, dialect: Dialect) -> bytes | None:
        return value and zlib.compress(value, level=1)

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> bytes | None:
        return value and zlib.decompress(value)


def refers_to(column: str) -> ForeignKey:
    """Checked at commit, so a story's tables can be rewritten in any order."""
    return ForeignKey(column, deferrable=True, initially="DEFERRED")


# For narrow tables that are read by a prefix of their key: SQLite then stores the key once.
CLUSTERED = {"sqlite_with_rowid": False}


class Base(DeclarativeBase):
    metadata = MetaData(naming_convention={"ix": "ix_%(table_name)s_%(column_0_N_name)s"})
    type_annotation_map: ClassVar[dict[Any, Any]] = {str: Name, float: Double, datetime: Moment}
