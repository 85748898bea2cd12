"""Brings a database up to date, however many workers and servers try at once."""

import threading
from pathlib import Path

from sqlalchemy import Connection, inspect, text

MIGRATIONS = Path(__file__).parent / "migrations"
# A migration's file name starts with its revision, so an ordinary start need not load Alembic.
NEWEST = max(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
ADVISORY_LOCK = int.from_bytes(b"cairtean")

_alembic_in_use = threading.Lock()  # Alembic keeps its context in a global


class UnknownSchemaError(Exception):
    """The database was last used by a later release."""


def is_current(connection: Connection) -> bool:
    return (
        inspect(connection).has_table("alembic_version")
        and connection.scalar(text("SELECT version_num FROM alembic_version")) == NEWEST
    )


def upgrade(connection: Connection) -> None:
    """Migrates in one transaction, under a lock that the database itself holds."""
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _alembic_in_use:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": ADVISORY_LOCK})
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise UnknownSchemaError(f"it belongs to a later release: {error}") from None
        connection.commit()
