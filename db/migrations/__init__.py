"""The schema's versions. Alembic is imported only when one has to be applied."""

from sqlalchemy import Connection

VERSION_TABLE = "newsline_version"
CURRENT = "0001"


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", __name__ + ":.")
    command.upgrade(config, CURRENT)
