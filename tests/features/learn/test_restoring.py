from datetime import UTC, datetime, timedelta

import pytest

from tests.pupil import replay
from webapp.features.learn.progress import restoring
from webapp.features.learn.progress.backup import (
    MOST_BYTES,
    MOST_REVIEWS,
    Backup,
    BackupError,
    write_backup,
)
from webapp.features.learn.progress.restoring import back_up, restore
from webapp.questions.learners import Learner
from webapp.questions.memory import Review
from webapp.storage.database import StorageError
from webapp.storage.postgresql import ImpatientConnection
from webapp.web.tokens import new_token

START = datetime(2027, 3, 1, 19, 0, 0, 123456, tzinfo=UTC)
LATER = START + timedelta(days=4000)


def backup_of(count):
    times = [START + timedelta(minutes=15 * number) for number in range(count)]
    reviews = [
        Review(f"Zk3v9QeLw1aT.{number}", f"word-{number % 7}", "type", "right", at, at.date())
        for number, at in enumerate(times)
    ]
    return Backup(reviews=reviews)


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(restoring, "BATCH", 10)


def test_the_largest_history_fits_the_largest_file():
    assert len(write_backup(backup_of(1000))) * MOST_REVIEWS / 1000 < MOST_BYTES * 0.8


@pytest.mark.slow
def test_years_of_daily_use_restore(learner, monkeypatch):
    monkeypatch.setattr(ImpatientConnection, "reply_seconds", 60)  # the machine may be busy
    assert restore(learner, backup_of(60_000)).answers == learner.knowledge().answers == 60_000


def test_the_limit_counts_what_is_stored_already(learner, monkeypatch):
    monkeypatch.setattr(restoring, "MOST_REVIEWS", 20)
    learner.record("own", "king", "type", "right", START)
    with pytest.raises(BackupError, match="count"):
        restore(learner, backup_of(20))
    assert learner.knowledge().answers == 1


def test_answers_go_in_between_the_batches(database, learner, small_batches, monkeypatch):
    other, keys = Learner(database, new_token()), iter("abcdef")

    def answer(_seconds):
        for who in (learner, other):
            who.record(next(keys), "word-1", "type", "wrong", LATER)

    monkeypatch.setattr(restoring, "sleep", answer)
    assert restore(learner, backup_of(30)).answers == 30
    assert (learner.knowledge().answers, other.knowledge().answers) == (33, 3)
    assert learner.knowledge().memories == replay(back_up(learner).reviews)


def test_an_answer_given_while_the_schedule_is_worked_out_counts(learner, monkeypatch):
    learn = restoring._learn

    def learn_and_answer(memories, history):
        monkeypatch.undo()
        last = learn(memories, history)
        learner.record("late", "word-1", "type", "wrong", LATER)
        return last

    monkeypatch.setattr(restoring, "_learn", learn_and_answer)
    restore(learner, backup_of(30))
    assert learner.knowledge().answers == 31
    assert learner.knowledge().memories == replay(back_up(learner).reviews)


@pytest.mark.parametrize("broken", ["sleep", "_learn"])
def test_a_restore_that_was_cut_short_is_ended_by_the_next(
    learner, small_batches, monkeypatch, broken
):
    def fail(*arguments):
        if any(arguments):
            raise StorageError("down")

    backup = backup_of(30)
    with monkeypatch.context() as outage, pytest.raises(StorageError):
        outage.setattr(restoring, broken, fail)
        restore(learner, backup)
    restore(learner, backup)
    assert back_up(learner) == backup
    assert learner.knowledge().memories == replay(backup.reviews)
