"""Alembic's entry point. The caller has opened the transaction."""

from alembic import context

from newsline.db.migrations import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
