import pytest

from tests.features.learn.lessons.walker import Walker


@pytest.fixture
def walker(client):
    return Walker(client)
