import pytest

from tests.classroom import Clock, Device, Teacher
from webapp import create_app


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def site(tmp_path, clock):
    """Starts the site, again if need be, on one folder."""
    started = []

    def start(**settings):
        base = {"TESTING": True, "DATA_DIR": tmp_path, "DATABASE_URL": None, "CLOCK": clock}
        started.append(create_app(base | settings))
        return started[-1]

    yield start
    for app in started:
        app.extensions["database"].engine.dispose()


@pytest.fixture
def app(site):
    return site()


@pytest.fixture
def teacher(app):
    return Teacher(app.test_client()).make()


@pytest.fixture
def cards(teacher):
    return teacher.cards()


@pytest.fixture
def tablet(app):
    return Device(app.test_client())
