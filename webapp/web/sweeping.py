"""Deletes what nobody has used for a long time, with no job for the host to schedule."""

import threading
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import TypeAlias

from flask import Flask

from webapp.storage.database import Database, StorageError

SWEEP_EVERY = timedelta(hours=1)

Sweep: TypeAlias = Callable[[Database, datetime], None]


def _once(app: Flask, sweep: Sweep) -> None:
    with suppress(StorageError):  # the database has logged it, and the next sweep will try again
        sweep(app.extensions["database"], app.config["CLOCK"]())


def _repeat(site: "weakref.ref[Flask]", sweep: Sweep) -> None:
    """It needs no visitor, and ends with its app."""
    while app := site():
        _once(app, sweep)
        pause = app.config.get("SWEEP_EVERY", SWEEP_EVERY)
        del app
        time.sleep(pause.total_seconds())


def keep_sweeping(app: Flask, sweep: Sweep) -> None:
    """After `storage`."""
    if app.testing and "SWEEP_EVERY" not in app.config:
        _once(app, sweep)
    else:
        threading.Thread(target=_repeat, args=(weakref.ref(app), sweep), daemon=True).start()


def install(app: Flask) -> None:
    keep_sweeping(app, lambda opened, _: opened.finish_scrubbing())
