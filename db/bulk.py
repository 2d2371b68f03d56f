"""Many rows, or many keys, at a time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import itemgetter
from typing import Any, TypeVar, TypeVarTuple

import sqlalchemy
from sqlalchemy import Connection, Select, Table, delete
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
    """Each row holds the same columns. They go straight to the driver, which takes half the time."""
    table = table_of(model)
    for batch in batches(rows):
        names = list(batch[0])
        columns = ", ".join(map(connection.dialect.identifier_preparer.quote, names))
        values = _stored_values(connection, table, names, batch)
        if connection.dialect.name == "postgresql":
            cursor: Any = connection.connection.cursor()
            with cursor, cursor.copy(f"COPY {table.name} ({columns}) FROM STDIN") as copy:
                for row in values:
                    copy.write_row(row)
        else:
            places = ", ".join("?" * len(names))
            connection.exec_driver_sql(f"INSERT INTO {table.name} ({columns}) VALUES ({places})", values)


def _stored_values(
    connection: Connection, table: Table, names: Sequence[str], rows: Sequence[Row]
) -> list[tuple[Any, ...]]:
    dialect, columns = connection.dialect, []
    for name in names:
        values = map(itemgetter(name), rows)
        convert = table.c[name].type.dialect_impl(dialect).bind_processor(dialect)
        columns.append(map(convert, values) if convert else values)
    return list(zip(*columns, strict=True))


def update_rows(connection: Connection, model: type[Base], rows: Sequence[Row]) -> None:
    """Each row holds the same columns, and under `key` the id of the row to change."""
    if rows:
        table, names = table_of(model), [name for name in rows[0] if name != "key"]
        place = "%s" if connection.dialect.name == "postgresql" else "?"
        changes = ", ".join(
            f"{connection.dialect.identifier_preparer.quote(name)} = {place}" for name in names
        )
        values = _stored_values(connection, table, names, rows)
        connection.exec_driver_sql(
            f"UPDATE {table.name} SET {changes} WHERE id = {place}",
            [(*own, row["key"]) for own, row in zip(values, rows, strict=True)],
        )


def delete_rows(connection: Connection, column: InstrumentedAttribute[Any], values: Iterable[object]) -> None:
    for batch in batches(values):
        connection.execute(delete(column.class_).where(column.in_(batch)))
