"""Alembic runs this on the connection that `schema.upgrade` has already locked."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
