from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tests.speakers import Tutor
from webapp import create_app
from webapp.cli import main


@pytest.fixture
def clock():
    return SimpleNamespace(now=datetime.now(UTC))


@pytest.fixture
def app(tmp_path, configured_url, clock):
    """On each kind of database."""
    settings = {"DATA_DIR": tmp_path, "DATABASE_URL": configured_url, "CLOCK": lambda: clock.now}
    site = create_app({"TESTING": True, **settings})
    yield site
    site.extensions["database"].engine.dispose()


@pytest.fixture
def cairtean(tmp_path, configured_url):
    """Runs a command on the app's database."""
    env = {"CAIRTEAN_DATA_DIR": str(tmp_path), "CAIRTEAN_DATABASE_URL": configured_url}
    return lambda *words: CliRunner().invoke(main, words, env=env, catch_exceptions=False)


@pytest.fixture
def tutor(app):
    return Tutor(app).join()
