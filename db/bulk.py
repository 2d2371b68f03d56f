"""Many rows, or many keys, at a time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar, TypeVarTuple

import sqlalchemy
from sqlalchemy import Connection, Select, Table, bindparam, delete, update
from sqlalchemy.orm import InstrumentedAttribute

from newsline.db.schema import Base

Item = TypeVar("Item")
Columns = TypeVarTuple("Columns")
Row = dict[str, Any]
# Well below the number of parameters that either database takes in a statement.
KEYS_AT_ONCE = 5000


def batches(items: Iterable[Item], size: int = KEYS_AT_ONCE) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def table_of(model: type[Base]) -> Table:
    return Base.metadata.tables[model.__tablename__]


def rows_among(
    connection: Connection,
    query: Select[*Columns],
    column: InstrumentedAttribute[Any],
    values: Iterable[object],
) -> list[sqlalchemy.Row[*Columns]]:
    """The query's rows whose `column` holds one of the values. Its order holds only within a batch."""
    return [
        row for batch in batches(values) for row in connection.execute(query.where(column.in_(batch))).all()
    ]


def insert_rows(connection: Connection, model: type[Base], rows: Iterable[Row]) -> None:
    """Each row holds the same columns."""
    for batch in batches(rows):
        if connection.dialect.name == "postgresql":
            _copy_in(connection, table_of(model), batch)
        else:
            connection.execute(table_of(model).insert(), batch)


def _copy_in(connection: Connection, table: Table, rows: Sequence[Row]) -> None:
    """COPY spares the server a statement for every row."""
    dialect, names = connection.dialect, list(rows[0])
    converters = [table.c[name].type.dialect_impl(dialect).bind_processor(dialect) for name in names]
    columns = ", ".join(map(dialect.identifier_preparer.quote, names))
    cursor: Any = connection.connection.cursor()
    with cursor, cursor.copy(f"COPY {table.name} ({columns}) FROM STDIN") as copy:
        for row in rows:
            pairs = zip(names, converters, strict=True)
            copy.write_row([convert(row[name]) if convert else row[name] for name, convert in pairs])


def update_rows(connection: Connection, model: type[Base], rows: Sequence[Row]) -> None:
    """Each row holds the same columns, and under `key` the id of the row to change."""
    if rows:
        table = table_of(model)
        connection.execute(update(table).where(table.c.id == bindparam("key")), rows)


def delete_rows(connection: Connection, column: InstrumentedAttribute[Any], values: Iterable[object]) -> None:
    for batch in batches(values):
        connection.execute(delete(column.class_).where(column.in_(batch)))
