import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from click.testing import CliRunner

from tests.released import SAMPLES
from tests.storage.files import stored_bytes
from webapp.features.learn.progress.backup import read_backup, write_backup
from webapp.features.learn.progress.restoring import back_up, restore
from webapp.questions.health import takes_answers
from webapp.questions.learners import Learner
from webapp.storage import schema
from webapp.storage.commands import backup as backup_command
from webapp.storage.database import FILE_NAME, Database, DatabaseUrlError, database_url
from webapp.storage.models import METADATA
from webapp.web.tokens import new_token

NOW = datetime(2027, 3, 1, 19, tzinfo=UTC)
SAMPLE_TOKEN = "sample-learner-0000000000000000x"


def rows(database, table):
    with database.reading() as connection:
        return connection.exec_driver_sql(f"SELECT * FROM {table}").all()


def study(learner, days=6):
    for day in range(days):
        for word, verdict in [("king", "right"), ("queen", "wrong"), ("queen", "nearly")]:
            at = NOW + timedelta(days=day * 2)
            learner.record(f"{day}.{word}.{verdict}", word, "type", verdict, at, "Asia/Tokyo")


def test_the_migrations_build_the_models(database):
    assert ScriptDirectory(str(schema.MIGRATIONS)).get_current_head() == schema.NEWEST
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []


def test_workers_that_start_together_all_find_the_schema(database):
    start = (
        "import sys, alembic.command, psycopg, sqlalchemy;"
        "from webapp.storage.database import Database;"
        "database = Database(sqlalchemy.make_url(sys.argv[1]));"
        "print(flush=True); input(); sys.exit(not database.ping())"
    )
    command = [sys.executable, "-c", start, str(database.engine.url)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    workers = [subprocess.Popen(command, **pipes) for _ in range(4)]
    for worker in workers:
        worker.stdout.readline()
    for worker in workers:
        worker.stdin.write(b"\n")
    assert [worker.wait(60) for worker in workers] == [0] * 4
    assert rows(database, "alembic_version") == [(schema.NEWEST,)]


def test_a_database_from_a_later_release_is_left_alone(database, caplog):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    later = Database(database.engine.url)
    assert not later.ping()
    assert "later release" in caplog.text


def test_a_row_comes_with_the_first_answer_and_does_not_hold_the_token(database):
    token = new_token()
    learner = Learner(database, token)
    learner.knowledge(), back_up(learner)
    assert rows(database, "learners") == []
    learner.record("a", "king", "type", "right", NOW)
    assert len(rows(database, "learners")) == 1
    assert token not in str(rows(database, "learners"))


def test_one_answer_sent_many_times_at_once_is_one_review(database, learner):
    assert database.ping()
    with ThreadPoolExecutor(8) as pool:
        sent = pool.map(lambda _: learner.record("a", "king", "type", "right", NOW), range(8))
    assert sorted(map(str, sent)) == ["None", *["right"] * 7]
    assert learner.record("a", "king", "type", "wrong", NOW) == "right"
    assert learner.knowledge().answers == len(rows(database, "reviews")) == 1


def test_the_zone_follows_the_browser_until_it_is_chosen(learner):
    def zone_after(key, browser):
        learner.record(key, "king", "type", "right", NOW, browser)
        return learner.knowledge().time_zone

    assert zone_after("a", "") == zone_after("b", "../Mars") == "Europe/London"
    assert zone_after("c", "Pacific/Auckland") == "Pacific/Auckland"
    assert back_up(learner).reviews[-1].day == date(2027, 3, 2)
    learner.choose_zone("America/Halifax")
    assert zone_after("d", "Pacific/Auckland") == "America/Halifax"
    learner.choose_zone(None)
    assert zone_after("e", "Pacific/Auckland") == "Pacific/Auckland"


def test_a_backup_restores_everything_and_twice_changes_nothing(database, learner):
    study(learner)
    file = write_backup(back_up(learner))
    other = Learner(database, new_token())
    assert [restore(other, read_backup(file)).answers for _ in range(2)] == [18, 0]
    assert other.knowledge() == learner.knowledge()
    assert write_backup(back_up(other)) == file


def test_a_restore_keeps_what_was_answered_since(database, learner):
    study(learner)
    other = Learner(database, new_token())
    other.record("later", "king", "type", "wrong", NOW + timedelta(days=30))
    restore(other, back_up(learner))
    king = other.knowledge().memories["king"]
    assert (king.answers, king.due_day) == (7, date(2027, 3, 31))


def test_erasing_takes_one_learner_and_all_that_is_theirs(database, learner):
    other = Learner(database, new_token())
    study(learner), study(other, days=1)
    learner.erase()
    assert [len(rows(database, table)) for table in ("learners", "reviews", "memories")] == [
        1,
        3,
        2,
    ]


def test_an_erased_learners_answers_are_not_left_in_the_files(tmp_path):
    learner = Learner(Database(database_url(tmp_path, None)), new_token())
    study(learner)
    assert b"queen.nearly" in stored_bytes(tmp_path)
    learner.erase()
    assert b"queen.nearly" not in stored_bytes(tmp_path)


def test_a_health_check_leaves_nothing_behind(database):
    assert takes_answers(database) and takes_answers(database)
    assert rows(database, "learners") == rows(database, "reviews") == []


def test_the_first_formats_still_open(tmp_path, learner):
    old = tmp_path / "old"
    old.mkdir()
    shutil.copy(SAMPLES / "format-1.sqlite3", old / FILE_NAME)
    stored = Learner(Database(database_url(old, None)), SAMPLE_TOKEN)
    assert restore(learner, read_backup((SAMPLES / "format-1.json").read_bytes())).answers == 19
    assert back_up(learner) == back_up(stored)
    assert learner.knowledge().memories["king"].due_day == date(2027, 4, 24)
    assert stored.record("new", "king", "type", "right", NOW + timedelta(days=90)) is None


@pytest.mark.parametrize("url", ["nonsense", "mysql://host/db", "sqlite://", "postgres://h:port/d"])
def test_an_unusable_url_is_explained(tmp_path, url):
    with pytest.raises(DatabaseUrlError, match="should look like"):
        database_url(tmp_path, url)


def run_backup(folder, target, url=None):
    env = {"CAIRTEAN_DATA_DIR": str(folder), "CAIRTEAN_DATABASE_URL": url}
    return CliRunner().invoke(backup_command, [str(target)], env=env)


def test_the_command_copies_what_is_committed_while_a_write_is_open(tmp_path):
    live = Database(database_url(tmp_path, None))
    study(Learner(live, new_token()))
    target = tmp_path / "copy.sqlite3"
    with live.writing() as connection:
        connection.exec_driver_sql("DELETE FROM reviews")
        assert "Reviews: 18." in run_backup(tmp_path, target).output
    with closing(sqlite3.connect(target)) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert target.stat().st_mode & 0o077 == 0
    assert "already exists" in run_backup(tmp_path, target).output
    assert "No such file" in run_backup(tmp_path, tmp_path / "no" / "copy").output


def test_the_command_says_when_there_is_nothing_for_it_to_copy(tmp_path):
    target = tmp_path / "copy"
    assert "no database at" in run_backup(tmp_path, target).output
    assert "pg_dump" in run_backup(tmp_path, target, "postgresql://127.0.0.1:1/none").output
