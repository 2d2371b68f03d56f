"""The schema's versions. Alembic is imported only when one has to be applied."""

from pathlib import Path

from sqlalchemy import Connection

VERSION_TABLE = "newsline_version"
FORMATS = ("0001",)  # the revisions in `versions`, oldest first
FOLDER = Path(__file__).parent


def upgrade(connection: Connection) -> None:
    """To the newest format. The views read today's tables, so they are no migration's to make."""
    from alembic import command
    from alembic.config import Config
    from sqlalchemy.schema import CreateView

    from newsline.db.views import VIEWS

    is_sqlite = connection.dialect.name == "sqlite"
    # SQLite cannot rebuild a table under a view. PostgreSQL keeps who may read a view only if it is replaced.
    for name in VIEWS if is_sqlite else ():
        connection.exec_driver_sql(f"DROP VIEW IF EXISTS {name}")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, FORMATS[-1])
    for view in VIEWS.values():
        connection.execute(
            CreateView(view.query, view.name, or_replace=not is_sqlite, sqlite_if_not_exists=True)
        )
