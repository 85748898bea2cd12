"""Keeps each worker's edition in step with the speakers' work in the database."""

import logging
import threading
import time
import weakref
from contextlib import suppress

from flask import Flask, Response, current_app, g, request

from webapp.features.studio.corrections.ledger import Ledger
from webapp.features.studio.corrections.log import log_stamp, read_log
from webapp.features.studio.sound.recordings import kept_recordings
from webapp.features.studio.validation import serving_faults
from webapp.storage.database import StorageError
from webapp.texts.edition import Edition
from webapp.texts.recordings.recording import Recording

EVERY_SECONDS, WHILE_DOWN_SECONDS = 1, 3
# How long a new worker waits for the corrections before it starts from the files.
FIRST_WAIT_SECONDS = 3

log = logging.getLogger(__name__)


class ContentReloader:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._edition: Edition = app.config["EDITION"]
        self._ledger = Ledger(self._edition, ())
        self._stamp: object = None
        # The files and corrections last found to serve. An approval cannot break a page.
        self._sound: tuple[Edition, list[int]] = (self._edition, [])
        self._lock = threading.Lock()
        self._thread = threading.Thread()

    @property
    def ledger(self) -> Ledger:
        return self._ledger

    def _made_from(self, ledger: Ledger, recordings: tuple[Recording, ...]) -> Edition:
        """A release may make an old correction break a page. Its file then stays as shipped."""
        edition = ledger.edition(recordings)
        wording = (ledger.files, [one.id for one in ledger.log if one.corrected and not one.undone])
        if wording == self._sound or not (faults := serving_faults(edition)):
            self._sound = wording
            return edition
        log.error("Some corrections cannot be used: %s", faults[0])
        edition = ledger.edition(recordings, without={fault.path for fault in faults})
        return ledger.files.with_recordings(recordings) if serving_faults(edition) else edition

    def refresh(self) -> tuple[Ledger, Edition]:
        """Raises StorageError if the database does not answer, and then changes nothing."""
        with self._lock:
            # An edition that someone else assigned stands for the files from now on.
            assigned = self._app.config["EDITION"]
            files = self._ledger.files if assigned is self._edition else assigned
            with self._app.extensions["database"].reading() as connection:
                recordings = kept_recordings(connection)
                stamp = (files, log_stamp(connection), recordings)
                if stamp == self._stamp and assigned is self._edition:
                    return self._ledger, self._edition
                ledger = Ledger(files, read_log(connection))
            edition = self._made_from(ledger, recordings)
            self._ledger, self._edition, self._stamp = ledger, edition, stamp
            self._app.config["EDITION"] = edition
            return ledger, edition

    def start(self, wait: float = 0) -> None:
        """Also for each request, since a server that forks leaves the thread behind."""
        if not self._thread.is_alive():
            self._lock, first_round = threading.Lock(), threading.Event()
            arguments = (weakref.ref(self), first_round)
            thread = threading.Thread(target=_follow, args=arguments, daemon=True)
            thread.start()
            self._thread = thread
            first_round.wait(wait)


def _follow(following: "weakref.ref[ContentReloader]", first_round: threading.Event) -> None:
    """In a thread of its own, so that no reader waits for the database. It ends with its app."""
    while reloader := following():
        pause = WHILE_DOWN_SECONDS
        try:
            reloader.refresh()
            pause = EVERY_SECONDS
        except StorageError:
            pass  # the database has logged it
        except Exception:
            log.exception("The corrections could not be read")
        del reloader
        first_round.set()
        time.sleep(pause)


def reloader() -> ContentReloader:
    found: ContentReloader = current_app.extensions["reloader"]
    return found


def catch_up() -> Ledger:
    """For the studio: the rest of this request sees every change, whichever worker took it."""
    ledger, edition = reloader().refresh()
    edition.take_over()
    return ledger


def _show_a_speakers_change(response: Response) -> Response:
    if request.method == "POST" and g.get("speaker") and response.status_code == 303:
        with suppress(StorageError):
            reloader().refresh()
    return response


def install(app: Flask) -> None:
    """After `editions` and `storage`."""
    following = app.extensions["reloader"] = ContentReloader(app)
    app.after_request(_show_a_speakers_change)
    if app.testing:
        with suppress(StorageError):
            following.refresh()
    else:
        following.start(FIRST_WAIT_SECONDS)
        app.before_request(following.start)
