"""The site's database and clock, and what a reader is told when an answer cannot be kept."""

import threading
from datetime import UTC, datetime

from cachetools import TTLCache
from flask import Flask, Response, current_app, request

from webapp.storage.database import Database, StorageError, database_url
from webapp.web.language import gettext
from webapp.web.problems import Refusal, explain

# From one address, in one worker. A whole school can start in the same assembly.
NEW_LEARNERS = 2000
NEW_LEARNERS_SECONDS = 600


class Admissions:
    """Counts new learners by address. Addresses stay in memory, and only for a while."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._counts: TTLCache[str, list[int]] = TTLCache(10_000, NEW_LEARNERS_SECONDS)
        self._lock = threading.Lock()

    def __call__(self) -> None:
        with self._lock:
            # Changed in place, since storing it again would start its time again.
            count = self._counts.setdefault(request.remote_addr or "", [0])
            count[0] += 1
        if count[0] > self._limit:
            message = gettext("Too many new learners came from here. Try again in ten minutes.")
            raise Refusal(429, message, None)


def _open_database(app: Flask) -> None:
    config = app.config
    config.setdefault("CLOCK", lambda: datetime.now(UTC))
    opened = Database(database_url(config["DATA_DIR"], config["DATABASE_URL"]))
    opened.answers()  # migrates now if it can, and otherwise at its first use
    app.extensions["database"] = opened
    app.extensions["admissions"] = Admissions(config.get("NEW_LEARNERS", NEW_LEARNERS))


def database() -> Database:
    opened: Database = current_app.extensions["database"]
    return opened


def now() -> datetime:
    moment: datetime = current_app.config["CLOCK"]()
    return moment


def refusal_for(error: StorageError) -> Refusal:
    if error.fault == "locked":
        message = gettext("The database is locked. Try again in a moment.")
    elif error.fault == "full":
        message = gettext("The database is full. Tell whoever runs the site.")
    else:
        message = gettext("The database is not answering. Try again in a moment.")
    return Refusal(503, message, None)


def explain_fault(error: StorageError) -> Response:
    return explain(refusal_for(error))


def install(app: Flask) -> None:
    _open_database(app)
    app.register_error_handler(StorageError, explain_fault)
