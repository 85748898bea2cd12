"""Brings a database up to date, however many workers and servers try at once."""

import threading
from pathlib import Path

from sqlalchemy import Connection, inspect, text

MIGRATIONS = Path(__file__).parent / "migrations"
# A migration's file name starts with its revision, so an ordinary start need not load Alembic.
NEWEST = max(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
ADVISORY_LOCK = int.from_bytes(b"cairtean")

_alembic_in_use = threading.Lock()  # Alembic keeps its context in a global


class LaterReleaseError(Exception):
    """The database was last used by a later release."""


def revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found


def is_current(connection: Connection) -> bool:
    found = revision(connection)
    if found and found > NEWEST:
        raise LaterReleaseError(
            f"its format is {found}, and this release knows {NEWEST}. "
            "Install the later release again, or restore a backup from before the upgrade."
        )
    return found == NEWEST


def upgrade(connection: Connection) -> None:
    """Migrates in one transaction, under a lock that the database itself holds."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _alembic_in_use:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": ADVISORY_LOCK})
        if not is_current(connection):  # another server may have had the lock first
            command.upgrade(config, "head")
        connection.commit()
