import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.storage.files import stored_bytes
from webapp import create_app
from webapp.storage import scrubbing
from webapp.storage.database import FILE_NAME, Database, database_url

PEOPLE = 60


@pytest.fixture
def database(tmp_path):
    """Everyone's rows are mixed, so that SQLite moves them from page to page."""
    opened, chance = Database(database_url(tmp_path, None)), Random(1)
    owners = chance.choices(range(PEOPLE), k=6000)
    rows = [(owner, f"person-{owner}-{chance.random()}") for owner in owners]
    with opened.writing() as connection:
        connection.exec_driver_sql("CREATE TABLE notes (owner, note, UNIQUE (owner, note))")
        connection.exec_driver_sql("INSERT INTO notes VALUES (?, ?)", rows)
    yield opened
    opened.engine.dispose()


def delete(database, owner):
    with database.writing() as connection:
        connection.exec_driver_sql("DELETE FROM notes WHERE owner = ?", (owner,))


def readable(folder):
    stored = stored_bytes(folder)
    return {owner for owner in range(PEOPLE) if f"person-{owner}-".encode() in stored}


@pytest.mark.slow
def test_the_files_hold_only_those_who_are_left(database, tmp_path):
    left = Random(2).sample(range(PEOPLE), PEOPLE)
    while left:
        delete(database, left.pop())
        database.scrub()
        assert readable(tmp_path) == set(left)


def test_a_scrub_that_a_reader_held_up_is_finished_at_the_next_use(database, tmp_path, monkeypatch):
    monkeypatch.setattr(scrubbing, "PATIENCE_MS", 0)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as backup:
        backup.execute("BEGIN").execute("SELECT * FROM notes").fetchall()
        delete(database, 0)
        database.scrub()
        assert 0 in readable(tmp_path)
    assert database.ping()
    assert readable(tmp_path) == set(range(1, PEOPLE))


def test_the_next_process_empties_the_log_of_one_that_was_killed(database, tmp_path):
    delete(database, 0)
    assert 0 in readable(tmp_path)
    assert Database(database.engine.url).ping()
    assert readable(tmp_path) == set(range(1, PEOPLE))


@pytest.mark.slow
def test_a_large_file_is_rebuilt_later_even_by_another_process(database, tmp_path, monkeypatch):
    monkeypatch.setattr(scrubbing, "LARGEST_REBUILT_AT_ONCE", 0)
    for owner in range(PEOPLE - 10):
        delete(database, owner)
        database.scrub()
    before = (tmp_path / FILE_NAME).stat().st_size
    create_app({"TESTING": True, "DATA_DIR": tmp_path, "DATABASE_URL": None})
    assert readable(tmp_path) == set(range(PEOPLE - 10, PEOPLE))
    assert (tmp_path / FILE_NAME).stat().st_size < before
