import http.client
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import psycopg
import pytest
from sqlalchemy import event

from tests.pupil import HttpClient, Pupil
from tests.servers import Server
from webapp import create_app
from webapp.storage import database as database_module
from webapp.storage.database import FILE_NAME

pytestmark = pytest.mark.slow

CLASS = 60
REST_OF_THE_SITE = ("/gd/spit", "/en/speed/7/3", "/api/spit/42", "/en/words")


@pytest.fixture
def server(tmp_path, configured_url):
    env = {"CAIRTEAN_DATABASE_URL": configured_url or ""}
    with Server(tmp_path, "--workers", "2", env=env) as running:
        yield running


def whole_class(work, pupils):
    with ThreadPoolExecutor(CLASS) as pool:
        return list(pool.map(work, pupils))


def test_sixty_learners_answer_at_once(server):
    together = threading.Barrier(CLASS, timeout=120)

    def lesson(pupil):
        pupil.open().reach_question()
        together.wait()
        for _ in range(3):
            form, right = pupil.reach_question().form, pupil.question.accepted[0]
            for _tap in range(2):
                assert pupil.send(form, answer=right).status == 200
        return len(pupil.reviews())

    assert whole_class(lesson, [Pupil(HttpClient(server.url)) for _ in range(CLASS)]) == [3] * CLASS


def test_two_servers_share_one_database_and_one_secret(tmp_path, postgres):
    env = {"CAIRTEAN_DATABASE_URL": postgres.new_database(), "CAIRTEAN_SECRET_KEY": "shared"}
    with Server(tmp_path / "one", env=env) as one, Server(tmp_path / "two", env=env) as two:
        pupil = Pupil(HttpClient(one.url)).open()
        for server in (two, one, two):
            pupil.reach_question().client.url = server.url
            assert pupil.answer().verdict == "right"
        assert len(pupil.reviews()) == 3


def test_every_acknowledged_answer_survives_kill_9(server):
    pupils = [Pupil(HttpClient(server.url)) for _ in range(CLASS)]
    acknowledged = []

    def lesson(pupil):
        with suppress(OSError, http.client.HTTPException):
            pupil.open()
            for _ in range(50):
                assert pupil.answer().status == 200
                acknowledged.append(pupil)
                if len(acknowledged) >= 2 * CLASS:
                    server.kill()

    whole_class(lesson, pupils)
    assert 2 * CLASS <= len(acknowledged) < 10 * CLASS
    server.start()
    for pupil in pupils:
        # One more may have been stored in the instant before its reply.
        assert len(pupil.reviews()) - acknowledged.count(pupil) in (0, 1)
    assert pupils[0].open().answer().status == 200


def site(folder, url):
    return create_app({"TESTING": True, "DATA_DIR": folder, "DATABASE_URL": url})


def check_an_outage(app, outage, told):
    pupil = Pupil(app.test_client()).open()
    pupil.reach("name")
    typed, stored = pupil.question.accepted[0].upper(), len(pupil.reviews())
    with outage():
        for _ in range(2):
            assert pupil.send("question", answer=typed).status == 503
            assert told in pupil.page.find(role="alert").text
            assert pupil.page.find(id="answer")["value"] == typed
        assert pupil.client.get("/healthz").status_code == 503
        assert {pupil.client.get(page).status_code for page in REST_OF_THE_SITE} == {200}
    assert pupil.send("question", answer=typed).verdict == "right"
    assert len(pupil.reviews()) == stored + 1
    assert pupil.client.get("/healthz").status_code == 200


def test_locked(tmp_path, configured_url, monkeypatch):
    monkeypatch.setattr(database_module, "PATIENCE_MS", 200)

    def locked():
        if configured_url:
            other = psycopg.connect(configured_url)
            other.execute("LOCK TABLE reviews")
        else:
            other = sqlite3.connect(tmp_path / FILE_NAME)
            other.execute("BEGIN EXCLUSIVE")
        return closing(other)

    check_an_outage(site(tmp_path, configured_url), locked, "The database is locked")


