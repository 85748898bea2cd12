"""Takes what was deleted out of SQLite's files.

`secure_delete` overwrites a row where it lies. Copies stay in the write-ahead log, and now and
then a scrap stays in a page that the row was once moved from.
"""

import secrets
from contextlib import suppress

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from webapp.storage.sqlite import waiting

# Answers wait during a scrub, so both of these keep it well within their patience. A larger file
# is rebuilt once for all of an hour's deletions, so that deleting is no way to stall a site.
PATIENCE_MS = 1000
LARGEST_REBUILT_AT_ONCE = 50_000_000  # bytes

# A number in the file's header. It is not 0 while a rebuild is owed, so that outlives a process.
_OWED = "PRAGMA user_version"
_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


class Scrubber:
    """Raises nothing when it is held up, because the deletion itself is done."""

    def __init__(self) -> None:
        self._log_is_clean = False  # an earlier process may have been killed in mid-scrub

    def scrub(self, connection: Connection) -> None:
        with suppress(DBAPIError):
            connection.exec_driver_sql(f"{_OWED} = {secrets.randbelow(2**30) + 1}")
        if connection.exec_driver_sql(_SIZE).scalar_one() <= LARGEST_REBUILT_AT_ONCE:
            self.rebuild(connection)
        else:
            self._empty_log(connection, PATIENCE_MS)

    def rebuild(self, connection: Connection) -> None:
        """If that is owed. One that fails, as on a disk with no room for a copy, stays owed."""
        owed = connection.exec_driver_sql(_OWED).scalar()
        if not owed:
            return
        with suppress(DBAPIError):
            connection.exec_driver_sql("VACUUM")
            if connection.exec_driver_sql(_OWED).scalar() == owed:  # nothing was deleted since
                connection.exec_driver_sql(f"{_OWED} = 0")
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
