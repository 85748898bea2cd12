"""Connections to SQLite or PostgreSQL, and one error for every way in which they can fail."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, Literal

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from webapp.storage import schema
from webapp.storage.scrubbing import Scrubber
from webapp.storage.sqlite import DatabaseFile, waiting

FILE_NAME = "cairtean.sqlite3"
PATIENCE_MS = 3000
# Once a lock has outlasted our patience, waiting as long again for each answer in turn would
# keep a whole class in the queue.
SHORT_PATIENCE_MS = 100

Fault = Literal["down", "locked", "full", "from a later release"]
FAULTS: dict[str, Fault] = {
    "SQLITE_BUSY": "locked",
    "SQLITE_FULL": "full",
    "SQLITE_IOERR_WRITE": "full",
    "SQLITE_IOERR_SHMSIZE": "full",
    "55P03": "locked",  # PostgreSQL's lock_not_available
    "53100": "full",  # disk_full
}

log = logging.getLogger(__name__)


class StorageError(Exception):
    """The database cannot do the work. Trying again is safe."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class DatabaseUrlError(Exception):
    """CAIRTEAN_DATABASE_URL can never work as it stands."""


def database_url(data_dir: Path, configured: str | None) -> URL:
    if not configured:
        return URL.create("sqlite", database=str(data_dir / FILE_NAME))
    with suppress(ArgumentError, ValueError):
        url = make_url(configured)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return url.set(drivername="sqlite")
    raise DatabaseUrlError(
        "CAIRTEAN_DATABASE_URL should look like postgresql://user:password@host/database."
    )


def _engine(url: URL) -> Engine:
    if url.drivername == "sqlite":
        engine = create_engine(url, hide_parameters=True, connect_args={"isolation_level": None})
        settings = [
            f"PRAGMA busy_timeout = {PATIENCE_MS}",
            "PRAGMA foreign_keys = ON",
            "PRAGMA secure_delete = ON",
            "PRAGMA synchronous = FULL",
        ]
    else:
        try:
            from webapp.storage import postgresql
        except ImportError:
            raise DatabaseUrlError("PostgreSQL needs the extra: cairtean[postgres].") from None
        engine = postgresql.engine_for(url)
        settings = [f"SET lock_timeout = {PATIENCE_MS}"]

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for setting in settings:
            connection.execute(setting)
        connection.commit()

    return engine


class Database:
    """Every use tries afresh, migrations included, so the site recovers when the database does."""

    def __init__(self, url: URL) -> None:
        self.engine = _engine(url)
        self._file = DatabaseFile(Path(url.database or "")) if url.drivername == "sqlite" else None
        self._migrated = self._was_locked = self._was_down = False
        self._trying = threading.Lock()
        self._scrubber = Scrubber()

    @property
    def place(self) -> str:
        """Fit to print: it has no password."""
        url = self.engine.url
        shown = url.set(drivername="postgresql", query={})
        return str(url.database) if self._file else shown.render_as_string(hide_password=True)

    def is_new(self) -> bool:
        """Whether its first use will make it."""
        if self._file:
            return not self._file.exists()
        try:
            with self.engine.connect() as connection:
                return schema.revision(connection) is None
        except DBAPIError:
            return False  # its first use will tell of the fault

    def ping(self) -> bool:
        try:
            with self.reading() as connection:
                connection.exec_driver_sql("SELECT id FROM learners LIMIT 1").all()
        except StorageError:
            return False
        return True

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            if not self._migrated:
                self._open()
            if self._file:
                self._file.check_still_there()
            with self.engine.connect() as connection:
                if self._was_locked and not self._file:
                    connection.exec_driver_sql(f"SET LOCAL lock_timeout = {SHORT_PATIENCE_MS}")
                if self._file:
                    self._scrubber.catch_up(connection)
                yield connection
        except (DBAPIError, PoolTimeoutError, OSError, schema.LaterReleaseError) as error:
            raise self._failed(getattr(error, "orig", error)) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, on the disk by the time that the block is left."""
        with self.reading() as connection:
            if self._file:
                self._take_write_lock(connection)
            yield connection
            connection.commit()
            if self._file:
                self._file.check_still_there()
        self._was_locked = False

    def scrub(self) -> None:
        """Call once after deleting what is someone's own, so that SQLite's files keep no trace."""
        if self._file:
            with self.reading() as connection:
                self._scrubber.scrub(connection)

    def finish_scrubbing(self) -> None:
        """Call now and then, for what `scrub` had to put off."""
        if self._file:
            with self.reading() as connection:
                self._scrubber.rebuild(connection)

    def _take_write_lock(self, connection: Connection) -> None:
        # At once, because SQLite does not wait for the lock when a reader turns into a writer.
        with waiting(connection, SHORT_PATIENCE_MS) if self._was_locked else nullcontext():
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    def _open(self) -> None:
        # While it is down, one request at a time waits to find out, and the rest are told at once.
        if not self._trying.acquire(timeout=SHORT_PATIENCE_MS / 1000 if self._was_down else -1):
            raise StorageError("down")
        try:
            if not self._migrated:
                self._migrate()
            self._migrated, self._was_down = True, False
        finally:
            self._trying.release()

    def _migrate(self) -> None:
        with self._file.lock() if self._file else nullcontext():
            if self._file:
                self._file.refuse_if_emptied()
            with self.engine.connect() as connection:
                if self._file:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()
                    self._file.note_opened()
                if not schema.is_current(connection):
                    self._upgrade(connection)

    def _upgrade(self, connection: Connection) -> None:
        if not self._file:
            # A migration may rightly take long, so it has a connection of its own that will wait.
            patient: Any = connection.connection.driver_connection
            patient.reply_seconds = None
            connection.detach()
        schema.upgrade(connection)

    def _failed(self, cause: BaseException) -> StorageError:
        code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)
        fault = FAULTS.get(code or "", "down")
        if isinstance(cause, schema.LaterReleaseError):
            fault = "from a later release"
        log.error("The database is %s: %s", fault, str(cause).partition("\n")[0])
        self._was_locked = fault == "locked"
        if fault == "down":
            # What comes back may be another file, or an empty database.
            self._migrated, self._was_down = False, True
            self.engine.dispose()
        return StorageError(fault)


def migrate(url: URL) -> None:
    """If the database does not answer now, it is migrated when it is first used."""
    database = Database(url)
    database.ping()
    database.engine.dispose()
