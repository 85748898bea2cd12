"""Fills a database with a large school, a few of whose learners have long histories."""

from datetime import UTC, datetime, timedelta
from random import Random

from webapp.learning.backup import Backup
from webapp.learning.learners import Learner
from webapp.learning.memory import Review
from webapp.learning.syllabus import items
from webapp.people.tokens import new_token
from webapp.storage.database import Database, database_url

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
        Learner(database, token).restore(long if number < veterans else short)
    database.engine.dispose()
    return tokens[:veterans]
