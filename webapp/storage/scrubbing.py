"""Takes what was deleted out of SQLite's files.

`secure_delete` overwrites a row where it lies. Copies stay in the write-ahead log, and now and
then a scrap stays in a page that the row was once moved from.
"""

from contextlib import suppress

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from webapp.storage.sqlite import waiting

# Answers wait during a scrub, so both of these keep it well within their patience.
PATIENCE_MS = 1000
LARGEST_REBUILT_BYTES = 50_000_000

_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


class Scrubber:
    """Raises nothing when it is held up, because the deletion itself is done."""

    def __init__(self) -> None:
        self._log_is_clean = False  # an earlier process may have been killed in mid-scrub

    def scrub(self, connection: Connection) -> None:
        if connection.exec_driver_sql(_SIZE).scalar_one() <= LARGEST_REBUILT_BYTES:
            with suppress(DBAPIError):  # it needs room on the disk for a copy
                connection.exec_driver_sql("VACUUM")
        self._empty_log(connection, PATIENCE_MS)

    def catch_up(self, connection: Connection) -> None:
        """A long reader, such as a backup, keeps the log from being emptied until it ends."""
        if not self._log_is_clean:
            self._empty_log(connection, patience_ms=0)

    def _empty_log(self, connection: Connection, patience_ms: int) -> None:
        self._log_is_clean = True  # first, so as not to hide another thread's failure
        try:
            with waiting(connection, patience_ms):
                is_held = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        except DBAPIError:
            is_held = True
        if is_held:
            self._log_is_clean = False
