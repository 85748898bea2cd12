"""Keeps each worker's edition in step with the speakers' work in the database."""

import logging
import threading
import time
import weakref
from collections.abc import Container
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from flask import Flask, Response, current_app, g, request

from webapp.features.studio.corrections.ledger import Change, Ledger
from webapp.features.studio.corrections.log import log_stamp, read_log
from webapp.features.studio.sound.published import without_withdrawn
from webapp.features.studio.sound.recordings import kept_recordings, withdrawn_digests
from webapp.features.studio.validation import serving_faults
from webapp.storage.database import StorageError
from webapp.texts.edition import Edition
from webapp.texts.recordings.recording import Recording

EVERY_SECONDS, WHILE_DOWN_SECONDS = 1, 3
# How long a new worker waits for the corrections before it starts from the files.
FIRST_WAIT_SECONDS = 3

log = logging.getLogger(__name__)


class Served(NamedTuple):
    edition: Edition
    left_out: frozenset[PurePath]  # files that are served without their corrections


class ContentReloader:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._edition: Edition = app.config["EDITION"]
        self._ledger = Ledger(self._edition, ())
        self._stamp: object = None
        self._recordings: tuple[Recording, ...] = ()
        self._withdrawn: frozenset[str] = frozenset()
        # By the wording that the log asks for: the edition in use, and any tried since.
        self._served: dict[str, Served] = {}
        self._lock = threading.Lock()
        self._thread = threading.Thread()

    @property
    def ledger(self) -> Ledger:
        return self._ledger

    def _served_from(self, ledger: Ledger) -> Served:
        """A wording that is known comes with its caches, and is not checked again."""

        def made(without: Container[PurePath] = ()) -> Edition:
            return without_withdrawn(ledger.edition(self._recordings, without), self._withdrawn)

        wanted = made()
        if known := self._served.get(wanted.wording_version):
            return known
        served = Served(wanted, frozenset())
        if wanted.wording_version == ledger.files.wording_version:
            served = Served(ledger.files, frozenset())
        elif wanted.files != self._edition.files and (faults := serving_faults(wanted)):
            # A release may make an old correction break a page. Its file then stays as shipped.
            log.warning("Some corrections cannot be used: %s", faults[0])
            left_out = frozenset(fault.path for fault in faults)
            if serving_faults(made(left_out)):
                left_out = frozenset(wanted.files)
            served = Served(made(left_out), left_out)
        self._served[wanted.wording_version] = served
        return served

    def would_serve(self, change: Change, path: PurePath) -> bool:
        """Whether every page still works after a correction to the file at `path`."""
        with self._lock:
            ledger = self._ledger
            before = self._served_from(ledger).left_out
            after = self._served_from(Ledger(ledger.files, (*ledger.log, change))).left_out
        return path not in after and after <= before

    def refresh(self) -> tuple[Ledger, Edition]:
        """Raises StorageError if the database does not answer, and then changes nothing."""
        with self._lock:
            # An edition that someone else assigned stands for the files from now on.
            assigned = self._app.config["EDITION"]
            files = self._ledger.files if assigned is self._edition else assigned
            with self._app.extensions["database"].reading() as connection:
                sounds = kept_recordings(connection), withdrawn_digests(connection)
                stamp = (files, log_stamp(connection), sounds)
                if stamp == self._stamp and assigned is self._edition:
                    return self._ledger, self._edition
                ledger = Ledger(files, read_log(connection))
            self._recordings, self._withdrawn = sounds
            served = self._served_from(ledger)
            self._served = {key: one for key, one in self._served.items() if one is served}
            edition = served.edition.with_checks(ledger.checks(served.left_out))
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


def _follow(reference: "weakref.ref[ContentReloader]", first_round: threading.Event) -> None:
    """In a thread of its own, so that no reader waits for the database. It ends with its app."""
    while reloader := reference():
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
    content = app.extensions["reloader"] = ContentReloader(app)
    app.after_request(_show_a_speakers_change)
    if app.testing:
        with suppress(StorageError):
            content.refresh()
    else:
        content.start(FIRST_WAIT_SECONDS)
        app.before_request(content.start)
