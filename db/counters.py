"""Ids are numbered in sequence and never reused: s3 is a story, e41 an event, c2 a correction."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from sqlalchemy import Connection, delete, insert, select

from newsline.db.schema import CounterRow

STORY, EVENT, CORRECTION = "s", "e", "c"
# The changes to what stories are built from, and how many of them the stories reflect.
INPUTS, SETTLED = "inputs", "settled"


def read_counter(connection: Connection, name: str) -> int:
    return connection.scalar(select(CounterRow.value).where(CounterRow.name == name)) or 0


def set_counter(connection: Connection, name: str, value: int) -> None:
    connection.execute(delete(CounterRow).where(CounterRow.name == name))
    connection.execute(insert(CounterRow).values(name=name, value=value))


def advance_counter(connection: Connection, name: str) -> int:
    value = read_counter(connection, name) + 1
    set_counter(connection, name, value)
    return value


@contextmanager
def fresh_ids(connection: Connection, prefix: str) -> Iterator[Iterator[str]]:
    numbers = count(read_counter(connection, prefix) + 1)
    yield (f"{prefix}{number}" for number in numbers)
    set_counter(connection, prefix, next(numbers) - 1)


def age(name: str) -> int:
    """Sorts ids of one kind oldest first."""
    return int(name[1:])
