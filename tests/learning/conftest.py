import pytest

from tests.postgres import Postgres
from webapp.learning.learners import Learner
from webapp.people.tokens import new_token
from webapp.storage.database import Database, database_url


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def configured_url(request):
    """CAIRTEAN_DATABASE_URL for an empty database of each kind."""
    return None if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(tmp_path, configured_url):
    opened = Database(database_url(tmp_path, configured_url))
    yield opened
    opened.engine.dispose()


@pytest.fixture
def learner(database):
    return Learner(database, new_token())
