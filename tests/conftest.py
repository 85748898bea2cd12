import pytest
from bs4 import BeautifulSoup
from hypothesis import settings

from webapp import create_app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "browser":
            item.add_marker(pytest.mark.slow)


@pytest.fixture
def app(tmp_path):
    return create_app({"TESTING": True, "DATA_DIR": tmp_path, "DATABASE_URL": None})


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
