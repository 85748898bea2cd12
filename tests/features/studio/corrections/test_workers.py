"""A correction reaches every worker, and reading never waits for the database."""

import time
import urllib.request

import pytest

from tests.features.studio.corrections.editor import RULE, Editor, site_on
from tests.servers import Server
from webapp import create_app

pytestmark = pytest.mark.slow


def rules_from(server):
    """On a connection of its own, which either worker may take."""
    with urllib.request.urlopen(f"{server.url}/gd/spit", timeout=30) as response:
        return response.read().decode()


def eventually(holds):
    for _ in range(300):
        if holds():
            return True
        time.sleep(0.1)
    return False


def test_two_workers_follow_the_studio_with_no_restart(site, tmp_path, configured_url):
    mairi = Editor(site).join()
    env = {"CAIRTEAN_DATABASE_URL": configured_url} if configured_url else {}
    with Server(tmp_path, "--workers", "2", env=env) as server:
        assert not any("Zorb" in rules_from(server) for _ in range(20))
        mairi.correct(RULE, gd="Zorb.")
        assert eventually(lambda: all("Zorb" in rules_from(server) for _ in range(20)))
        mairi.undo(RULE)
        assert eventually(lambda: not any("Zorb" in rules_from(server) for _ in range(20)))


def test_a_plain_wsgi_application_follows_and_outlasts_its_database(tmp_path, postgres):
    url = postgres.new_database()
    mairi = Editor(site_on(tmp_path, url)).join()
    mairi.correct(RULE, gd="Zorb.")

    def started():
        return create_app({"DATA_DIR": tmp_path, "DATABASE_URL": url}).test_client()

    running = started()
    assert eventually(lambda: "Zorb" in running.get("/gd/spit").text)
    with postgres.frozen():
        assert "Zorb" in running.get("/gd/spit").text
    postgres.stop()
    try:
        fresh = started()
        assert "Zorb" not in fresh.get("/gd/spit").text
        assert "Zorb" in running.get("/gd/spit").text
    finally:
        postgres.start()
    assert eventually(lambda: "Zorb" in fresh.get("/gd/spit").text)
