"""Fills a database with a large school, a few of whose learners have long histories."""

from datetime import UTC, datetime, timedelta
from random import Random

from webapp.features.learn.progress.backup import Backup
from webapp.features.learn.progress.restoring import restore
from webapp.questions.learners import Learner
from webapp.questions.memory import Review
from webapp.questions.syllabus import items
from webapp.storage.database import Database, database_url
from webapp.web.tokens import new_token

LEARNERS, LONG_HISTORY, SHORT_HISTORY = 10_000, 20_000, 20


def history(length):
    chance, words, now = Random(length), list(items()), datetime.now(UTC)
    times = [now - timedelta(days=1, minutes=30 * ago) for ago in range(length, 0, -1)]
    verdicts = chance.choices(["right", "nearly", "wrong"], [8, 1, 1], k=length)
    reviews = [
        Review(str(key), chance.choice(words), "type", verdict, at, at.date())
        for key, (at, verdict) in enumerate(zip(times, verdicts, strict=True))
    ]
    return Backup(reviews=reviews)


def fill(data_dir, veterans):
    """Gives the tokens of those with long histories."""
    data_dir.mkdir()
    database = Database(database_url(data_dir, None))
    short, long = history(SHORT_HISTORY), history(LONG_HISTORY)
    tokens = [new_token() for _ in range(LEARNERS)]
    for number, token in enumerate(tokens):
        restore(Learner(database, token), long if number < veterans else short)
    database.engine.dispose()
    return tokens[:veterans]
