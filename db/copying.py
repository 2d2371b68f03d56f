"""Copying a database whole, within or between SQLite and PostgreSQL."""

from collections.abc import Callable

from sqlalchemy import select

from newsline.db.bulk import insert_rows
from newsline.db.database import Database
from newsline.db.schema import Base, RunRow
from newsline.timeline.errors import NewslineError

ROWS_AT_ONCE = 1000
PACKED_ROWS_AT_ONCE = 20  # each holds a whole article or story


def copy_database(source: Database, target: Database, progress: Callable[[str, int, int], None]) -> int:
    """From one moment of the source, in one transaction of the target. Returns the number of rows."""
    models = {mapper.local_table: mapper.class_ for mapper in Base.registry.mappers}
    copied = 0
    with source.reading() as reader, target.writing() as writer:
        if writer.scalar(select(RunRow.id).limit(1)) is not None:
            raise NewslineError(
                f"{target.name} holds data already, and was left untouched. Name a new database."
            )
        if not target.is_sqlite:
            # Or the server would keep a check for every row in memory until the commit.
            writer.exec_driver_sql("SET CONSTRAINTS ALL IMMEDIATE")
        for done, table in enumerate(Base.metadata.sorted_tables, 1):
            size = PACKED_ROWS_AT_ONCE if "content" in table.c else ROWS_AT_ONCE
            rows = reader.execute(select(table), execution_options={"yield_per": size})
            for batch in rows.mappings().partitions(size):
                insert_rows(writer, models[table], map(dict, batch))
                copied += len(batch)
            progress("Copying tables", done, len(models))
    return copied
