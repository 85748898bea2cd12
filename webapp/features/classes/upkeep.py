"""The limits on classes, and the deleting of those that nobody uses."""

from contextlib import suppress
from datetime import date, timedelta

from flask import Flask, current_app

from webapp.features.classes.classrooms import delete_unused, note_use
from webapp.features.classes.pupils import Pupil, pupil_with
from webapp.storage.database import StorageError
from webapp.web.language import gettext
from webapp.web.problems import refuse
from webapp.web.rates import Rate
from webapp.web.storage import database, now
from webapp.web.sweeping import keep_sweeping

# In an hour: a training day for a whole school's teachers.
NEW_CLASSES = 60
# In ten minutes. Right codes are not counted, so every pupil of a large school can slip once.
WRONG_CODES = 1000


def today() -> date:
    return now().date()


def admit_class() -> None:
    if not current_app.extensions["new classes"].allows():
        refuse(429, gettext("Too many new classes came from here. Try again in an hour."))


def try_code(code: str) -> Pupil | None:
    """Past the limit a right code is refused too, or the guessing could go on."""
    wrong: Rate = current_app.extensions["wrong codes"]
    if wrong.is_spent():
        refuse(429, gettext("Too many wrong codes came from here. Try again in ten minutes."))
    pupil = pupil_with(database(), code, today()) if code else None
    if pupil is None:
        wrong.allows()
    return pupil


def keep_alive(class_id: str, used_on: date) -> None:
    if used_on < today():
        with suppress(StorageError):  # a page can still be read from a database that is full
            note_use(database(), class_id, today())


def install(app: Flask) -> None:
    """After `storage`."""
    classes = app.config.get("NEW_CLASSES", NEW_CLASSES)
    app.extensions["new classes"] = Rate(classes, timedelta(hours=1))
    codes = app.config.get("WRONG_CODES", WRONG_CODES)
    app.extensions["wrong codes"] = Rate(codes, timedelta(minutes=10))
    keep_sweeping(app, lambda opened, moment: delete_unused(opened, moment.date()))
