"""Copying a database whole, within or between SQLite and PostgreSQL."""

from collections.abc import Callable

from sqlalchemy import select

from newsline.db.bulk import insert_rows
from newsline.db.database import Database
from newsline.db.schema import Base, RunRow
from newsline.timeline.errors import NewslineError

ROWS_AT_ONCE = 1000


def copy_database(source: Database, target: Database, progress: Callable[[str, int, int], None]) -> int:
    """From one moment of the source, in one transaction of the target. Returns the number of rows."""
    models = {mapper.local_table: mapper.class_ for mapper in Base.registry.mappers}
    copied = 0
    with source.reading() as reader, target.writing() as writer:
        if writer.scalar(select(RunRow.id).limit(1)) is not None:
            raise NewslineError(
                f"{target.name} holds data already, and was left untouched. Name a new database."
            )
        for done, table in enumerate(Base.metadata.sorted_tables, 1):
            rows = reader.execute(select(table), execution_options={"yield_per": ROWS_AT_ONCE})
            for batch in rows.mappings().partitions(ROWS_AT_ONCE):
                insert_rows(writer, models[table], map(dict, batch))
                copied += len(batch)
            progress("Copying tables", done, len(models))
    return copied
