import pytest
from bs4 import BeautifulSoup
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

from tests.postgres import Postgres
from webapp import create_app
from webapp.questions.learners import Learner
from webapp.storage.database import Database, database_url
from webapp.web.tokens import new_token

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


# Nearly all their tests drive a browser, convert sound, or go through many pages.
SLOW_FOLDERS = ("browser", "classes", "lessons", "sound", "corrections")


def _needs_postgres(item):
    chosen = getattr(item, "callspec", None)
    return "postgres" in item.fixturenames or (chosen and "postgresql" in chosen.id)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in SLOW_FOLDERS or _needs_postgres(item):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Compiling them for each test's app would take longer than most tests do."""
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def app(tmp_path, compiled_templates):
    app = create_app({"TESTING": True, "DATA_DIR": tmp_path, "DATABASE_URL": None})
    app.jinja_env.bytecode_cache = compiled_templates
    return app


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def read(client):
    """Gets a page, which must have the given status, and parses it."""

    def get(url, status=200):
        response = client.get(url)
        assert response.status_code == status, url
        return BeautifulSoup(response.text, "html.parser")

    return get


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
