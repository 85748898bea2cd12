"""The site's database and clock, and what a reader is told when an answer cannot be kept."""

from datetime import UTC, datetime, timedelta

from flask import Flask, Response, current_app

from webapp.storage.database import Database, StorageError, database_url
from webapp.web.language import gettext
from webapp.web.problems import Refusal, explain, refuse
from webapp.web.rates import Rate

# In ten minutes. A whole school can start in the same assembly.
NEW_LEARNERS = 2000
# In an hour: the largest backup, and a class's beside it.
RESTORED_ANSWERS = 300_000


def admit_learner() -> None:
    if not current_app.extensions["new learners"].allows():
        refuse(429, gettext("Too many new learners came from here. Try again in ten minutes."))


def admit_restored(answers: int) -> None:
    if not current_app.extensions["restored answers"].allows(answers):
        refuse(429, gettext("Too many answers came from here. Try again in an hour."))


def _open_database(app: Flask) -> None:
    config = app.config
    config.setdefault("CLOCK", lambda: datetime.now(UTC))
    opened = Database(database_url(config["DATA_DIR"], config["DATABASE_URL"]))
    opened.ping()  # migrates now if it can, and otherwise at its first use
    app.extensions["database"] = opened
    learners = config.get("NEW_LEARNERS", NEW_LEARNERS)
    app.extensions["new learners"] = Rate(learners, timedelta(minutes=10))
    answers = config.get("RESTORED_ANSWERS", RESTORED_ANSWERS)
    app.extensions["restored answers"] = Rate(answers, timedelta(hours=1))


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
    elif error.fault == "from a later release":
        message = gettext("The site cannot read the database. Tell whoever runs the site.")
    else:
        message = gettext("The database is not answering. Try again in a moment.")
    return Refusal(503, message, None)


def explain_fault(error: StorageError) -> Response:
    return explain(refusal_for(error))


def install(app: Flask) -> None:
    _open_database(app)
    app.register_error_handler(StorageError, explain_fault)
