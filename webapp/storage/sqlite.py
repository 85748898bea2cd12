"""SQLite carries on with a file that was deleted, and takes an empty one for a new database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from sqlalchemy import Connection


@contextmanager
def waiting(connection: Connection, patience_ms: int) -> Iterator[None]:
    """Changes how long SQLite waits for a lock."""
    usual = connection.exec_driver_sql("PRAGMA busy_timeout").scalar()
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {patience_ms}")
    try:
        yield
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {usual}")


class DatabaseFile:
    """Raises OSError where SQLite would lose answers without a word."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._opened: int | None = None

    def lock(self) -> FileLock:
        """For opening the file: SQLite's own lock does not cover the change of journal mode."""
        if self._opened is not None:
            self._inode()  # a file that has gone is not made afresh
        return FileLock(f"{self._path}.lock", timeout=10)

    def exists(self) -> bool:
        return self._path.exists()

    def refuse_if_emptied(self) -> None:
        if self.exists():
            self._inode()

    def note_opened(self) -> None:
        self._opened = self._inode()

    def check_still_there(self) -> None:
        if self._inode() != self._opened:
            raise OSError(f"{self._path} was replaced")

    def _inode(self) -> int:
        status = self._path.stat()
        if not status.st_size:
            raise OSError(f"{self._path} is empty. Restore a backup, or delete it and restart.")
        return status.st_ino
