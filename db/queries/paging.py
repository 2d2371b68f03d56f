"""A long answer, one page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar, TypeVarTuple

from sqlalchemy import Connection, Row, Select, func, select

Item = TypeVar("Item")
Other = TypeVar("Other")
Columns = TypeVarTuple("Columns")


@dataclass(frozen=True, slots=True)
class Page(Generic[Item]):
    items: Sequence[Item]
    skipped: int
    size: int
    total: int

    @property
    def number(self) -> int:
        return self.skipped // self.size + 1

    @property
    def last(self) -> int:
        return max(1, -(-self.total // self.size))

    def holding(self, items: Sequence[Other]) -> "Page[Other]":
        return Page(items, self.skipped, self.size, self.total)


def count_rows(connection: Connection, query: Select[*Columns]) -> int:
    return connection.scalar(select(func.count()).select_from(query.order_by(None).subquery())) or 0


def page_of(
    connection: Connection, query: Select[*Columns], number: int, size: int, total: int | None = None
) -> Page[Row[*Columns]]:
    """Pages count from 1, and a number past the end gives the last. A known `total` saves counting."""
    total = count_rows(connection, query) if total is None else total
    skipped = _skipped(number, size, total)
    rows = connection.execute(query.offset(skipped).limit(size)).all() if total else ()
    return Page(rows, skipped, size, total)


def slice_of(items: Sequence[Item], number: int, size: int) -> Page[Item]:
    skipped = _skipped(number, size, len(items))
    return Page(items[skipped : skipped + size], skipped, size, len(items))


def _skipped(number: int, size: int, total: int) -> int:
    return max(0, min(number - 1, (total - 1) // size)) * size
