"""The log of lessons: how it adds up, and how it travels."""

import io
import json
import shutil
from datetime import UTC, datetime

import pytest
from sqlalchemy import event

from tests.features.learn.lessons.walker import Walker
from tests.released import SAMPLES
from webapp.features.learn.lessons.journey import Journey
from webapp.features.learn.lessons.log import (
    Passed,
    Record,
    note_passed,
    passed_by,
    record_of,
    records,
)
from webapp.features.learn.progress.backup import (
    MOST_LESSON_STEPS,
    BackupError,
    read_backup,
    write_backup,
)
from webapp.features.learn.progress.restoring import back_up, restore
from webapp.questions.learners import Learner
from webapp.storage.database import FILE_NAME, Database, database_url
from webapp.web.tokens import new_token

NOW = datetime(2027, 3, 1, 19, tzinfo=UTC)
SAMPLE_TOKEN = "sample-learner-0000000000000000x"
VERDICTS = {"r": "right", "n": "nearly", "w": "wrong"}


def steps(attempts, lesson="suits"):
    """From a letter for each verdict, a dash for a screen with none, and a stop for the end."""
    return [
        Passed(lesson, number, "end" if mark == "." else str(place), NOW, VERDICTS.get(mark))
        for number, attempt in enumerate(attempts.split(), 1)
        for place, mark in enumerate(attempt)
    ]


@pytest.mark.parametrize(
    ("attempts", "state"),
    [
        ("", "not-started"),
        ("-", "started"),
        ("-ww", "started"),
        ("-wnnn", "started"),
        ("-rwww", "needs-help"),
        ("-rrrrwww.", "done"),
        ("-rwwww.", "needs-help"),
        ("-rwwww. -", "needs-help"),
        ("-rwwww. -rr", "needs-help"),
        ("-rwwww. -rnr", "started"),
        ("-rwwww. -rrrrw.", "done"),
        ("-rrrr. -www", "done"),
    ],
)
def test_how_a_pupil_stands(attempts, state):
    record = record_of(steps(attempts))
    assert (record.state, record.is_done) == (state, "." in attempts)


def test_a_whole_class_takes_one_query_and_a_repeated_step_changes_nothing(database):
    for attempts in ("-rw", "-rr.", "-www"):
        pupil = Learner(database, new_token())
        note_passed(pupil, *steps(attempts), *steps("-r.", "speed"))
        note_passed(pupil, *steps("-rr"))
    statements = []
    event.listen(database.engine, "before_cursor_execute", lambda *sent: statements.append(sent[2]))
    with database.reading() as connection:
        found = records(connection, range(1, 53), "suits")
    assert len(statements) == 1 and len(found) == 52
    assert found[1] == Record("started", False, 2, 1, NOW)
    assert [found[pupil].state for pupil in (2, 3, 4)] == ["done", "needs-help", "not-started"]


def test_deleting_a_learner_deletes_their_lessons(database):
    learner = Learner(database, new_token())
    note_passed(learner, *steps("-r."))
    learner.erase()
    with database.reading() as connection:
        assert connection.exec_driver_sql("SELECT * FROM lesson_steps").all() == []


def test_a_lesson_that_the_content_has_lost_is_passed_over():
    journey = Journey(steps("-r.") + steps("-r.", "gone") + steps("-", "gone-too"))
    assert [lesson.id for lesson in journey.done] == ["suits"]
    assert journey.next.number == journey.done[0].number + 1


def test_the_second_formats_still_open(tmp_path, database):
    old = tmp_path / "old"
    old.mkdir()
    shutil.copy(SAMPLES / "format-2.sqlite3", old / FILE_NAME)
    stored = Learner(Database(database_url(old, None)), SAMPLE_TOKEN)
    learner, backup = Learner(database, new_token()), (SAMPLES / "format-2.json").read_bytes()
    assert [restore(learner, read_backup(backup)).answers for _ in range(2)] == [8, 0]
    assert back_up(learner) == back_up(stored) == read_backup(write_backup(back_up(learner)))
    journey = Journey(passed_by(learner))
    assert ([one.id for one in journey.done], journey.next.id) == (["first-question"], "answering")


@pytest.mark.parametrize(
    "damage",
    [{"lesson": "a\0b"}, {"attempt": 2**40}, {"verdict": "so-so"}, {"at": "9999-12-31T23:59:59Z"}],
)
def test_a_damaged_step_is_refused(damage):
    backup = json.loads((SAMPLES / "format-2.json").read_bytes())
    backup["lessons"][1].update(damage)
    with pytest.raises(BackupError, match=r"lessons\[1\]"):
        read_backup(json.dumps(backup).encode())


def test_too_many_steps_are_refused():
    backup = json.loads((SAMPLES / "format-2.json").read_bytes())
    backup["lessons"] = backup["lessons"][:1] * (MOST_LESSON_STEPS + 1)
    with pytest.raises(BackupError, match="Too many steps"):
        read_backup(json.dumps(backup).encode())


def test_lessons_travel_with_the_backup(app, walker):
    walker.finish("answering")
    backup = walker.client.get("/en/progress.json").data
    other = Walker(app.test_client()).open("/progress")
    other.send("restore", backup=(io.BytesIO(backup), "backup.json"))
    assert other.states() == walker.states() and other.states()["answering"] == "done"


def test_lessons_travel_with_the_private_link_and_leave_with_their_learner(app, walker):
    walker.finish("answering")
    link = walker.open("/progress").page.select_one("#private-link")
    other = Walker(app.test_client())
    other.finish("first-question")
    other.open((link.get("value") or link["href"]).partition("/en")[2])
    other.send(other.page.select_one("main form"), own="add")
    assert [walker.states()[name] for name in ("first-question", "answering")] == ["done", "done"]
    assert "/learn/all-the-ranks" in other.client.get("/en/today").text
    assert other.client.get_cookie("cairtean-lesson")
    other.send(other.open("/progress").page.select_one('form[action$="/leave"]'))
    assert other.client.get_cookie("cairtean-lesson") is None
    assert set(other.states().values()) == {"not-started"}
