"""A stand-in for a later Newsline, with one more migration than this one, and the backups that it leaves."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from sqlalchemy import NullPool, create_engine, inspect
from sqlalchemy.engine import ObjectKind

from newsline.db import migrations
from newsline.db.addresses import database_url
from newsline.db.database import Database

LATER = "9000"
# It rebuilds the table that cannot be derived again, and one that many others refer to.
SCRIPT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = {later!r}, {current!r}


def upgrade():
    rebuild = "always" if op.get_bind().dialect.name == "sqlite" else "never"
    for table in ("corrections", "events"):
        with op.batch_alter_table(table, recreate=rebuild) as batch:
            batch.add_column(sa.Column("later", sa.Text()))
        op.execute(f"UPDATE {{table}} SET later = id")
    {ending}
"""


@contextmanager
def later_version(ending: str = "") -> Iterator[None]:
    """`ending` is the migration's last line."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(migrations.FOLDER, Path(scratch) / "migrations")
        script = SCRIPT.format(later=LATER, current=migrations.FORMATS[-1], ending=ending)
        (folder / "versions" / "later.py").write_text(script, encoding="utf-8")
        with patch.multiple(migrations, FOLDER=folder, FORMATS=(*migrations.FORMATS, LATER)):
            yield


def layout_of(address: str) -> object:
    """The columns of each table and view, whatever the format."""
    inspector = inspect(create_engine(database_url(address), poolclass=NullPool))
    found = inspector.get_multi_columns(kind=ObjectKind.ANY)
    return {name: [column["name"] for column in columns] for name, columns in found.items()}


def backups_of(address: str) -> list[str]:
    """The address of each."""
    if "://" not in address:
        return sorted(map(str, Path(address).parent.glob("*.backup_*")))
    with Database(address) as database, database.reading() as connection:
        schemas = [name for name in inspect(connection).get_schema_names() if "backup" in name]
    return [f"{address}&options=-csearch_path%3D{schema}" for schema in schemas]