def test_sqlite_full(tmp_path):
    app = site(tmp_path, None)
    engine = app.extensions["database"].engine

    def no_more_pages(connection, _record):
        connection.execute("PRAGMA max_page_count = 1")

    @contextmanager
    def full():
        # The file may not grow, and the trigger makes sure that any review needs it to.
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
            other.executescript(
                "CREATE TABLE ballast (weight); CREATE TRIGGER heavy AFTER INSERT ON reviews "
                "BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
            )
        event.listen(engine, "connect", no_more_pages)
        engine.dispose()
        yield
        event.remove(engine, "connect", no_more_pages)
        engine.dispose()

    check_an_outage(app, full, "The database is full")


def test_postgresql_full(tmp_path, postgres):
    url = postgres.new_database()

    @contextmanager
    def full():
        with psycopg.connect(url, autocommit=True) as other:
            other.execute(
                "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS "
                "'BEGIN RAISE disk_full; END';"
                "CREATE TRIGGER no_room BEFORE INSERT ON reviews EXECUTE FUNCTION no_room()"
            )
            yield
            other.execute("DROP TRIGGER no_room ON reviews")

    check_an_outage(site(tmp_path, url), full, "The database is full")


@contextmanager
def stopped(postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


def test_postgresql_down(tmp_path, postgres):
    app = site(tmp_path, postgres.new_database())
    check_an_outage(app, lambda: stopped(postgres), "The database is not answering")


def test_postgresql_frozen(tmp_path, postgres):
    with Server(tmp_path, env={"CAIRTEAN_DATABASE_URL": postgres.new_database()}) as server:
        pupils = [Pupil(HttpClient(server.url)).open().reach_question() for _ in range(20)]
        reader = HttpClient(server.url)
        with postgres.frozen(), ThreadPoolExecutor(len(pupils)) as pool:
            answers = [pool.submit(pupil.answer) for pupil in pupils]
            for page in (*REST_OF_THE_SITE, "/en/spit/play"):
                assert reader.get(page).status_code == 200
            assert {answer.result().status for answer in answers} == {503}
            assert reader.get("/healthz").status_code == 503
        assert pupils[0].answer().verdict == "right"
        assert len(pupils[0].reviews()) == 1


@pytest.mark.parametrize(
    "mishap", [shutil.rmtree, lambda data: (data / FILE_NAME).unlink()], ids=["folder", "file"]
)
def test_no_answer_is_acknowledged_once_the_database_is_deleted(tmp_path, mishap):
    pupil = Pupil(site(tmp_path / "data", None).test_client()).open().answer().reach_question()
    mishap(tmp_path / "data")
    assert [pupil.answer().status for _ in range(3)] == [503] * 3
    assert pupil.client.get("/healthz").status_code == 503
    assert not (tmp_path / "data" / FILE_NAME).exists()


def test_an_emptied_file_is_not_taken_for_a_new_database(tmp_path, caplog):
    site(tmp_path, None).extensions["database"].engine.dispose()
    (tmp_path / FILE_NAME).write_bytes(b"")
    client = site(tmp_path, None).test_client()
    assert client.get("/healthz").status_code == client.get("/en/practice").status_code == 503
    assert f"{FILE_NAME} is empty" in caplog.text
    assert (tmp_path / FILE_NAME).read_bytes() == b""


def test_a_file_emptied_while_the_site_runs_is_noticed(tmp_path):
    pupil = Pupil(site(tmp_path, None).test_client()).open().answer().reach_question()
    (tmp_path / FILE_NAME).write_bytes(b"")
    assert pupil.answer().status == 503


def test_down_at_start_up(request, tmp_path, configured_url):
    @contextmanager
    def damaged():
        (tmp_path / FILE_NAME).write_text("not a database" * 100)
        yield
        (tmp_path / FILE_NAME).unlink()

    with stopped(request.getfixturevalue("postgres")) if configured_url else damaged():
        pupil = Pupil(site(tmp_path, configured_url).test_client())
        assert {pupil.client.get(page).status_code for page in REST_OF_THE_SITE} == {200}
        assert pupil.client.get("/healthz").status_code == 503
        for page in ("/practice", "/progress", "/progress.json"):
            assert pupil.open(page).status == 503
            assert "The database is not answering" in pupil.text
    assert pupil.open().answer().verdict == "right"
    assert pupil.client.get("/healthz").status_code == 200
